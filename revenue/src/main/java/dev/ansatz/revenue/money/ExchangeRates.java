package dev.ansatz.revenue.money;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.read.Records;
import java.io.Serializable;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/** Rates between currencies, by day. Immutable. */
public final class ExchangeRates implements Serializable {
    /** No rates: only compatible currencies convert. */
    public static final ExchangeRates NONE = new ExchangeRates("", List.of(), Currencies.UNKNOWN);

    /** The day for an amount without a date, which gets the newest rate. */
    public static final int LATEST = Integer.MAX_VALUE;

    /** The day of a rate without a date. */
    static final int ALWAYS = Integer.MIN_VALUE;

    private static final long serialVersionUID = 1;

    /** A unit of each weak currency has long been worth far less than one of each strong. That exposes an inversion. */
    private static final List<String> STRONG = List.of("USD", "EUR", "GBP", "CHF");

    private static final List<String> WEAK = List.of(
            "JPY", "KRW", "IDR", "VND", "INR", "HUF", "CLP", "COP", "RUB", "MXN", "CZK", "SEK", "NOK", "DKK", "CNY",
            "HKD", "ZAR", "THB", "PHP", "TWD", "PLN", "BRL");

    private final String source;
    private final String base;

    /** What one unit of a currency is worth in another, from each day on. */
    private final TreeMap<String, Map<String, NavigableMap<Integer, Double>>> worth = new TreeMap<>();

    /** From a day on, one unit of a currency is worth this many of another. NaN ends an earlier rate. */
    record Quote(String from, String to, int day, double rate) {}

    ExchangeRates(String source, List<Quote> quotes, String base) {
        this.source = source;
        this.base = base;
        // Where a file quotes both directions, its own rate replaces the reciprocal.
        quotes.forEach(quote -> put(quote.to(), quote.from(), quote.day(), 1 / quote.rate()));
        quotes.forEach(quote -> put(quote.from(), quote.to(), quote.day(), quote.rate()));
    }

    /**
     * Reads a table of {@code currency} and {@code rate}, the worth of one unit in a common currency; one of {@code
     * from}, {@code to} and {@code rate}; or the European Central Bank's. Each may have a {@code date}.
     *
     * @throws DataException if the file does not show the direction of its rates, or they are evidently inverted
     */
    public static ExchangeRates read(Path file, ReadOptions format) {
        List<ExchangeRates> read = new ArrayList<>();
        Records.read(file, format.with(ReadOptions.HEADER, true), records -> read.add(RateFile.read(records)));
        read.get(0).requireUpright();
        return read.get(0);
    }

    /** Tells whether there are no rates. */
    public boolean isEmpty() {
        return worth.isEmpty();
    }

    /** Returns the currency in which all rates are quoted, or {@link Currencies#UNKNOWN} if the file shows none. */
    public String base() {
        return base;
    }

    /**
     * Converts an amount at the latest rate on or before a day, counted from 1970. Between {@linkplain
     * Currencies#compatible compatible} currencies it stays as it is.
     *
     * @throws DataException if there is no such rate
     */
    public double convert(double amount, String from, String to, int epochDay) {
        if (Currencies.compatible(from, to)) {
            return amount;
        }
        if (isEmpty()) {
            throw new DataException("there are amounts in " + Messages.printable(from) + " and in "
                    + Messages.printable(to) + "; give a file of exchange rates with option `rates`");
        }
        double rate = rate(listed(from), listed(to), epochDay);
        if (Double.isNaN(rate)) {
            String when = epochDay == LATEST ? "" : " for " + LocalDate.ofEpochDay(epochDay);
            throw new DataException(source + " has no rate from " + from + " to " + to + when
                    + "; add one of that day or an earlier one to the file of option `rates`");
        }
        return amount * rate;
    }

    private void put(String from, String to, int day, double rate) {
        worth.computeIfAbsent(from, currency -> new TreeMap<>())
                .computeIfAbsent(to, currency -> new TreeMap<>())
                .put(day, rate);
    }

    /** Returns a currency as the file names it. A shared sign must fit just one of the file's. */
    private String listed(String currency) {
        if (worth.containsKey(currency)) {
            return currency;
        }
        List<String> fitting = worth.keySet().stream()
                .filter(code -> !code.isEmpty() && Currencies.compatible(currency, code))
                .toList();
        if (fitting.isEmpty()) {
            throw new DataException(source + " has no rate for " + Messages.printable(currency)
                    + "; add it to the file of option `rates`"
                    + (base.isEmpty() ? ", with the rate 1 if the other rates are in that currency" : ""));
        }
        if (fitting.size() > 1) {
            throw new DataException(currency + " could be any of " + Messages.list(fitting)
                    + "; name the currency of the amounts by its code, or keep only one of these"
                    + " in the file of option `rates`");
        }
        return fitting.get(0);
    }

    /** Returns the direct rate, else that by way of a third currency, else NaN. */
    private double rate(String from, String to, int day) {
        double rate = direct(from, to, day);
        Set<String> thirds = worth.getOrDefault(from, Map.of()).keySet();
        for (String third : thirds) {
            rate = Double.isNaN(rate) ? direct(from, third, day) * direct(third, to, day) : rate;
        }
        return rate;
    }

    private double direct(String from, String to, int day) {
        Map.Entry<Integer, Double> latest = worth.getOrDefault(from, Map.of())
                .getOrDefault(to, Collections.emptyNavigableMap())
                .floorEntry(day);
        return latest == null ? Double.NaN : latest.getValue();
    }

    private void requireUpright() {
        for (String weak : WEAK) {
            for (String strong : STRONG) {
                if (rate(weak, strong, LATEST) > 1) {
                    throw new DataException(source + " makes one " + weak + " worth more than one " + strong
                            + ", so its rates seem inverted; a rate is what one unit of its row's currency is worth."
                            + " If they are units per " + strong + " or another currency, call the column"
                            + " units_per_" + strong + " or the like; or swap the columns from and to");
                }
            }
        }
    }
}
