package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Split;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.revenue.Profiles;
import java.io.Serializable;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The one implementation of {@link Profiles}.
 *
 * @param histories the users, by id
 * @param channels the numbers of their daily series
 * @param settings how the log was read, with all columns settled
 * @param windows the days that count
 * @param firstDay the log's first day, from 1970
 * @param lastDay its last
 * @param notices what was skipped or guessed
 */
public record Users(
        List<History> histories,
        Channels channels,
        LogSettings settings,
        Windows windows,
        int firstDay,
        int lastDay,
        List<String> notices)
        implements Profiles, Serializable {
    /** The features of each channel. */
    public static final List<String> SUMMARIES =
            List.of("total", "largest day", "first day", "second half", "days", "last day");

    /** Where, among them, the count of days that are not 0 stands. */
    public static final int DAYS = 4;

    private static final int TOTAL = 0;
    private static final int LARGEST = 1;
    private static final int FIRST = 2;
    private static final int SECOND_HALF = 3;
    private static final int LAST = 5;

    /** Returns the users of profiles, which only Ansatz implements. */
    public static Users of(Profiles profiles) {
        return (Users) profiles;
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
        return histories.stream().map(History::user).toList();
    }

    @Override
    public Users select(int... chosen) {
        return with(Arrays.stream(chosen).mapToObj(histories::get).toList());
    }

    /** Returns other users of the same log. */
    public Users with(List<History> others) {
        return new Users(others, channels, settings, windows, firstDay, lastDay, notices);
    }

    @Override
    public Split<Profiles> split(int[] train, int[] test) {
        return new Split<>(select(train), select(test));
    }

    @Override
    public Users complete() {
        return where(this::isComplete);
    }

    /** Tells whether a user's whole horizon is known, and the start is after the burn-in. */
    public boolean isComplete(History history) {
        return ageOf(history) >= windows.horizon() && history.start() - firstDay >= settings.burnIn;
    }

    /** Returns the users that pass a test. */
    public Users where(Predicate<History> test) {
        return select(IntStream.range(0, size())
                .filter(user -> test.test(histories.get(user)))
                .toArray());
    }

    /** Returns how many days of a user the log holds. */
    public int ageOf(History history) {
        return lastDay - history.start() + 1;
    }

    /** Returns each user's net spending from one age up to before another, floored at 0. */
    public double[] spent(int fromAge, int toAge) {
        return histories.stream()
                .mapToDouble(history -> history.spent(fromAge, toAge))
                .toArray();
    }

    /** Returns the channels that these users have within the observation window. */
    public List<String> usedChannels() {
        return namesOf(usedChannelNumbers());
    }

    /** Returns the numbers of the channels in use, which can be joined with those of other users of the log. */
    public BitSet usedChannelNumbers() {
        BitSet used = new BitSet();
        used.set(Channels.AMOUNT);
        histories.forEach(history -> history.forEachCell(windows.observed(), (age, channel, sum) -> used.set(channel)));
        return used;
    }

    /** Returns the names of some channels, in the order of their features. */
    public List<String> namesOf(BitSet numbers) {
        return channels.namesOf(numbers);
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
        return toTable(usedChannels());
    }

    /** Returns the table with the features of these channels. */
    public Table toTable(List<String> used) {
        List<String> names = featureNames(used);
        Matrix features = features(used, windows.observed());
        List<Column> columns = new ArrayList<>(List.of(
                Column.ofText("user", users()).withRole(Role.ID),
                Column.ofText(
                                "campaign",
                                histories.stream().map(History::campaign).toList())
                        .withRole(Role.IGNORED),
                Column.ofText(
                                "start",
                                histories.stream()
                                        .map(history -> LocalDate.ofEpochDay(history.start())
                                                .toString())
                                        .toList())
                        .withRole(Role.IGNORED)));
        IntStream.range(0, names.size()).forEach(j -> columns.add(Column.ofNumbers(names.get(j), features.column(j))));
        columns.add(Column.ofNumbers(
                        "later",
                        histories.stream()
                                .mapToDouble(history -> ageOf(history) < windows.horizon()
                                        ? Double.NaN
                                        : history.spent(windows.observed(), windows.horizon()))
                                .toArray())
                .withRole(Role.LABEL));
        return Table.of(columns);
    }

    @Override
    public String toString() {
        return Messages.count(size(), "user");
    }

    /** The days come in rising order. */
    private static void summarise(Block row, int channel, int day, int age, double sum) {
        row.add(channel, TOTAL, sum);
        row.set(channel, LARGEST, Math.max(row.get(channel, LARGEST), sum));
        row.add(channel, FIRST, day == 0 ? sum : 0);
        row.add(channel, SECOND_HALF, day >= age / 2 ? sum : 0);
        row.add(channel, DAYS, 1);
        row.set(channel, LAST, day + 1);
    }
}
