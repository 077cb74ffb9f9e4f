package dev.ansatz.reservoir;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.reservoir.internal.ReadOutEmbedding;
import dev.ansatz.reservoir.internal.SeriesMethods;
import java.util.Arrays;
import java.util.List;

/**
 * Turns each series into the linear read-outs that predict it from a reservoir's states, w = (G + λI)⁻¹ g. There is one
 * for each view: an input weight and a horizon. The squared Euclidean distance of two results is the mean over the
 * views of the read-outs' {@link Distance}, each over its median in training. Chen, Tang, Tiňo and Yao (2013),
 * <cite>Model-based kernel for efficient time series analysis</cite>; the views are ours.
 *
 * <p>A row is a series of any length, and may end in NaN; see {@link UnlabeledData#ofSeries}. Several channels follow
 * each other in the row. Instances are immutable.
 */
public final class ReadOuts implements Trainer<UnlabeledData, ReadOutModel> {
    private static final ReadOuts DEFAULTS =
            new ReadOuts(Reservoir.defaults(), List.of(0.3, 1.0, 3.0), List.of(1, 4, 8), 0.01, Distance.UNIFORM, 1);

    private final Reservoir reservoir;
    private final List<Double> inputScales;
    private final List<Integer> horizons;
    private final double penalty;
    private final Distance distance;
    private final int channels;

    private ReadOuts(
            Reservoir reservoir,
            List<Double> inputScales,
            List<Integer> horizons,
            double penalty,
            Distance distance,
            int channels) {
        Require.atLeast("the number of views", 1, inputScales.size() * horizons.size());
        this.reservoir = reservoir;
        this.inputScales = inputScales;
        this.horizons = horizons;
        this.penalty = Require.positive("penalty", penalty);
        this.distance = distance;
        this.channels = Require.atLeast("channels", 1, channels);
    }

    /**
     * Returns nine views, of the input scales 0.3, 1 and 3 and the horizons 1, 4 and 8, with λ = 0.01 and the uniform
     * distance.
     */
    public static ReadOuts defaults() {
        return DEFAULTS;
    }

    /** Sets the reservoir. */
    public ReadOuts withReservoir(Reservoir value) {
        return new ReadOuts(value, inputScales, horizons, penalty, distance, channels);
    }

    /** Sets the factors on the reservoir's input weight. */
    public ReadOuts withInputScales(double... factors) {
        return new ReadOuts(
                reservoir,
                Arrays.stream(factors)
                        .mapToObj(factor -> Require.positive("an input scale", factor))
                        .distinct()
                        .toList(),
                horizons,
                penalty,
                distance,
                channels);
    }

    /**
     * Sets how many steps ahead the read-outs predict. Those that the shortest series has too few steps for are
     * dropped.
     */
    public ReadOuts withHorizons(int... steps) {
        return new ReadOuts(
                reservoir,
                inputScales,
                Arrays.stream(steps)
                        .mapToObj(step -> Require.atLeast("a horizon", 1, step))
                        .distinct()
                        .sorted()
                        .toList(),
                penalty,
                distance,
                channels);
    }

    /** Sets λ. G is almost singular, so λ is part of the representation. */
    public ReadOuts withPenalty(double value) {
        return new ReadOuts(reservoir, inputScales, horizons, value, distance, channels);
    }

    /** Sets the distance. */
    public ReadOuts withDistance(Distance value) {
        return new ReadOuts(reservoir, inputScales, horizons, penalty, value, channels);
    }

    /** Says that a row holds this many channels of one length, one after the other. */
    public ReadOuts withChannels(int count) {
        return new ReadOuts(reservoir, inputScales, horizons, penalty, distance, count);
    }

    /** Returns the reservoir. */
    public Reservoir reservoir() {
        return reservoir;
    }

    /** Returns the factors on its input weight. */
    public List<Double> inputScales() {
        return inputScales;
    }

    /** Returns the horizons, rising. */
    public List<Integer> horizons() {
        return horizons;
    }

    /** Returns λ. */
    public double penalty() {
        return penalty;
    }

    /** Returns the distance. */
    public Distance distance() {
        return distance;
    }

    /** Returns the number of channels. */
    public int channels() {
        return channels;
    }

    @Override
    public ReadOutModel fit(UnlabeledData data, Run run) {
        return ReadOutEmbedding.fit(data, this, new SeriesMethods.Features().startReport(this), run)
                .map();
    }
}
