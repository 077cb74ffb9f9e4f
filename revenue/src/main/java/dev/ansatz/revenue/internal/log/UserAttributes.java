package dev.ansatz.revenue.internal.log;

import java.io.Serializable;
import java.util.Arrays;

/** The earliest value of each of one user's attributes. Of two at one time, the first by name wins. */
final class UserAttributes implements Serializable {
    private static final long NEVER = Long.MAX_VALUE;

    private final String[] values;
    private final long[] times;

    UserAttributes(int count) {
        this.values = new String[count];
        this.times = new long[count];
        Arrays.fill(values, "");
        Arrays.fill(times, NEVER);
    }

    int count() {
        return values.length;
    }

    /** Tells whether a value of this time could replace the one that is kept. */
    boolean isOpen(int attribute, long time) {
        return time <= times[attribute];
    }

    void offer(int attribute, long time, String value) {
        if (!value.isEmpty()
                && (time < times[attribute] || (time == times[attribute] && value.compareTo(values[attribute]) < 0))) {
            values[attribute] = value;
            times[attribute] = time;
        }
    }

    /** Offers the values that another had before a day. */
    void addAll(UserAttributes other, long endDay) {
        for (int attribute = 0; attribute < values.length; attribute++) {
            offer(attribute, other.times[attribute], other.before(attribute, endDay));
        }
    }

    /** Returns the value if it was known before a day, and else "". */
    String before(int attribute, long endDay) {
        return times[attribute] < endDay * TimeParser.SECONDS_PER_DAY ? values[attribute] : "";
    }
}
