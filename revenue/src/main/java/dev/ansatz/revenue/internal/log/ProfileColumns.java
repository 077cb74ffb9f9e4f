package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.revenue.Profiles;
import dev.ansatz.revenue.internal.DoubleArrays;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** The columns that some users need in the table of profiles. Those of other users of the log can be added. */
public final class ProfileColumns implements Serializable {
    private static final List<String> RESERVED = List.of("user", "campaign", "start", "later");

    private final BitSet channels;
    private final BitSet series;
    private final BitSet textAttributes = new BitSet();

    /** Finds the columns of some users. */
    public ProfileColumns(UserProfiles users) {
        this.channels = users.usedChannelNumbers();
        this.series = users.usedSeriesNumbers();
        List<String> attributes = users.options().attributes();
        for (int attribute = 0; attribute < attributes.size(); attribute++) {
            textAttributes.set(
                    attribute,
                    users.attribute(attributes.get(attribute), users.windows().observed()).stream()
                            .anyMatch(value -> !value.isEmpty() && Double.isNaN(AttributeCells.numberOf(value))));
        }
    }

    /** Adds the columns of other users to these, and returns this. */
    public ProfileColumns plus(ProfileColumns other) {
        channels.or(other.channels);
        series.or(other.series);
        textAttributes.or(other.textAttributes);
        return this;
    }

    /** Returns a row for each of some users, as {@link Profiles#toTable} describes it. */
    public Table table(UserProfiles users) {
        int age = users.windows().observed();
        List<Column> columns = new ArrayList<>();
        columns.add(Column.ofText("user", users.users()).withRole(Role.ID));
        columns.add(Column.ofText("campaign", users.campaigns()).withRole(Role.IGNORED));
        columns.add(Column.ofText("start", users.startDates()).withRole(Role.IGNORED));
        List<String> used = users.channels().namesOf(channels);
        addNumbers(UserProfiles.featureNames(used), users.features(used, age).view(), columns);
        users.seriesOf(series).forEach(one -> addNumbers(one.names(), one.features(users, age), columns));
        List<String> attributes = users.options().attributes();
        for (int attribute = 0; attribute < attributes.size(); attribute++) {
            String own = attributes.get(attribute);
            String name = RESERVED.contains(Names.fold(own)) ? "attribute " + own : own;
            List<String> values = users.attribute(own, age);
            columns.add(
                    textAttributes.get(attribute)
                            ? Column.ofText(name, values)
                            : Column.ofNumbers(name, DoubleArrays.of(values, AttributeCells::numberOf)));
        }
        int horizon = users.windows().horizon();
        double[] later = DoubleArrays.of(
                users.histories(),
                user -> users.ageOf(user) < horizon || user.start() < users.firstDay()
                        ? Double.NaN
                        : user.spent(age, horizon));
        columns.add(Column.ofNumbers("later", later).withRole(Role.LABEL));
        return Table.of(columns);
    }

    private static void addNumbers(List<String> names, Block rows, List<Column> columns) {
        IntStream.range(0, names.size())
                .forEach(j -> columns.add(
                        Column.ofNumbers(names.get(j), DoubleArrays.of(rows.rows(), user -> rows.get(user, j)))));
    }
}
