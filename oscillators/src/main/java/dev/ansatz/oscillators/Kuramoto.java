package dev.ansatz.oscillators;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Groups;
import dev.ansatz.oscillators.internal.CouplingMatrix;
import dev.ansatz.oscillators.internal.LocalField;
import dev.ansatz.oscillators.internal.GroupCouplings;
import dev.ansatz.oscillators.internal.GrowingField;
import dev.ansatz.oscillators.internal.OscillatorState;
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
    private static final double LOWEST = Math.PI / 2;
    private static final double HIGHEST = 2 * Math.PI;
    private static final Kuramoto DEFAULTS =
            new Kuramoto(evenlySpaced(10), Limit.NONE, 0.1, OptionalDouble.empty(), 30, 5, true, 0);

    /** How far the frequencies bind a search that merges and splits. */
    private enum Limit {
        NONE,
        COUNT,
        VALUES
    }

    private final double[] frequencies;
    private final Limit limit;
    private final double timeStep;
    private final OptionalDouble strength;
    private final int updates;
    private final int restarts;
    private final boolean merging;
    private final long seed;

    private Kuramoto(
            double[] frequencies,
            Limit limit,
            double timeStep,
            OptionalDouble strength,
            int updates,
            int restarts,
            boolean merging,
            long seed) {
        this.frequencies = frequencies;
        this.limit = limit;
        this.timeStep = Require.positive("timeStep", timeStep);
        this.strength = strength;
        this.updates = Require.atLeast("updates", 1, updates);
        this.restarts = Require.atLeast("restarts", 1, restarts);
        this.merging = merging;
        this.seed = seed;
    }

    /**
     * Returns the defaults: any number of groups, merging and splitting, 30 updates of dt = 0.1, and the best of 5
     * starts.
     */
    public static Kuramoto defaults() {
        return DEFAULTS;
    }

    /** Sets the most groups that can come out. By default there is no limit, or one of 10 if merging is off. */
    public Kuramoto withMaxGroups(int count) {
        if (count < 1 || count > MOST_FREQUENCIES) {
            throw new IllegalArgumentException("maxGroups must be from 1 to " + MOST_FREQUENCIES + ", but is " + count);
        }
        return new Kuramoto(evenlySpaced(count), Limit.COUNT, timeStep, strength, updates, restarts, merging, seed);
    }

    /**
     * Fixes the frequencies Ω, one for each possible group. Only their differences act. Groups then merge, but do not
     * split.
     */
    public Kuramoto withFrequencies(double... values) {
        Require.atLeast("the number of frequencies", 1, values.length);
        double[] checked = Arrays.stream(values)
                .map(value -> Require.finite("a frequency", value))
                .toArray();
        return new Kuramoto(checked, Limit.VALUES, timeStep, strength, updates, restarts, merging, seed);
    }

    /** Sets dt. */
    public Kuramoto withTimeStep(double value) {
        return new Kuramoto(frequencies, limit, value, strength, updates, restarts, merging, seed);
    }

    /**
     * Sets K. By default K·dt/N is 1 over the largest sum of an item's positive couplings, which is free of their
     * scale. At twice that, groups fall out of phase.
     */
    public Kuramoto withStrength(double value) {
        return new Kuramoto(
                frequencies,
                limit,
                timeStep,
                OptionalDouble.of(Require.nonNegative("strength", value)),
                updates,
                restarts,
                merging,
                seed);
    }

    /** Sets the updates of each network. With merging, a network stops sooner once it has locked. */
    public Kuramoto withUpdates(int count) {
        return new Kuramoto(frequencies, limit, timeStep, strength, count, restarts, merging, seed);
    }

    /** Sets the number of random starts. The one with the largest {@link Grouping#cohesion()} is kept. */
    public Kuramoto withRestarts(int count) {
        return new Kuramoto(frequencies, limit, timeStep, strength, updates, count, merging, seed);
    }

    /**
     * Sets whether whole groups merge and split, which they do by default. If not, each start is the one network of
     * the paper, with frequencies evenly spaced from π/2 to 2π.
     */
    public Kuramoto withMerging(boolean merge) {
        return new Kuramoto(frequencies, limit, timeStep, strength, updates, restarts, merge, seed);
    }

    /** Sets the seed of the starts. */
    public Kuramoto withSeed(long value) {
        return new Kuramoto(frequencies, limit, timeStep, strength, updates, restarts, merging, value);
    }

    /** Groups the items, on every processor. */
    public Grouping group(Couplings couplings) {
        return group(couplings, Run.defaults());
    }

    /** Groups the items. The result does not depend on the run's threads. */
    public Grouping group(Couplings couplings, Run run) {
        record Start(int number, int[] groups, double cohesion) {}
        List<Start> starts = Parallel.fits(run, "starts", restarts, (restart, inner) -> {
            int[] groups = search(couplings, restart, inner);
            return new Start(restart, groups, GroupCouplings.cohesion(couplings.matrix(), groups));
        });
        Start best = Collections.max(starts, Comparator.comparingDouble(Start::cohesion));
        OscillatorNetwork network = replay(couplings, best.groups(), best.number());
        settle(network, run);
        int mostGroups = merging && limit == Limit.NONE ? Integer.MAX_VALUE : frequencies.length;
        return Grouping.of(couplings, best.groups(), network.order(best.groups()), best.number(), mostGroups);
    }

    /**
     * Returns the network whose updates give a result's {@link Grouping#order()}. Each group starts in phase, at a
     * frequency of its own. If merging is off or the frequencies are fixed, this is the start that won.
     */
    public OscillatorNetwork replay(Couplings couplings, Grouping grouping) {
        if (grouping.groups().length != couplings.size()) {
            throw new DataException("the grouping has " + grouping.groups().length + " items and the couplings "
                    + couplings.size() + "; give the couplings that were grouped");
        }
        return replay(couplings, grouping.groups(), grouping.restart());
    }

    /** Returns a random start, numbered from 0, of the paper's network. Its frequencies are fixed: 10 unless set. */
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
        double[] phases = random.doubles(couplings.size(), 0, OscillatorState.TURN).toArray();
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

    int updates() {
        return updates;
    }

    /** Returns a network that starts in phase, and has as many frequencies as items, drawn from the usual range. */
    OscillatorNetwork growing(CouplingMatrix matrix, int[] labels, int[] regions, SplittableRandom random) {
        OscillatorState state = OscillatorState.inPhase(labels, matrix.size());
        double[] advances = random.doubles(matrix.size(), LOWEST, HIGHEST)
                .map(frequency -> timeStep * frequency)
                .toArray();
        LocalField field = new GrowingField(matrix, state, regions);
        return new OscillatorNetwork(
                matrix, state, field, advances, gain(matrix), Seeds.permutation(matrix.size(), random));
    }

    private int[] search(Couplings couplings, int restart, Run run) {
        CouplingMatrix matrix = couplings.matrix();
        MultilevelSearch levels = new MultilevelSearch(this, Seeds.stream(seed, restart), run);
        if (merging && limit != Limit.VALUES) {
            int[] groups = levels.group(matrix);
            return limit == Limit.COUNT ? levels.limited(matrix, groups, frequencies.length) : groups;
        }
        OscillatorNetwork network = start(couplings, restart);
        settle(network, run);
        int[] groups = Groups.renumbered(network.labels());
        return merging ? levels.merged(matrix, groups) : groups;
    }

    private OscillatorNetwork replay(Couplings couplings, int[] groups, int restart) {
        return merging && limit != Limit.VALUES
                ? growing(couplings.matrix(), groups, groups, Seeds.stream(seed, restart))
                : start(couplings, restart);
    }

    private OscillatorNetwork network(Couplings couplings, double[] phases, int[] labels, Arithmetic arithmetic) {
        CouplingMatrix matrix = couplings.matrix();
        OscillatorState state = OscillatorState.of(phases, labels, frequencies.length);
        double[] advances = Arrays.stream(frequencies)
                .map(frequency -> timeStep * frequency)
                .toArray();
        int[] turns = IntStream.range(0, matrix.size()).toArray();
        return new OscillatorNetwork(matrix, state, matrix.field(state, arithmetic), advances, gain(matrix), turns);
    }

    /** Returns dt·K/N. */
    private double gain(CouplingMatrix matrix) {
        double automatic = matrix.attraction() > Double.MIN_NORMAL ? 1 / matrix.attraction() : 0;
        return strength.isPresent() ? strength.getAsDouble() * timeStep / matrix.size() : automatic;
    }

    private static double[] evenlySpaced(int count) {
        return IntStream.range(0, count)
                .mapToDouble(i -> Math.PI * (0.5 + 1.5 * i / Math.max(1, count - 1)))
                .toArray();
    }
}
