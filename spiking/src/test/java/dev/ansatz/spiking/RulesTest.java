package dev.ansatz.spiking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.CancelledException;
import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each rule is tried on neurons that share τ and on ones that do not, since the engine stores them differently. */
class RulesTest {
    private static final int TARGET = 0;

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void simultaneousInhibitionCancelsInEitherOrder(boolean oneTau) {
        Spikes both = Spikes.of(new double[] {5, 5}, new int[] {1, 2});
        assertThat(fanIn(oneTau, Neuron.defaults(), 1.5, -1).force(both).run(10).timesOf(TARGET))
                .isEmpty();
        assertThat(fanIn(oneTau, Neuron.defaults(), -1, 1.5).force(both).run(10).timesOf(TARGET))
                .isEmpty();
        assertThat(fanIn(oneTau, Neuron.defaults(), 0.25, 0.75)
                        .force(both)
                        .run(10)
                        .timesOf(TARGET))
                .containsExactly(6);
        assertThat(fanIn(oneTau, Neuron.defaults(), 0.25, 0.749999999)
                        .force(both)
                        .run(10)
                        .timesOf(TARGET))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRefractoryNeuronIgnoresArrivalsUntilExactlyTheEnd(boolean oneTau) {
        Simulation simulation = fanIn(
                        oneTau, Neuron.defaults().withRefractory(2).withReset(0.5), 1, 0.25)
                .force(Spikes.at(1, 0))
                .force(Spikes.at(2, 1, 2));
        Recorder potential = simulation.recordPotential(TARGET, 1);
        assertThat(simulation.run(5).timesOf(TARGET)).containsExactly(1);
        assertThat(potential.times()).containsExactly(0, 1, 2, 3, 4);
        assertThat(potential.values())
                .containsExactly(new double[] {0, 0.5, 0.5, 0.75, 0.75 * Math.exp(-0.1)}, within(1e-14));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aForcedSpikeIgnoresTheStateAndHappensOnce(boolean oneTau) {
        Simulation simulation = fanIn(oneTau, Neuron.defaults().withRefractory(2), 1)
                .force(Spikes.at(TARGET, 2, 1, 1))
                .force(Spikes.at(1, 0, 2.5, 3));
        assertThat(simulation.run(10).timesOf(TARGET)).containsExactly(1, 2, 4);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aLongSilenceLeavesNoNaN(boolean oneTau) {
        Simulation simulation =
                fanIn(oneTau, Neuron.defaults().withRefractory(2e6), 1).force(Spikes.at(1, 0, 1e6, 3e6));
        assertThat(simulation.run(4e6).timesOf(TARGET)).containsExactly(1, 3e6 + 1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void restForgetsPotentialsAndSpikesUnderWay(boolean oneTau) {
        Simulation simulation = fanIn(oneTau, Neuron.defaults(), 0.6).force(Spikes.at(1, 0, 1.5, 2));
        simulation.run(2);
        assertThat(simulation.rest().run(5).timesOf(TARGET)).isEmpty();
        assertThat(simulation.potential(TARGET)).isCloseTo(0.6 * Math.exp(-0.4), within(1e-14));
    }

    @Test
    void anArrivalAtTheInstantOfASpikePotentiatesAndTheOtherPairsStillCount() {
        Simulation simulation = fanIn(true, Neuron.defaults(), 0.1, -0.1)
                .learn(Stdp.defaults())
                .force(Spikes.at(1, 2, 4, 8))
                .force(Spikes.at(2, 4))
                .force(Spikes.at(TARGET, 5));
        Network before = simulation.network();
        Recorder weight = simulation.recordWeight(1, TARGET, 5);
        simulation.run(11);
        double potentiated = 0.1 + 0.01 * (1 + Math.exp(-0.2));
        assertThat(weight.values())
                .containsExactly(new double[] {0.1, potentiated, potentiated - 0.005 * Math.exp(-0.4)}, within(1e-15));
        assertThat(simulation.network().weight(2, TARGET)).isEqualTo(-0.1);
        assertThat(before.weight(1, TARGET)).isEqualTo(0.1);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 10, 0.7, 123456.7, Math.PI, 1000 * Math.E})
    void pathsOfEqualDecimalDelayMeetFromAnyTime(double first) {
        NetworkBuilder builder = Network.builder();
        builder.add(3, Neuron.defaults());
        builder.connect(0, 1, Synapse.of(1, 0.1))
                .connect(1, 2, Synapse.of(-1, 0.2))
                .connect(0, 2, Synapse.of(1, 0.3));
        Spikes spikes = builder.build()
                .simulate()
                .force(Spikes.at(
                        0,
                        IntStream.range(0, 500)
                                .mapToDouble(k -> first + 1.1 * k)
                                .toArray()))
                .run(first + 600);
        assertThat(spikes.timesOf(1)).hasSize(500);
        assertThat(spikes.timesOf(2)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, Math.PI})
    void anArrivalAtTheDecimalEndOfARefractoryPeriodCounts(double first) {
        NetworkBuilder builder = Network.builder();
        builder.add(2, Neuron.defaults().withRefractory(0.8));
        builder.connect(0, 1, Synapse.of(1, 0.1)).connect(1, 0, Synapse.of(1, 0.7));
        assertThat(builder.build()
                        .simulate()
                        .force(Spikes.at(0, first))
                        .run(first + 799.9)
                        .timesOf(0))
                .hasSize(1000);
    }

    @Test
    void decimalTimesDoNotDriftOverSpikesOrRuns() {
        NetworkBuilder builder = Network.builder();
        builder.add(1, Neuron.defaults());
        Simulation loop =
                builder.connect(0, 0, Synapse.of(1, 0.1)).build().simulate().force(Spikes.at(0, 0));
        for (int tenth = 0; tenth < 2000; tenth++) {
            assertThat(loop.run(0.1).timesOf(0)).containsExactly(tenth / 10.0);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.015, 1, 15})
    void defaultStdpIsTheSameInAnyUnitAndKeepsAStrongWeight(double threshold) {
        Simulation simulation = fanIn(
                        true, Neuron.defaults().withThreshold(threshold), 4 * threshold / 3, threshold / 10)
                .learn(Stdp.defaults())
                .force(Spikes.at(1, 10, 30, 50))
                .force(Spikes.at(2, 10));
        assertThat(simulation.run(60).timesOf(TARGET)).containsExactly(11, 31, 51);
        assertThat(simulation.network().weight(1, TARGET)).isEqualTo(4 * threshold / 3);
        assertThat(simulation.network().weight(2, TARGET) / threshold)
                .isCloseTo(0.1 + 0.01 * (1 + Math.exp(-2) + Math.exp(-4)), within(1e-14));
    }

    @Test
    void hebbAddsTheProductOfCountsWhileATeacherForcesAMutedNeuron() {
        Simulation simulation = fanIn(true, Neuron.defaults(), 1, 2).mute(new Population(TARGET, 1), true);
        Spikes window = simulation
                .force(Spikes.at(1, 0, 1, 2))
                .force(Spikes.at(TARGET, 5, 6))
                .run(10);
        assertThat(simulation.applyHebb(window, 0.5).network().weight(1, TARGET))
                .isEqualTo(1 + 0.5 * 3 * 2);
        assertThat(simulation
                        .clipWeights(3)
                        .rescaleWeights(10)
                        .network()
                        .synapses()
                        .column("weight")
                        .numbers())
                .containsExactly(6, 4);
    }

    @Test
    void simultaneousArrivalsShareARank() {
        Simulation simulation =
                fanIn(true, Neuron.defaults().withTau(Double.POSITIVE_INFINITY).withOrderFactor(0.5), 0.25, 0.125);
        simulation.force(Spikes.at(1, 0, 1)).force(Spikes.at(2, 0)).run(5);
        assertThat(simulation.potential(TARGET)).isEqualTo(0.25 + 0.125 + 0.25 * 0.25);
    }

    @Test
    void inputsInThePastOrForNoNeuronAreRefusedWhole() {
        Simulation simulation = fanIn(true, Neuron.defaults(), 1);
        simulation.run(5);
        assertThatThrownBy(() -> simulation.force(Spikes.at(1, 7, 4)))
                .isInstanceOf(DataException.class)
                .hasMessageContainingAll("at 4 ms", "already 5");
        assertThatThrownBy(() -> simulation.force(Spikes.of(new double[] {6, 7}, new int[] {1, 9})))
                .hasMessageContaining("no neuron 9");
        assertThat(simulation.run(5).size()).isZero();
    }

    @Test
    void delaysThatCouldLoopWithinAnInstantAreRefused() {
        assertThatThrownBy(() -> Synapse.of(1, 0)).hasMessageContaining("delay must be above 0");
        NetworkBuilder builder = Network.builder();
        builder.add(1, Neuron.defaults());
        assertThatThrownBy(() -> builder.connect(0, 0, Synapse.of(1, 1e-20))
                        .build()
                        .simulate()
                        .run(10))
                .hasMessageContaining("lost in rounding");
    }

    @Test
    void aRunawayLoopEndsAtTheLimitOrWhenCancelled() {
        NetworkBuilder builder = Network.builder();
        Population all = builder.add(5, Neuron.defaults());
        Network loop =
                builder.allToAll(all, all, Synapse.of(1, 1).withDelays(1, 2)).build();
        assertThatThrownBy(() ->
                        loop.simulate().limitSpikes(5000).force(Spikes.at(0, 0)).run(1000))
                .isInstanceOf(DataException.class)
                .hasMessageContainingAll("limit of 5000", "refractory");
        assertThatThrownBy(() -> loop.simulate()
                        .force(Spikes.at(0, 0))
                        .run(1e6, Run.defaults().withCancellation(() -> true)))
                .isInstanceOf(CancelledException.class);
    }

    /** Neurons 1, 2, ... feed the target over these weights, with a delay of 1. */
    private static Simulation fanIn(boolean oneTau, Neuron target, double... weights) {
        NetworkBuilder builder = Network.builder();
        builder.add(1, target);
        Population inputs = builder.add(weights.length, Neuron.defaults().withTau(oneTau ? 10 : 3));
        IntStream.range(0, weights.length)
                .forEach(i -> builder.connect(inputs.neuron(i), TARGET, Synapse.of(weights[i], 1)));
        return builder.build().simulate();
    }
}
