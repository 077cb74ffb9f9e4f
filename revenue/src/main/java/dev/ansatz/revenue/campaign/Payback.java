package dev.ansatz.revenue.campaign;

import dev.ansatz.revenue.internal.outlook.SpendingCurve;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The cumulative revenue of some users by their age: what they have paid, followed by what is expected of them. */
public final class Payback {
    private Payback() {}

    /** Returns the total after the first day, the second, and so on up to the horizon. */
    public static double[] curve(List<UserValue> users, SpendingCurve usual) {
        double[] totals = new double[usual.horizon()];
        Map<Integer, Double> pendingByAge = new TreeMap<>();
        for (UserValue user : users) {
            user.history().forEachDay(totals.length, (age, spent) -> totals[age] += spent);
            if (user.age() < totals.length) {
                pendingByAge.merge(user.age(), user.pending().net(), Double::sum);
            }
        }
        for (int age = 1; age < totals.length; age++) {
            totals[age] += totals[age - 1];
        }
        pendingByAge.forEach((now, pending) -> {
            for (int age = now; age < totals.length; age++) {
                totals[age] += pending * usual.share(now, age + 1);
            }
        });
        return totals;
    }

    /** Returns the first day from which a curve stays at or above a cost, counted from 1; or 0 if it ends below. */
    public static int day(double[] curve, double cost) {
        int below = curve.length;
        while (below > 0 && curve[below - 1] >= cost) {
            below--;
        }
        return below == curve.length ? 0 : below + 1;
    }
}
