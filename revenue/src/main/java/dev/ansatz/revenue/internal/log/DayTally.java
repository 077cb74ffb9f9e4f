package dev.ansatz.revenue.internal.log;

import java.io.Serializable;
import java.util.Arrays;

/** What the checks of a log need to know about one day: its number of rows, their clock times, and some payments. */
final class DayTally implements Serializable {
    private static final int SECONDS_PER_HOUR = 3600;

    final PaymentSample payments = new PaymentSample();

    private final long[] rowsByHour = new long[24];
    private int lastSecond;

    /** The user of the earliest row, by which a message helps to find it. */
    private String firstUser = "";

    private int firstSecond = Integer.MAX_VALUE;

    void add(String user, int second) {
        rowsByHour[second / SECONDS_PER_HOUR]++;
        lastSecond = Math.max(lastSecond, second);
        offerFirst(user, second);
    }

    void addAll(DayTally other) {
        Arrays.setAll(rowsByHour, hour -> rowsByHour[hour] + other.rowsByHour[hour]);
        lastSecond = Math.max(lastSecond, other.lastSecond);
        offerFirst(other.firstUser, other.firstSecond);
        payments.addAll(other.payments);
    }

    long rows() {
        return Arrays.stream(rowsByHour).sum();
    }

    /** Returns the number of rows in the hours that begin after a second of the day. */
    long rowsAfter(int second) {
        return Arrays.stream(rowsByHour, second / SECONDS_PER_HOUR + 1, rowsByHour.length)
                .sum();
    }

    /** Returns the second of the day's last row, which is 0 for dates without a clock. */
    int lastSecond() {
        return lastSecond;
    }

    String firstUser() {
        return firstUser;
    }

    private void offerFirst(String user, int second) {
        if (second < firstSecond || (second == firstSecond && user.compareTo(firstUser) < 0)) {
            firstSecond = second;
            firstUser = user;
        }
    }
}
