package dev.ansatz.revenue.internal.outlook;

import dev.ansatz.revenue.internal.DoubleArrays;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import org.apache.commons.math3.special.Gamma;

/**
 * How much more or less a campaign's users pay than others of their cohorts. It is the product of a lasting factor and
 * one for the weeks around each day, so that a campaign that has turned sour is not carried by its past.
 */
final class CampaignFactor implements Serializable {
    /** The width of the window around a cohort. Near the campaign's last day it shifts back, to keep its width. */
    private static final int WINDOW = 42;

    /**
     * The prior is a mixture of gamma distributions of mean 1 with these deviations. Most campaigns differ little once
     * their users' first days are known; the wide parts let clear evidence of a large difference prevail.
     */
    private static final double[] DEVIATIONS = {0.08, 0.25, 0.6};

    private static final double[] WEIGHTS = {0.8, 0.15, 0.05};

    private final Map<Integer, Estimate> byDay = new HashMap<>();

    CampaignFactor(LevelEvidence evidence, String campaign, IntToDoubleFunction level) {
        NavigableMap<Integer, Counts> days = new TreeMap<>();
        evidence.forEach(
                campaign,
                (day, users, paid, expected) -> days.put(day, new Counts(paid, expected * level.applyAsDouble(day))));
        Estimate lasting = posterior(days.values(), 1);
        for (int day : days.keySet()) {
            int end = Math.min(day + WINDOW / 2, days.lastKey());
            Collection<Counts> nearby =
                    days.subMap(end - WINDOW, true, end, true).values();
            byDay.put(day, nearby.size() == days.size() ? lasting : lasting.times(posterior(nearby, lasting.mean())));
        }
    }

    private record Counts(double paid, double expected) {}

    /** Returns the factor of the campaign's users of a day. */
    Estimate at(int day) {
        return byDay.getOrDefault(day, Estimate.ONE);
    }

    /** Weighs each part of the prior by its negative binomial likelihood. */
    private static Estimate posterior(Collection<Counts> cells, double known) {
        double paid = Math.max(0, cells.stream().mapToDouble(Counts::paid).sum());
        double expected = known * cells.stream().mapToDouble(Counts::expected).sum();
        double[] shapes = DoubleArrays.map(DEVIATIONS, spread -> 1 / (spread * spread));
        double[] logs = DoubleArrays.of(
                shapes.length,
                part -> Math.log(WEIGHTS[part])
                        + Gamma.logGamma(shapes[part] + paid)
                        - Gamma.logGamma(shapes[part])
                        + shapes[part] * Math.log(shapes[part])
                        - (shapes[part] + paid) * Math.log(shapes[part] + expected));
        double largest = Arrays.stream(logs).max().orElseThrow();
        double total = 0;
        double mean = 0;
        double square = 0;
        double deviation = 0;
        for (int part = 0; part < shapes.length; part++) {
            double weight = Math.exp(logs[part] - largest);
            Estimate ofPart = Estimate.ofCounts(shapes[part] + paid, shapes[part] + expected);
            total += weight;
            mean += weight * ofPart.mean();
            square += weight * ofPart.mean() * ofPart.mean();
            deviation += weight * Math.sqrt(ofPart.variance());
        }
        // The mean of the variances would be ruled by the rare wide part, which hardly moves a 90 % interval.
        return new Estimate(
                mean / total, Math.pow(deviation / total, 2) + Math.max(0, square / total - Math.pow(mean / total, 2)));
    }
}
