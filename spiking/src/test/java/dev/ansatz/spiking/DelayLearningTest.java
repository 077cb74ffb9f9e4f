package dev.ansatz.spiking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;

class DelayLearningTest {
    private static final Neuron DEAF = Neuron.defaults().withThreshold(100);

    @Test
    void everyPairShiftsTheDelayByTheRule() {
        double[] sent = {0, 3, 6};
        double[] fired = {8, 12, 25};
        Simulation simulation = pair(Synapse.of(1, 7))
                .learn(DelayLearning.defaults().withDelayRate(0.2).withDelayWindow(4));
        simulation.force(Spikes.at(0, sent)).force(Spikes.at(1, fired)).run(50);
        // All three spikes leave before the delay first changes.
        double expected = 7;
        for (double arrival : new double[] {7, 10, 13}) {
            for (double spike : fired) {
                expected += 0.2 * (spike - arrival) * Math.exp(-Math.abs(spike - arrival) / 4);
            }
        }
        assertThat(delay(simulation)).isCloseTo(expected, within(1e-12));
    }

    @Test
    void aDelayConvergesToTheTeachersLagWithinItsLimits() {
        assertThat(taught(Synapse.of(1, 2), 9, DelayLearning.defaults())).isCloseTo(9, within(1e-2));
        assertThat(taught(Synapse.of(1, 15), 9, DelayLearning.defaults())).isCloseTo(9, within(1e-2));
        assertThat(taught(Synapse.of(1, 2), 9, DelayLearning.defaults().withMaxDelay(5)))
                .isCloseTo(5, within(1e-2));
        assertThat(taught(Synapse.of(1, 2), -3, DelayLearning.defaults())).isCloseTo(0.1, within(1e-2));
        assertThat(taught(Synapse.of(-1, 2), 9, DelayLearning.defaults())).isEqualTo(2);
        assertThat(taught(Synapse.of(1, 2).asFixed(), 9, DelayLearning.defaults()))
                .isEqualTo(2);
    }

    @Test
    void spikesUnderWaySurviveTheStartOfLearning() {
        NetworkBuilder builder = Network.builder(1);
        Population all = builder.add(40, Neuron.defaults().withRefractory(2));
        Network network = builder.connectRandomly(
                        all, all, 0.2, Synapse.of(0, 1).withWeights(-0.4, 0.4).withDelays(1, 9))
                .connectFromSources(all, all, 3, Synapse.of(0.1, 4))
                .drive(all, 1000, 0.12)
                .build();
        Simulation switched = network.simulate();
        Spikes before = switched.run(100);
        Spikes after = switched.learn(DelayLearning.defaults()).freeze().run(100);
        assertThat(after.size()).isGreaterThan(100);
        assertThat(Spikes.merged(List.of(before, after)))
                .isEqualTo(network.simulate().run(200));
    }

    @Test
    void weightsStayWithTheirSynapsesWhenDelaysChangeOrder() {
        NetworkBuilder builder = Network.builder();
        builder.add(3, DEAF);
        Simulation simulation = builder.connect(0, 1, Synapse.of(1, 5))
                .connect(0, 2, Synapse.of(2, 5.1))
                .build()
                .simulate()
                .learn(Stdp.defaults())
                .learn(DelayLearning.defaults());
        simulation.force(Spikes.of(new double[] {0, 15}, new int[] {0, 1})).run(30);
        Network learned = simulation.network();
        assertThat(learned.synapses().column("post").numbers()).containsExactly(2, 1);
        assertThat(learned.synapses().column("delay").numbers())
                .containsExactly(new double[] {5.1, 5 + 1 / Math.E}, within(1e-12));
        assertThat(learned.weight(0, 1)).isCloseTo(1 + 1 / Math.E, within(1e-12));
        assertThat(learned.weight(0, 2)).isEqualTo(2);
    }

    private static double taught(Synapse synapse, double lag, DelayLearning rule) {
        Spikes sent = Spikes.regular(0, 5, 30_000).delayed(10);
        Spikes teacher = Spikes.regular(1, 5, 30_000).delayed(10 + lag);
        Simulation simulation = pair(synapse).learn(rule);
        simulation.force(sent).force(teacher).run(30_000);
        return delay(simulation);
    }

    private static Simulation pair(Synapse synapse) {
        NetworkBuilder builder = Network.builder();
        builder.add(2, DEAF);
        return builder.connect(0, 1, synapse).build().simulate();
    }

    private static double delay(Simulation simulation) {
        return simulation.network().synapses().column("delay").number(0);
    }
}
