package dev.ansatz.revenue.live;

import dev.ansatz.core.DataException;
import dev.ansatz.revenue.LogReader;
import dev.ansatz.revenue.Profiles;
import dev.ansatz.revenue.internal.log.Channels;
import dev.ansatz.revenue.internal.log.EventAggregator;
import dev.ansatz.revenue.internal.log.LogOptions;
import dev.ansatz.revenue.money.Currencies;
import java.util.List;

/** Builds the profiles that a log would give from its sums by user, day and type of event, in any order. */
public final class DailySums {
    private final LogOptions options;
    private final String currency;
    private final EventAggregator aggregator;
    private final Channels channels = new Channels();

    /**
     * The sum of some events of one type.
     *
     * @param event their type, which may be "" after the user's observation window
     * @param count their number
     * @param paid the sum of their positive amounts
     * @param refunded the sum of their negative ones
     * @param currency the code of both, or "" for the reader's
     * @param quantity the sum of their quantities
     * @param campaign the first by name of their campaigns, or ""
     */
    public record Sum(
            String event, int count, double paid, double refunded, String currency, double quantity, String campaign) {}

    /** Takes the windows, the last day, the currency and the rates of a reader. */
    public DailySums(LogReader reader) {
        LogOptions given =
                new LogOptions(reader.withStart(LogReader.Start.FIRST_EVENT).settings());
        this.currency = given.find(LogOptions.CURRENCY).orElse(Currencies.UNKNOWN);
        this.options = given.inCurrency(currency);
        this.aggregator = new EventAggregator(options);
    }

    /** Adds a sum of a day, counted from 1970, or throws a {@link DataException} if its exchange rate is missing. */
    public void add(String user, int day, Sum sum) {
        int channel = sum.event().isEmpty() ? EventAggregator.PLAIN_ROW : channels.ofEvent(sum.event());
        aggregator.add(
                user, day, channel, sum.count(), converted(sum.paid(), sum, day), sum.quantity(), sum.campaign());
        if (sum.refunded() != 0) {
            aggregator.add(user, day, channel, 0, converted(sum.refunded(), sum, day), 0, "");
        }
    }

    /** Notes a day on which a user signed up. */
    public void signUp(String user, int day) {
        aggregator.signUp(user, day);
    }

    /** Returns the profiles, with some notices before their own. */
    public Profiles profiles(List<String> notices) {
        return aggregator.finish(channels, notices);
    }

    private double converted(double amount, Sum sum, int day) {
        return amount == 0 ? 0 : options.get(LogOptions.RATES).convert(amount, sum.currency(), currency, day);
    }
}
