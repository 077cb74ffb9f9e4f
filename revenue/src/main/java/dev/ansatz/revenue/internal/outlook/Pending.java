package dev.ansatz.revenue.internal.outlook;

import dev.ansatz.revenue.Forecast;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.distribution.GammaDistribution;

/**
 * What one user is still expected to pay, with the four sources of its error.
 *
 * @param campaign the key of the user's campaign
 * @param mean the expected amount
 * @param variance the variance that is the user's own
 * @param ofCohort the deviation due to the cohort's level, which all users share
 * @param ofCampaign the deviation due to the campaign's factor, which its users share
 * @param ofDrift the deviation due to what may yet change, which all users share
 * @param refund what will go back
 */
public record Pending(
        String campaign,
        double mean,
        double variance,
        double ofCohort,
        double ofCampaign,
        double ofDrift,
        Refund refund)
        implements Serializable {

    /** The 95 % quantile of the standard normal distribution. */
    private static final double NORMAL_QUANTILE = 1.645;

    /**
     * Refunds that are still to come: their mean, the user's own variance, and the deviation that a campaign shares.
     */
    public record Refund(double mean, double variance, double ofCampaign) implements Serializable {
        /** For a log whose refunds are netted with the payments. */
        public static final Refund NONE = new Refund(0, 0, 0);
    }

    /** Returns the expected payments less the expected refunds. */
    public double net() {
        return mean - refund.mean;
    }

    Pending less(Refund ahead) {
        return new Pending(campaign, mean, variance, ofCohort, ofCampaign, ofDrift, ahead);
    }

    /** Returns the expected total. */
    public static double total(List<Pending> users) {
        return sum(users, Pending::net);
    }

    /** Returns the variance of the total before refunds. */
    static double variance(List<Pending> users) {
        Map<String, Double> byCampaign = new TreeMap<>();
        users.forEach(user -> byCampaign.merge(user.campaign, user.ofCampaign, Double::sum));
        return sum(users, Pending::variance)
                + Math.pow(sum(users, Pending::ofCohort), 2)
                + byCampaign.values().stream().mapToDouble(sum -> sum * sum).sum()
                + Math.pow(sum(users, Pending::ofDrift), 2);
    }

    /**
     * Returns the interval of a known amount plus the total, which is taken to be gamma distributed. A few users most
     * likely pay nothing, but a decision rests on their mean, so the interval always includes it.
     */
    public static Forecast.Interval interval(double known, List<Pending> users) {
        Forecast.Interval gross = beforeRefunds(known, users);
        double refunds = sum(users, user -> user.refund.mean);
        if (refunds == 0) {
            return gross;
        }
        // The error of the refunds is taken to be normal and independent, so the margins add as squares.
        double mean = known + sum(users, Pending::mean);
        double margin = NORMAL_QUANTILE
                * Math.sqrt(sum(users, user -> user.refund.variance)
                        + Math.pow(sum(users, user -> user.refund.ofCampaign), 2));
        return new Forecast.Interval(
                Math.max(0, mean - refunds - Math.hypot(mean - gross.low(), margin)),
                mean - refunds + Math.hypot(gross.high() - mean, margin));
    }

    private static Forecast.Interval beforeRefunds(double known, List<Pending> users) {
        double mean = sum(users, Pending::mean);
        double shape = mean * mean / variance(users);
        if (!(shape > 0 && shape < Double.POSITIVE_INFINITY)) {
            return new Forecast.Interval(known + mean, known + mean);
        }
        GammaDistribution ratio = new GammaDistribution(null, shape, 1 / shape);
        double tail = (1 - Forecast.Interval.LEVEL) / 2;
        // A gamma distribution is never 0, but a Poisson number of exponential amounts with its moments can be.
        boolean mayBeNothing = Math.exp(-2 * shape) > tail;
        return new Forecast.Interval(
                known + (mayBeNothing ? 0 : mean * ratio.inverseCumulativeProbability(tail)),
                known + mean * Math.max(1, ratio.inverseCumulativeProbability(1 - tail)));
    }

    private static double sum(List<Pending> users, ToDoubleFunction<Pending> part) {
        return users.stream().mapToDouble(part).sum();
    }
}
