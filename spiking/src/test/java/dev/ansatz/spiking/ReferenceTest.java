package dev.ansatz.spiking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.testing.Samples;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReferenceTest {
    @ParameterizedTest
    @ValueSource(strings = {"network", "stdp"})
    void brian2IsMatchedSpikeForSpike(String name) {
        Fields reference = reference(name);
        NetworkBuilder builder = Network.builder();
        builder.add(
                reference.integer("neurons"),
                Neuron.defaults().withTau(reference.number("tau")).withRefractory(reference.number("refractory")));
        double[][] synapses = reference.matrix("synapses").toArray();
        Arrays.stream(synapses).forEach(row -> builder.connect((int) row[0], (int) row[1], Synapse.of(row[2], row[3])));
        Simulation simulation = builder.build().simulate().force(spikes(reference.matrix("inputs")));
        if (reference.has("stdp")) {
            Fields rule = reference.child("stdp");
            simulation.learn(Stdp.defaults()
                    .withGain(rule.number("aPlus"), rule.number("tauPlus"))
                    .withLoss(rule.number("aMinus"), rule.number("tauMinus"))
                    .withMaxWeight(rule.number("wMax")));
        }
        assertThat(simulation.run(reference.number("duration"))).isEqualTo(spikes(reference.matrix("spikes")));
        if (reference.has("finalWeights")) {
            assertThat(Arrays.stream(synapses)
                            .mapToDouble(row -> simulation.network().weight((int) row[0], (int) row[1]))
                            .toArray())
                    .containsExactly(reference.numbers("finalWeights"), within(1e-9));
        }
    }

    @Test
    void aRegularInputFiresAsTheClosedFormSays() {
        NetworkBuilder builder = Network.builder();
        builder.add(2, Neuron.defaults());
        Network network = builder.connect(0, 1, Synapse.of(0.6, 1)).build();
        for (Fields one : reference("periodic").children("cases")) {
            double[] times = network.simulate()
                    .force(Spikes.regular(0, 1000 / one.number("period"), 1000))
                    .run(1000)
                    .timesOf(1);
            assertThat(times).hasSize(one.integer("spikeCount"));
            if (times.length > 0) {
                assertThat(times[0]).isCloseTo(one.number("firstSpike"), within(1e-9));
            }
        }
    }

    static IntStream seeds() {
        return IntStream.range(0, 48);
    }

    /** The bits of the seed choose one τ or several, learning, and times on a grid, where ties abound. */
    @ParameterizedTest
    @MethodSource("seeds")
    void randomNetworksRunInPiecesMatchThePlainEngine(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Stdp rule = (seed & 2) == 0
                ? null
                : Stdp.defaults().withGain(0.03, 7).withLoss(0.04, 12).withMaxWeight(0.9);
        DoubleUnaryOperator timing = (seed & 4) == 0 ? time -> Math.ceil(2 * time) / 2 : time -> time;
        Network network = randomNetwork((seed & 1) == 0, timing, random);
        Spikes inputs = Spikes.of(
                random.doubles(300, 0, 450).map(timing).toArray(),
                random.ints(300, 0, network.size()).toArray());
        PlainEngine plain = new PlainEngine(network, rule);
        Spikes expected = plain.run(inputs, 450);
        assertThat(expected.size()).isGreaterThan(inputs.size() + 20);

        Simulation simulation = network.simulate().force(inputs);
        if (rule != null) {
            simulation.learn(rule);
        }
        simulation.recordPotential(3, 0.5);
        assertThat(Spikes.merged(List.of(simulation.run(100), simulation.run(0.5), simulation.run(349.5))))
                .isEqualTo(expected);
        assertThat(simulation.network().synapses().column("weight").numbers())
                .containsExactly(plain.weights(), within(1e-12));
    }

    private static Network randomNetwork(boolean oneTau, DoubleUnaryOperator timing, SplittableRandom random) {
        NetworkBuilder builder = Network.builder();
        for (int neuron = 0; neuron < 20; neuron++) {
            builder.add(
                    1,
                    Neuron.defaults()
                            .withTau(oneTau ? 2 : 1 + neuron)
                            .withThreshold(random.nextDouble(0.7, 1.2))
                            .withReset(random.nextDouble(-0.3, 0.3))
                            .withRefractory(neuron < 2 ? 0 : 1 + neuron % 3));
        }
        for (int synapse = 0; synapse < 140; synapse++) {
            builder.connect(
                    random.nextInt(20),
                    random.nextInt(20),
                    Synapse.of(random.nextDouble(-0.7, 0.9), timing.applyAsDouble(random.nextDouble(0.1, 3))));
        }
        return builder.build();
    }

    private static Spikes spikes(Matrix rows) {
        return Spikes.of(
                rows.column(0),
                Arrays.stream(rows.column(1)).mapToInt(neuron -> (int) neuron).toArray());
    }

    private static Fields reference(String name) {
        return Samples.json("/reference/" + name + ".json");
    }
}
