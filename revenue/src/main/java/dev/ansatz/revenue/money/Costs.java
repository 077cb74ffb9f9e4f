package dev.ansatz.revenue.money;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.format.ReadOptions;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What campaigns have cost. Immutable.
 *
 * @param entries the costs in the order of their files' rows. Totals add up. A cost per user shares no day with another
 *     entry of its campaign, if one without a last day ends before the campaign's next.
 */
public record Costs(List<Entry> entries) implements Serializable {
    /** No costs at all. */
    public static final Costs NONE = new Costs(List.of());

    /**
     * One cost of one campaign. Days are counted from 1970.
     *
     * @param campaign the name as its file spells it
     * @param amount the cost; a credit is negative
     * @param perUser whether that is for one user, and not for all
     * @param currency as in {@link Currencies}, so perhaps unknown
     * @param firstDay the first day that it pays for, or null if it has no date
     * @param lastDay the last such day, or null if the file does not show it
     */
    public record Entry(
            String campaign,
            double amount,
            boolean perUser,
            String currency,
            @Nullable Integer firstDay,
            @Nullable Integer lastDay)
            implements Serializable {
        /** Checks that the amount is finite and that the days are in order. */
        public Entry {
            if (!Double.isFinite(amount)) {
                throw new IllegalArgumentException(
                        "the cost of " + Messages.quote(campaign) + " must be finite, but is " + amount);
            }
            if (lastDay != null && (firstDay == null || lastDay < firstDay)) {
                throw new IllegalArgumentException(
                        "the cost of " + Messages.quote(campaign) + " needs a first day on or before its last");
            }
        }
    }

    /** Copies the entries. */
    public Costs {
        entries = List.copyOf(entries);
    }

    /** Takes each campaign's total cost, without a date or a currency. NaN stands for an unknown cost. */
    public static Costs ofTotals(Map<String, Double> totals) {
        return new Costs(totals.entrySet().stream()
                .filter(total -> !total.getValue().isNaN())
                .map(total -> new Entry(total.getKey(), total.getValue(), false, Currencies.UNKNOWN, null, null))
                .toList());
    }

    /**
     * Reads tables of {@code campaign} and {@code cost} or {@code cost_per_user}, perhaps with dates and currencies,
     * and the reports of Google Ads and Meta.
     *
     * @throws DataException if a file is ambiguous, or if two files hold a campaign's cost for the same day
     */
    public static Costs read(List<Path> files, ReadOptions format) {
        List<CostFile> read =
                files.stream().map(file -> CostFile.read(file, format)).toList();
        Overlaps.requireNone(read);
        return new Costs(read.stream().flatMap(file -> file.entries().stream()).toList());
    }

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

    private static Entry converted(Entry entry, String currency, ExchangeRates rates) {
        if (Currencies.compatible(entry.currency(), currency)) {
            return entry;
        }
        int first = entry.firstDay() == null ? ExchangeRates.LATEST : entry.firstDay();
        int last = entry.lastDay() == null ? first : entry.lastDay();
        double amount = IntStream.rangeClosed(first, last)
                .mapToDouble(day -> rates.convert(entry.amount(), entry.currency(), currency, day))
                .average()
                .orElseThrow();
        return new Entry(entry.campaign(), amount, entry.perUser(), currency, entry.firstDay(), entry.lastDay());
    }

    private List<String> currencies() {
        return entries.stream()
                .map(Entry::currency)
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
