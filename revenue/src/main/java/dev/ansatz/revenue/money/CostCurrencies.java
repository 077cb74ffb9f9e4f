package dev.ansatz.revenue.money;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.revenue.Costs;
import java.util.List;
import java.util.stream.IntStream;

/** The currencies of some costs. */
public record CostCurrencies(List<Costs.Entry> entries) {
    /** Returns the one currency that the entries name, or {@link Currencies#UNKNOWN} if they name none or several. */
    public String currency() {
        return isMixed()
                ? Currencies.UNKNOWN
                : currencies().stream().reduce(Currencies.UNKNOWN, Currencies::moreSpecific);
    }

    /**
     * Returns the costs in the revenue's currency, which may be unknown. An entry that names no currency is taken to be
     * in it already. One with a period is converted at the mean rate of its days, and one without a date at the newest.
     *
     * @throws DataException if a rate is missing, or if there are several currencies and the revenue's is unknown
     */
    public Costs in(String currency, ExchangeRates rates) {
        List<String> unconverted = currencies().stream()
                .filter(own -> Currencies.compatible(own, currency))
                .toList();
        if (!Currencies.isCode(currency) && areMixed(unconverted)) {
            throw new DataException("the costs are in " + Messages.list(currencies())
                    + ", but the log does not show which currency its amounts are in; add a column currency with its"
                    + " code to the log, and give a file of exchange rates with option `rates`");
        }
        return new Costs(
                entries.stream().map(entry -> converted(entry, currency, rates)).toList());
    }

    private static Costs.Entry converted(Costs.Entry entry, String currency, ExchangeRates rates) {
        if (Currencies.compatible(entry.currency(), currency)) {
            return entry;
        }
        int first = entry.firstDay() == null ? ExchangeRates.LATEST : entry.firstDay();
        int last = entry.lastDay() == null ? first : entry.lastDay();
        double amount = IntStream.rangeClosed(first, last)
                .mapToDouble(day -> rates.convert(entry.amount(), entry.currency(), currency, day))
                .average()
                .orElseThrow();
        return new Costs.Entry(entry.campaign(), amount, entry.perUser(), currency, entry.firstDay(), entry.lastDay());
    }

    private List<String> currencies() {
        return entries.stream()
                .map(Costs.Entry::currency)
                .filter(currency -> !currency.isEmpty())
                .distinct()
                .toList();
    }

    private boolean isMixed() {
        return areMixed(currencies());
    }

    private static boolean areMixed(List<String> currencies) {
        return currencies.stream()
                .anyMatch(one -> currencies.stream().anyMatch(other -> !Currencies.compatible(one, other)));
    }
}
