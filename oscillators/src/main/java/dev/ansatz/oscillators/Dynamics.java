package dev.ansatz.oscillators;

import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.oscillators.internal.CouplingMatrix;
import dev.ansatz.oscillators.internal.GrowingField;
import dev.ansatz.oscillators.internal.LocalField;
import dev.ansatz.oscillators.internal.OscillatorState;
import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * The constants of the phase equation, from which every {@link OscillatorNetwork} that moves is built.
 *
 * @param timeStep the Euler step dt
 * @param strength the coupling strength K, unless it is derived from the couplings
 * @param updates the most updates of a network
 */
record Dynamics(double timeStep, OptionalDouble strength, int updates) {
    static final Dynamics DEFAULTS = new Dynamics(0.1, OptionalDouble.empty(), 30);
    static final double LOWEST_FREQUENCY = Math.PI / 2;
    static final double HIGHEST_FREQUENCY = 2 * Math.PI;

    /** Returns the paper's network, whose items choose among fixed frequencies in the order of their numbers. */
    OscillatorNetwork fixed(
            CouplingMatrix matrix, double[] frequencies, double[] phases, int[] labels, Arithmetic arithmetic) {
        OscillatorState state = OscillatorState.of(phases, labels, frequencies.length);
        double[] advances = Arrays.stream(frequencies)
                .map(frequency -> timeStep * frequency)
                .toArray();
        int[] updateOrder = IntStream.range(0, matrix.size()).toArray();
        return new OscillatorNetwork(
                matrix, state, matrix.field(state, arithmetic), advances, gain(matrix), updateOrder);
    }

    /** Returns a network that starts in phase and has a random frequency for each item, so that groups can be added. */
    OscillatorNetwork growing(CouplingMatrix matrix, int[] labels, int[] regions, SplittableRandom random) {
        OscillatorState state = OscillatorState.inPhase(labels, matrix.size());
        double[] advances = random.doubles(matrix.size(), LOWEST_FREQUENCY, HIGHEST_FREQUENCY)
                .map(frequency -> timeStep * frequency)
                .toArray();
        LocalField field = new GrowingField(matrix, state, regions);
        return new OscillatorNetwork(
                matrix, state, field, advances, gain(matrix), Seeds.permutation(matrix.size(), random));
    }

    /** Returns dt·K/N, the factor on the coupling term for N items. */
    private double gain(CouplingMatrix matrix) {
        double automatic = matrix.attraction() > Double.MIN_NORMAL ? 1 / matrix.attraction() : 0;
        return strength.isPresent() ? strength.getAsDouble() * timeStep / matrix.size() : automatic;
    }
}
