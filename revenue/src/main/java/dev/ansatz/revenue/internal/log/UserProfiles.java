package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.data.Split;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.revenue.Profiles;
import dev.ansatz.revenue.internal.DoubleArrays;
import dev.ansatz.revenue.money.Currencies;
import dev.ansatz.revenue.money.ExchangeRates;
import java.io.Serializable;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Implements {@link Profiles}, and computes the features from the users' histories.
 *
 * @param histories the users, sorted by id
 * @param channels the numbering of their daily series
 * @param options how the log was read, with all columns resolved
 * @param windows the observation window and the horizon
 * @param firstDay the day of the log's first event, counted from 1970; a user who starts before it has unseen days
 * @param lastDay the log's last whole day; events may lie on the next, if that is not over
 * @param notices what was skipped or assumed
 */
public record UserProfiles(
        List<UserHistory> histories,
        Channels channels,
        LogOptions options,
        LifetimeWindows windows,
        int firstDay,
        int lastDay,
        List<String> notices)
        implements Profiles, Serializable {
    /** The features of each channel. */
    public static final List<String> SUMMARIES =
            List.of("total", "largest day", "first day", "second half", "days", "last day");

    /** The index, among those features, of the number of days with a non-zero sum. */
    public static final int DAYS = 4;

    private static final int TOTAL = 0;
    private static final int LARGEST = 1;
    private static final int FIRST = 2;
    private static final int SECOND_HALF = 3;
    private static final int LAST = 5;

    /** Casts profiles to this class, their only implementation. */
    public static UserProfiles of(Profiles profiles) {
        return (UserProfiles) profiles;
    }

    /** Returns the names of the features of these channels. */
    public static List<String> featureNames(List<String> channels) {
        return channels.stream()
                .flatMap(channel -> SUMMARIES.stream().map(summary -> channel + ": " + summary))
                .toList();
    }

    @Override
    public int size() {
        return histories.size();
    }

    @Override
    public List<String> users() {
        return histories.stream().map(UserHistory::user).toList();
    }

    @Override
    public UserProfiles select(int... chosen) {
        return with(Arrays.stream(chosen).mapToObj(histories::get).toList());
    }

    /** Returns the currency of the amounts, as {@link Currencies} names it, or "" if it is unknown. */
    public String currency() {
        return options.currency();
    }

    /** Returns the exchange rates that the log was read with, which may be none. */
    public ExchangeRates rates() {
        return options.get(LogOptions.RATES);
    }

    /** Returns the same log with other users, each of whom has all their rows merged. */
    public UserProfiles with(List<UserHistory> others) {
        List<UserHistory> users = others.stream().map(UserHistory::deduplicated).toList();
        return new UserProfiles(users, channels, options, windows, firstDay, lastDay, notices);
    }

    @Override
    public Split<Profiles> split(int[] train, int[] test) {
        return new Split<>(select(train), select(test));
    }

    @Override
    public UserProfiles complete() {
        return where(this::isComplete);
    }

    /** Tells whether a user's whole horizon is known, and the start is after the burn-in. */
    public boolean isComplete(UserHistory history) {
        return ageOf(history) >= windows.horizon()
                && history.start() - firstDay
                        >= options.find(LogOptions.BURN_IN).orElse(0);
    }

    /** Returns the users that pass a test. */
    public UserProfiles where(Predicate<UserHistory> test) {
        return with(histories.stream().filter(test).toList());
    }

    /** Returns how many whole days of a user the log holds, which is 0 for one who came on a day that is not over. */
    public int ageOf(UserHistory history) {
        return lastDay - history.start() + 1;
    }

    /** Returns each user's net spending from one age up to before another, floored at 0. */
    public double[] spent(int fromAge, int toAge) {
        return DoubleArrays.of(histories, history -> history.spent(fromAge, toAge));
    }

    /** Returns each user's spending in the observation window. */
    public double[] early() {
        return spent(0, windows.observed());
    }

    /** Returns each user's spending from the end of the observation window to the horizon. */
    public double[] later() {
        return spent(windows.observed(), windows.horizon());
    }

    /** Returns the channels that these users have within the observation window. */
    public List<String> usedChannels() {
        return channels.namesOf(usedChannelNumbers());
    }

    /** Returns the series of properties that these users have within the observation window. */
    public List<PropertySeries> usedSeries() {
        return seriesOf(usedSeriesNumbers());
    }

    /** Returns each user's value of an attribute as it was known before an age, or "". */
    public List<String> attribute(String name, int age) {
        int number = options.attributes().indexOf(name);
        return histories.stream().map(history -> history.attribute(number, age)).toList();
    }

    BitSet usedChannelNumbers() {
        BitSet used = new BitSet();
        used.set(Channels.AMOUNT);
        histories.forEach(history -> history.forEachCell(windows.observed(), (age, channel, sum) -> used.set(channel)));
        return used;
    }

    BitSet usedSeriesNumbers() {
        BitSet used = new BitSet();
        for (UserHistory history : histories) {
            PropertySums sums = history.properties();
            if (sums != null) {
                sums.markUsed(history.start(), used);
            }
        }
        return used;
    }

    /** Returns the series with some numbers, by property and then in the order of the channels. */
    List<PropertySeries> seriesOf(BitSet numbers) {
        List<String> properties = options.get(LogOptions.PROPERTIES);
        return IntStream.range(0, properties.size())
                .boxed()
                .flatMap(property ->
                        channels
                                .namesOf(numbers.get(property * Channels.SLOTS, (property + 1) * Channels.SLOTS))
                                .stream()
                                .map(channel -> new PropertySeries(properties.get(property), channel)))
                .toList();
    }

    /** Returns a row of features for each user, from the days before an age alone. An absent channel gives zeros. */
    public Matrix features(List<String> wanted, int age) {
        int[] places = channels.names().stream().mapToInt(wanted::indexOf).toArray();
        Block features = Block.zeros(size(), SUMMARIES.size() * wanted.size());
        for (int user = 0; user < size(); user++) {
            Block row = Block.of(features.values(), features.start(user), wanted.size(), SUMMARIES.size());
            histories.get(user).forEachCell(age, (day, channel, sum) -> {
                if (places[channel] >= 0) {
                    summarise(row, places[channel], day, age, sum);
                }
            });
        }
        return Matrix.wrap(features);
    }

    @Override
    public Table toTable() {
        return new ProfileColumns(this).table(this);
    }

    /** Returns each user's campaign, or "". */
    public List<String> campaigns() {
        return histories.stream().map(UserHistory::campaign).toList();
    }

    /** Returns each user's first day, as an ISO date. */
    public List<String> startDates() {
        return histories.stream()
                .map(history -> LocalDate.ofEpochDay(history.start()).toString())
                .toList();
    }

    @Override
    public String toString() {
        return Messages.count(size(), "user");
    }

    /** Updates a channel's features with one day's sum. The days must come in ascending order. */
    private static void summarise(Block row, int channel, int day, int age, double sum) {
        row.add(channel, TOTAL, sum);
        row.set(channel, LARGEST, Math.max(row.get(channel, LARGEST), sum));
        row.add(channel, FIRST, day == 0 ? sum : 0);
        row.add(channel, SECOND_HALF, day >= age / 2 ? sum : 0);
        row.add(channel, DAYS, 1);
        row.set(channel, LAST, day + 1);
    }
}
