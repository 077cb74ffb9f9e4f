package dev.ansatz.revenue;

import dev.ansatz.core.data.Table;
import java.time.LocalDate;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * A shop with a known truth. Users buy for 20 on their first day. A fifth are loyal and buy on 4 % of all later days;
 * the others do so until they leave, with a daily chance of 3 %.
 */
final class PlantedShop {
    static final LocalDate FIRST = LocalDate.of(2023, 1, 2);
    static final int HORIZON = 120;
    static final LogReader READER = LogReader.defaults().withWindows(7, HORIZON);

    /** The expected spending of a user within the horizon. */
    static final double VALUE = 20
            + IntStream.range(1, HORIZON)
                    .mapToDouble(age -> 20 * 0.04 * (0.2 + 0.8 * Math.pow(0.97, age)))
                    .sum();

    private PlantedShop() {}

    /** What a later purchase is worth, as a share of 20. */
    interface Level {
        double of(int start, String campaign);
    }

    static String log(int days, int usersPerDay, long seed) {
        return log(0, days, usersPerDay, seed, (start, campaign) -> 1);
    }

    /**
     * Returns the rows of the days 0 to before an end, of users in the campaigns A to C who arrive from some day on.
     */
    static String log(int firstArrival, int days, int usersPerDay, long seed, Level level) {
        SplittableRandom random = new SplittableRandom(seed);
        StringBuilder text = new StringBuilder("user,time,amount,campaign\n");
        for (int user = 0; user < (days - firstArrival) * usersPerDay; user++) {
            int start = firstArrival + user / usersPerDay;
            String campaign = String.valueOf("ABC".charAt(user % 3));
            boolean loyal = random.nextDouble() < 0.2;
            for (int day = start; day < days && (day == start || loyal || random.nextDouble() < 0.97); day++) {
                if ((day == start || random.nextDouble() < 0.04) && day >= 0) {
                    double amount = day == start ? 20 : 20 * level.of(start, campaign);
                    text.append(user + "," + FIRST.plusDays(day) + "," + amount + "," + campaign + "\n");
                }
            }
        }
        return text.toString();
    }

    static RevenueModel fit(LogReader reader, String log) {
        return LifetimeValue.defaults().withAges(7).fit(Logs.read(reader, log));
    }

    /** Returns a column's total over the users of a forecast's last weeks, without the very last, per user. */
    static double ofLastWeeks(Table weeks, String column, int count) {
        IntPredicate wanted = row -> row >= weeks.size() - 1 - count && row < weeks.size() - 1;
        ToDoubleFunction<String> sum = name -> IntStream.range(0, weeks.size())
                .filter(wanted)
                .mapToDouble(weeks.column(name)::number)
                .sum();
        return sum.applyAsDouble(column) / sum.applyAsDouble("users");
    }
}
