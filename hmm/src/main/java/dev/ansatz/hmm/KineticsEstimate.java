package dev.ansatz.hmm;

import dev.ansatz.core.toolkit.Require;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Kinetics with their uncertainty: samples of a posterior distribution, whose states correspond, and perhaps a best
 * fit. Any quantity that {@link Kinetics} has gets an interval from them. Times are in rows. Instances are immutable.
 */
public final class KineticsEstimate {
    private final List<Kinetics> samples;
    private final Optional<Kinetics> best;

    /**
     * An estimate with its central 95 % credible interval, whose ends are NaN if there are no samples.
     *
     * @param value the value under the best fit, or without one the posterior median
     * @param low the 2.5 % quantile
     * @param high the 97.5 % quantile
     */
    public record Quantity(double value, double low, double high) {}

    private KineticsEstimate(Optional<Kinetics> best, List<Kinetics> samples) {
        this.best = best;
        this.samples = List.copyOf(samples);
        if (samples.stream().anyMatch(sample -> sample.states() != states() || sample.lag() != lag())) {
            throw new IllegalArgumentException("all samples must have the same number of states and the same lag");
        }
    }

    /** Takes a best fit, and any number of samples around it. */
    public static KineticsEstimate of(Kinetics best, List<Kinetics> samples) {
        return new KineticsEstimate(Optional.of(best), samples);
    }

    /** Takes at least one sample. */
    public static KineticsEstimate of(List<Kinetics> samples) {
        Require.atLeast("the number of samples", 1, samples.size());
        return new KineticsEstimate(Optional.empty(), samples);
    }

    /** Returns the number of states. */
    public int states() {
        return any().states();
    }

    /** Returns the lag time. */
    public int lag() {
        return any().lag();
    }

    /** Returns the samples. */
    public List<Kinetics> samples() {
        return samples;
    }

    /** Returns the estimate of any function of the kinetics. */
    public Quantity quantity(ToDoubleFunction<Kinetics> function) {
        double[] sorted = samples.stream()
                .mapToDouble(function)
                .filter(value -> !Double.isNaN(value))
                .sorted()
                .toArray();
        return new Quantity(
                best.map(function::applyAsDouble).orElseGet(() -> quantile(sorted, 0.5)),
                quantile(sorted, 0.025),
                quantile(sorted, 0.975));
    }

    /** Returns the {@linkplain Kinetics#timescales implied time scales}, slowest first. */
    public List<Quantity> timescales() {
        return each(states() - 1, Kinetics::timescales);
    }

    /** Returns each state's {@linkplain Kinetics#weights stationary weight}. */
    public List<Quantity> weights() {
        return each(states(), Kinetics::weights);
    }

    /** Returns each state's {@linkplain Kinetics#lifetimes lifetime}. */
    public List<Quantity> lifetimes() {
        return each(states(), Kinetics::lifetimes);
    }

    /** Returns the {@linkplain Kinetics#passageTimes mean first passage time} from one state to another. */
    public Quantity passageTime(int from, int to) {
        return quantity(kinetics -> kinetics.passageTimes().get(from, to));
    }

    private List<Quantity> each(int count, Function<Kinetics, double[]> values) {
        return IntStream.range(0, count)
                .mapToObj(i -> quantity(kinetics -> values.apply(kinetics)[i]))
                .toList();
    }

    private Kinetics any() {
        return best.orElseGet(() -> samples.get(0));
    }

    private static double quantile(double[] sorted, double share) {
        return sorted.length == 0 ? Double.NaN : sorted[(int) (share * sorted.length)];
    }
}
