package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.read.Records;
import java.util.Arrays;
import java.util.Locale;

/** Reads the properties and attributes in the rows of one file of a log. A column that it lacks has no values. */
final class FeatureCells {
    private final Records row;
    private final int[] properties;
    private final double[] values;
    private final AttributeCells attributes;
    private final boolean isEmpty;

    FeatureCells(Records row, LogColumns columns, LogOptions options) {
        this.row = row;
        this.properties = options.get(LogOptions.PROPERTIES).stream()
                .mapToInt(columns::useIfPresent)
                .toArray();
        this.values = new double[properties.length];
        this.isEmpty = properties.length == 0 && options.attributes().isEmpty();
        boolean fromTableAlone = options.get(LogOptions.USUAL_ATTRIBUTES);
        this.attributes = new AttributeCells(
                row,
                options.attributes().stream()
                        .mapToInt(name -> fromTableAlone ? LogColumns.ABSENT : columns.useIfPresent(name))
                        .toArray());
        row.settleDecimals(Arrays.stream(properties)
                .filter(column -> column != LogColumns.ABSENT)
                .toArray());
    }

    /** Tells whether no property or attribute is named, so that rows have nothing to add. */
    boolean isEmpty() {
        return isEmpty;
    }

    /** Parses the properties of the current row. */
    void read() {
        for (int property = 0; property < properties.length; property++) {
            int column = properties[property];
            values[property] = column == LogColumns.ABSENT || row.isMissing(column) ? Double.NaN : number(column);
        }
    }

    /** Adds the current row, which lies within a user's observation window. */
    void addTo(UserHistory history, long time, int channel) {
        for (int property = 0; property < values.length; property++) {
            if (!Double.isNaN(values[property])) {
                history.addProperty(TimeParser.dayOf(time), channel, property, values[property]);
            }
        }
        attributes.addTo(history, time);
    }

    private double number(int column) {
        String text = row.text(column);
        if (!Character.isLetter(text.charAt(0)) || text.chars().anyMatch(Character::isDigit)) {
            return row.amount(column);
        }
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "true", "yes" -> 1;
            case "false", "no" -> 0;
            default ->
                throw row.error(
                        column,
                        Messages.quote(text)
                                + " is no number, as option `property` needs; name a column of text with"
                                + " option `attribute`,"
                                + " or a word for no value with option `missing-markers`");
        };
    }
}
