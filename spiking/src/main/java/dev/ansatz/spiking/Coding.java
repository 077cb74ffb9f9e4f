package dev.ansatz.spiking;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Require;
import java.util.Arrays;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.ranking.NaturalRanking;
import org.apache.commons.math3.stat.ranking.TiesStrategy;

/** Turns values, one for each neuron of a population, into spikes from time 0 on. */
public final class Coding {
    private Coding() {}

    /** Returns a rate code: each value is the rate, in Hz, of Poisson spikes. */
    public static Spikes rate(Population inputs, double[] rates, double duration, RandomGenerator random) {
        requireOneEach(inputs, rates);
        return Spikes.merged(IntStream.range(0, rates.length)
                .mapToObj(i -> Spikes.poisson(inputs.neuron(i), rates[i], duration, random))
                .toList());
    }

    /** Returns a latency code: a value x from 0 to 1 fires once, at (1 − x) times the window. */
    public static Spikes latency(Population inputs, double[] values, double window) {
        requireOneEach(inputs, values);
        Require.positive("window", window);
        for (int i = 0; i < values.length; i++) {
            if (values[i] < 0 || values[i] > 1) {
                throw new DataException("value " + (i + 1) + " is " + NumberText.shortest(values[i])
                        + "; scale the values to lie from 0 to 1");
            }
        }
        return Spikes.of(
                Arrays.stream(values).map(value -> (1 - value) * window).toArray(),
                inputs.neurons().toArray());
    }

    /**
     * Returns a rank-order code: a value fires once, after one interval for each larger value. Equal values fire
     * together.
     */
    public static Spikes rankOrder(Population inputs, double[] values, double interval) {
        requireOneEach(inputs, values);
        Require.positive("interval", interval);
        double[] ranks = new NaturalRanking(TiesStrategy.MINIMUM)
                .rank(Arrays.stream(values).map(value -> 0 - value).toArray());
        return Spikes.of(
                Arrays.stream(ranks).map(rank -> (rank - 1) * interval).toArray(),
                inputs.neurons().toArray());
    }

    private static void requireOneEach(Population inputs, double[] values) {
        if (values.length != inputs.size() || !Arrays.stream(values).allMatch(Double::isFinite)) {
            throw new DataException("give a finite value for each of the " + inputs.size() + " inputs; there are "
                    + Messages.count(values.length, "value"));
        }
    }
}
