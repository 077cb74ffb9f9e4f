package dev.ansatz.spiking;

import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.spiking.internal.Magnitudes;
import dev.ansatz.spiking.internal.Projection;
import java.util.SplittableRandom;

/**
 * The weight and the delay of a projection's synapses, each fixed or drawn uniformly from a range. Instances are
 * immutable.
 */
public final class Synapse {
    private final Range weight;
    private final Range delay;
    private final boolean fixed;

    private record Range(double low, double high) {
        Range {
            if (high < low) {
                throw new IllegalArgumentException("a range must rise, but goes from " + NumberText.shortest(low)
                        + " to " + NumberText.shortest(high));
            }
        }

        double draw(SplittableRandom random) {
            return low == high ? low : random.nextDouble(low, high);
        }
    }

    private Synapse(Range weight, Range delay, boolean fixed) {
        this.weight = weight;
        this.delay = delay;
        this.fixed = fixed;
    }

    /** Returns synapses of one weight, of either sign, and one delay above 0. */
    public static Synapse of(double weight, double delay) {
        return new Synapse(weights(weight, weight), delays(delay, delay), false);
    }

    /** Returns a copy whose weights are drawn from a range. */
    public Synapse withWeights(double low, double high) {
        return new Synapse(weights(low, high), delay, fixed);
    }

    /** Returns a copy whose delays are drawn from a range. */
    public Synapse withDelays(double low, double high) {
        return new Synapse(weight, delays(low, high), fixed);
    }

    /** Returns a copy that learning leaves alone, as it does every negative weight. */
    public Synapse asFixed() {
        return new Synapse(weight, delay, true);
    }

    boolean drawsDelays() {
        return delay.low() < delay.high();
    }

    void connect(int pre, int post, SplittableRandom random, Projection.Sink sink) {
        sink.add(pre, post, weight.draw(random), delay.draw(random), fixed);
    }

    private static Range weights(double low, double high) {
        return new Range(Magnitudes.checked("weight", low), Magnitudes.checked("weight", high));
    }

    private static Range delays(double low, double high) {
        if (low == 0) {
            throw new IllegalArgumentException(
                    "delay must be above 0, or a loop would never leave its instant; give a small one, such as 0.001");
        }
        return new Range(Require.positive("delay", low), Require.positive("delay", high));
    }
}
