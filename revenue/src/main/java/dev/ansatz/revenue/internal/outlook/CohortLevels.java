package dev.ansatz.revenue.internal.outlook;

import dev.ansatz.revenue.internal.DoubleArrays;
import java.io.Serializable;
import java.util.stream.IntStream;

/**
 * The level of each daily cohort: what its users pay over what was predicted for them. The level is taken to be a
 * random walk, and is smoothed by a Poisson-gamma filter in both directions (Harvey and Fernandes, 1989). A large log
 * thus follows a change within days, and a small one averages over months.
 */
final class CohortLevels implements Serializable {
    /** The variance that the relative level gains in a day: it moves by about 7 % in a week. */
    static final double DAILY_VARIANCE = 0.07 * 0.07 / 7;

    private final int firstDay;
    private final Estimate[] byDay;

    /**
     * Smooths the evidence between two days.
     *
     * @param priorCount the weight, in purchases, of the belief that the last day's level is 1
     */
    CohortLevels(LevelEvidence evidence, int firstDay, int lastDay, double priorCount) {
        int days = lastDay - firstDay + 1;
        double[] arrivals = new double[days];
        double[] paid = new double[days];
        double[] expected = new double[days];
        for (String campaign : evidence.campaigns()) {
            evidence.forEach(campaign, (day, users, cellPaid, cellExpected) -> {
                if (day >= firstDay && day <= lastDay) {
                    arrivals[day - firstDay] += users;
                    paid[day - firstDay] += cellPaid;
                    expected[day - firstDay] += cellExpected;
                }
            });
        }
        paid[days - 1] += priorCount;
        expected[days - 1] += priorCount;
        boolean startsLate = OldAccounts.daysOfExcess(arrivals) > 0;
        double[] steps =
                DoubleArrays.of(days, day -> DAILY_VARIANCE + (startsLate ? OldAccounts.dailyVariance(day) : 0));
        this.firstDay = firstDay;
        this.byDay = smooth(paid, expected, steps);
    }

    /** Returns the level of a day's cohort, or of the nearest day that is covered. */
    Estimate at(int day) {
        return byDay[Math.max(0, Math.min(byDay.length - 1, day - firstDay))];
    }

    /** Carries the counts forward and backward. Each step discounts them so that their variance grows by that step. */
    private static Estimate[] smooth(double[] paid, double[] expected, double[] steps) {
        int days = paid.length;
        double[] allPaid = paid.clone();
        double[] allExpected = expected.clone();
        for (int direction : new int[] {1, -1}) {
            double carriedPaid = 0;
            double carriedExpected = 0;
            for (int day = direction > 0 ? 0 : days - 1; day >= 0 && day < days; day += direction) {
                double kept = 1 / (1 + steps[day] * carriedExpected);
                allPaid[day] += kept * carriedPaid;
                allExpected[day] += kept * carriedExpected;
                carriedPaid = kept * carriedPaid + paid[day];
                carriedExpected = kept * carriedExpected + expected[day];
            }
        }
        // Half a purchase, as in Jeffreys's prior, keeps the level of a cohort that has paid nothing above 0.
        return IntStream.range(0, days)
                .mapToObj(day -> Estimate.ofCounts(Math.max(0, allPaid[day]) + 0.5, allExpected[day] + 0.5))
                .toArray(Estimate[]::new);
    }
}
