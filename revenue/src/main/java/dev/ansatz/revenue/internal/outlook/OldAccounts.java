package dev.ansatz.revenue.internal.outlook;

import dev.ansatz.revenue.internal.log.UserHistory;
import dev.ansatz.revenue.internal.log.UserProfiles;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds old accounts: users who look new because the export starts after they did. They show as an excess of arrivals
 * in the log's first weeks, and go on to pay more than those who come later, being the ones who stayed.
 */
public final class OldAccounts {
    private static final int WEEK = 7;

    /** Arrivals are in excess while they are this many times the later rate, beyond chance. */
    private static final double EXCESS = 1.25;

    /** The early users are old accounts if later ones pay less than this share of what they pay at the same ages. */
    private static final double PAY_RATIO = 0.85;

    private OldAccounts() {}

    /** Returns how many of the log's first days bring old accounts, which is 0 for a log that starts with its users. */
    public static int days(UserProfiles log) {
        double[] arrivals = new double[Math.max(1, log.lastDay() - log.firstDay() + 1)];
        List<UserHistory> users = log.histories().stream()
                .filter(user -> user.start() >= log.firstDay() && user.start() <= log.lastDay())
                .toList();
        users.forEach(user -> arrivals[user.start() - log.firstDay()]++);
        int days = daysOfExcess(arrivals);
        if (days == 0) {
            return 0;
        }
        Map<Boolean, List<UserHistory>> byEarly =
                users.stream().collect(Collectors.partitioningBy(user -> user.start() < log.firstDay() + days));
        AgeSums early = AgeSums.of(byEarly.getOrDefault(true, List.of()), log);
        AgeSums late = AgeSums.of(byEarly.getOrDefault(false, List.of()), log);
        double paid = 0;
        double expected = 0;
        for (int age = log.windows().observed(); age < log.windows().horizon(); age++) {
            paid += late.spent[age];
            expected += late.users[age] * early.spent[age] / Math.max(1, early.users[age]);
        }
        return paid < PAY_RATIO * expected ? days : 0;
    }

    /**
     * Returns the first days, in whole weeks, with an excess over the arrivals in the second half of the period of
     * sign-ups. That period ends with the 99th percentile, so that a straggler does not stretch it.
     */
    static int daysOfExcess(double[] arrivals) {
        double[] before = new double[arrivals.length + 1];
        for (int day = 0; day < arrivals.length; day++) {
            before[day + 1] = before[day] + arrivals[day];
        }
        int end = IntStream.rangeClosed(1, arrivals.length)
                .filter(day -> before[day] >= 0.99 * before[arrivals.length])
                .findFirst()
                .orElseThrow();
        int half = end / 2;
        double usual = 2 * WEEK * (before[end] - before[half]) / (end - half);
        int days = 0;
        while (days + WEEK <= half && before[days + 2 * WEEK] - before[days] > EXCESS * usual + 2 * Math.sqrt(usual)) {
            days += WEEK;
        }
        return days;
    }

    /**
     * Returns the variance that a cohort's level gains on a day of a log that starts late. An account first seen after
     * t days has been silent for that long, so its rate is about 1/t, and changes within a week by 7/(t + 7).
     */
    static double dailyVariance(int day) {
        return WEEK / Math.pow((double) day + WEEK, 2);
    }

    /** The net spending at each age, and the number of users who have reached it. */
    private record AgeSums(double[] spent, double[] users) {
        static AgeSums of(List<UserHistory> histories, UserProfiles log) {
            int horizon = log.windows().horizon();
            AgeSums sums = new AgeSums(new double[horizon], new double[horizon]);
            for (UserHistory user : histories) {
                int reached = Math.min(horizon, log.ageOf(user));
                user.forEachDay(reached, (age, amount) -> sums.spent[age] += amount);
                sums.users[reached - 1]++;
            }
            for (int age = horizon - 2; age >= 0; age--) {
                sums.users[age] += sums.users[age + 1];
            }
            return sums;
        }
    }
}
