package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.revenue.money.Currencies;
import dev.ansatz.revenue.money.ExchangeRates;
import java.io.Serializable;
import java.util.List;
import java.util.TreeSet;

/**
 * Brings the amounts of a log into one currency: the model's, else the one that the user names, else the only one that
 * the rows have.
 */
final class LogCurrency implements Serializable {
    private final ExchangeRates rates;
    private final String target;

    /** The currency of an amount that names none. */
    private final String assumed;

    private final TreeSet<String> converted = new TreeSet<>();

    /** The currency of the sums, as far as it is known. */
    private String known;

    LogCurrency(LogOptions options) {
        this.rates = options.get(LogOptions.RATES);
        this.assumed = options.find(LogOptions.CURRENCY).orElse(Currencies.UNKNOWN);
        this.target = options.find(LogOptions.MODEL_CURRENCY).orElse(assumed);
        this.known = target;
    }

    /** Returns an amount of a day in the log's currency, or throws a {@link DataException} if that takes a guess. */
    double convert(double amount, String stated, int day) {
        String currency = Currencies.compatible(stated, assumed) ? Currencies.moreSpecific(stated, assumed) : stated;
        if (Currencies.compatible(currency, target)) {
            adopt(currency);
            return amount;
        }
        if (rates.isEmpty()) {
            throw new DataException("this amount is in " + Messages.printable(currency) + ", but "
                    + (target.equals(assumed) ? "option `currency` is " : "the model is in ")
                    + Messages.printable(target)
                    + "; give a file of exchange rates with option `rates`");
        }
        converted.add(currency);
        return rates.convert(amount, currency, target, day);
    }

    /** Adds what another part of the log has found. */
    void add(LogCurrency other) {
        adopt(other.known);
        converted.addAll(other.converted);
    }

    /** Returns the options with the currency of the sums, if it is known. */
    LogOptions settle(LogOptions options) {
        return known.isEmpty() ? options : options.with(LogOptions.MODEL_CURRENCY, known);
    }

    List<String> notices() {
        return converted.isEmpty()
                ? List.of()
                : List.of("converted the amounts in " + Messages.list(converted) + " to " + Messages.printable(target));
    }

    private void adopt(String currency) {
        if (!Currencies.compatible(currency, known)) {
            throw new DataException(
                    "the log has amounts in " + Messages.quote(known) + " and in " + Messages.quote(currency)
                            + "; convert them to one currency with option `currency` and option `rates`,"
                            + " or keep those of one with option `where`");
        }
        known = Currencies.moreSpecific(known, currency);
    }
}
