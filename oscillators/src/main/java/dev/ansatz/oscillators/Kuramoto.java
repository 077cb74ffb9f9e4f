package dev.ansatz.oscillators;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.internal.Parallel;
import dev.ansatz.core.internal.Require;
import dev.ansatz.core.internal.Seeds;
import dev.ansatz.core.internal.arithmetic.Arithmetic;
import dev.ansatz.oscillators.internal.CouplingMatrix;
import dev.ansatz.oscillators.internal.Oscillators;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Groups items by signed couplings, without being told how many groups there are. Items whose oscillators settle on one
 * frequency form a group; {@link OscillatorNetwork} has the equations. Instances are immutable.
 */
public final class Kuramoto {
    private static final int MOST_FREQUENCIES = 10_000;
    private static final Kuramoto DEFAULTS =
            new Kuramoto(evenlySpaced(10), 0.1, OptionalDouble.empty(), 30, 5, false, 0);

    private final double[] frequencies;
    private final double timeStep;
    private final OptionalDouble strength;
    private final int updates;
    private final int restarts;
    private final boolean merging;
    private final long seed;

    private Kuramoto(
            double[] frequencies,
            double timeStep,
            OptionalDouble strength,
            int updates,
            int restarts,
            boolean merging,
            long seed) {
        this.frequencies = frequencies;
        this.timeStep = Require.positive("timeStep", timeStep);
        this.strength = strength;
        this.updates = Require.atLeast("updates", 1, updates);
        this.restarts = Require.atLeast("restarts", 1, restarts);
        this.merging = merging;
        this.seed = seed;
    }

    /** Returns the defaults: at most 10 groups, 30 updates of dt = 0.1, and the best of 5 starts. */
    public static Kuramoto defaults() {
        return DEFAULTS;
    }

    /** Sets the most groups that can come out. Their frequencies are evenly spaced from π/2 to 2π. */
    public Kuramoto withMaxGroups(int count) {
        if (count < 1 || count > MOST_FREQUENCIES) {
            throw new IllegalArgumentException("maxGroups must be from 1 to " + MOST_FREQUENCIES + ", but is " + count);
        }
        return withFrequencies(evenlySpaced(count));
    }

    /** Sets the frequencies Ω, one for each possible group. Only their differences act. */
    public Kuramoto withFrequencies(double... values) {
        Require.atLeast("the number of frequencies", 1, values.length);
        double[] checked = Arrays.stream(values)
                .map(value -> Require.finite("a frequency", value))
                .toArray();
        return new Kuramoto(checked, timeStep, strength, updates, restarts, merging, seed);
    }

    /** Sets dt. */
    public Kuramoto withTimeStep(double value) {
        return new Kuramoto(frequencies, value, strength, updates, restarts, merging, seed);
    }

    /**
     * Sets K. By default K·dt/N is 1 over the largest sum of an item's positive couplings, which is free of their
     * scale. At twice that, groups fall out of phase.
     */
    public Kuramoto withStrength(double value) {
        return new Kuramoto(
                frequencies,
                timeStep,
                OptionalDouble.of(Require.nonNegative("strength", value)),
                updates,
                restarts,
                merging,
                seed);
    }

    /** Sets the updates of each start. */
    public Kuramoto withUpdates(int count) {
        return new Kuramoto(frequencies, timeStep, strength, count, restarts, merging, seed);
    }

    /** Sets the number of random starts. The one with the largest {@link Grouping#cohesion()} is kept. */
    public Kuramoto withRestarts(int count) {
        return new Kuramoto(frequencies, timeStep, strength, updates, count, merging, seed);
    }

    /** Sets whether groups that attract each other on the whole are joined at the end, the best pair first. */
    public Kuramoto withMerging(boolean merge) {
        return new Kuramoto(frequencies, timeStep, strength, updates, restarts, merge, seed);
    }

    /** Sets the seed of the starts. */
    public Kuramoto withSeed(long value) {
        return new Kuramoto(frequencies, timeStep, strength, updates, restarts, merging, value);
    }

    /** Groups the items, on every processor. */
    public Grouping group(Couplings couplings) {
        return group(couplings, Run.defaults());
    }

    /** Groups the items. The result does not depend on the run's threads. */
    public Grouping group(Couplings couplings, Run run) {
        List<Grouping> tries = Parallel.fits(run, "starts", restarts, (restart, inner) -> {
            OscillatorNetwork network = start(couplings, restart);
            settle(network, inner);
            return Grouping.of(couplings.matrix(), network, restart, frequencies.length, merging);
        });
        return Collections.max(tries, Comparator.comparingDouble(Grouping::cohesion));
    }

    /** Returns the network of one of the random starts, numbered from 0, before its first update. */
    public OscillatorNetwork start(Couplings couplings, int restart) {
        return start(couplings, Seeds.stream(seed, restart), arithmeticFor(couplings, restarts));
    }

    /**
     * Returns a network that starts from these phases and labels.
     *
     * @throws DataException if a phase is not finite, or a label is not the index of a frequency
     */
    public OscillatorNetwork start(Couplings couplings, double[] phases, int[] labels) {
        if (phases.length != couplings.size() || labels.length != couplings.size()) {
            throw new DataException("each of the " + couplings.size()
                    + " items needs a phase and a label, but there are " + phases.length + " and " + labels.length);
        }
        for (int m = 0; m < phases.length; m++) {
            if (!Double.isFinite(phases[m]) || labels[m] < 0 || labels[m] >= frequencies.length) {
                throw new DataException("item " + m + " has the phase " + phases[m] + " and the label " + labels[m]
                        + "; give a finite phase, and a label from 0 to " + (frequencies.length - 1));
            }
        }
        return network(couplings, phases, labels, arithmeticFor(couplings, 1));
    }

    OscillatorNetwork start(Couplings couplings, SplittableRandom random, Arithmetic arithmetic) {
        double[] phases = random.doubles(couplings.size(), 0, Oscillators.TURN).toArray();
        return network(
                couplings,
                phases,
                random.ints(couplings.size(), 0, frequencies.length).toArray(),
                arithmetic);
    }

    void settle(OscillatorNetwork network, Run run) {
        for (int update = 0; update < updates; update++) {
            run.checkCancelled();
            network.update();
        }
    }

    Arithmetic arithmeticFor(Couplings couplings, double runs) {
        return Arithmetic.forJob(4.0 * couplings.size() * couplings.size() * updates * runs);
    }

    int frequencyCount() {
        return frequencies.length;
    }

    private OscillatorNetwork network(Couplings couplings, double[] phases, int[] labels, Arithmetic arithmetic) {
        CouplingMatrix matrix = couplings.matrix();

        double automatic = matrix.attraction() > Double.MIN_NORMAL ? 1 / matrix.attraction() : 0;
        double gain = strength.isPresent() ? strength.getAsDouble() * timeStep / matrix.size() : automatic;
        double[] advances = Arrays.stream(frequencies)
                .map(frequency -> timeStep * frequency)
                .toArray();
        return new OscillatorNetwork(
                matrix, Oscillators.of(phases, labels, frequencies.length), advances, gain, arithmetic);
    }

    private static double[] evenlySpaced(int count) {
        return IntStream.range(0, count)
                .mapToDouble(i -> Math.PI * (0.5 + 1.5 * i / Math.max(1, count - 1)))
                .toArray();
    }
}
