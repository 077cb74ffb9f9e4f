package dev.ansatz.revenue.internal.outlook;

import java.io.Serializable;

/** How users' spending is spread over their ages, from the first day to the horizon. Only its proportions matter. */
public final class SpendingCurve implements Serializable {
    /** The weight of a day relative to the next. Spending of 90 days ago counts 1/e as much as today's. */
    static final double DISCOUNT = Math.exp(-1.0 / 90);

    private final double[] byAge;

    /** The sum of the ages below each index. */
    private final double[] cumulative;

    /** The same, discounted to the last of those ages. */
    private final double[] discounted;

    /** Takes the net spending at each age, which refunds may make negative. */
    public SpendingCurve(double[] byAge) {
        this.byAge = byAge.clone();
        this.cumulative = new double[byAge.length + 1];
        this.discounted = new double[byAge.length + 1];
        for (int age = 0; age < byAge.length; age++) {
            cumulative[age + 1] = cumulative[age] + byAge[age];
            discounted[age + 1] = DISCOUNT * discounted[age] + byAge[age];
        }
    }

    /** Returns the net spending at each age. */
    public double[] byAge() {
        return byAge.clone();
    }

    /** Returns the number of ages. */
    public int horizon() {
        return byAge.length;
    }

    /** Returns the share of the spending from one age to the horizon that comes before a later age. */
    public double share(int fromAge, int toAge) {
        return toAge >= horizon() ? 1 : shareOf(cumulative[Math.max(fromAge, toAge)] - cumulative[fromAge], fromAge);
    }

    /** Like {@link #share}, with each day discounted by how long ago it is for a user of the later age. */
    double recentShare(int fromAge, int toAge) {
        int end = Math.min(toAge, horizon());
        if (end <= fromAge) {
            return 0;
        }
        double sum = discounted[end] - discounted[fromAge] * Math.pow(DISCOUNT, (double) end - fromAge);
        return shareOf(sum * Math.pow(DISCOUNT, (double) toAge - end), fromAge);
    }

    /** Returns the spending from an age to the horizon. */
    double total(int fromAge) {
        return cumulative[horizon()] - cumulative[fromAge];
    }

    private double shareOf(double sum, int fromAge) {
        return total(fromAge) > 0 ? Math.max(0, Math.min(1, sum / total(fromAge))) : 0;
    }
}
