package dev.ansatz.spiking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Picture;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.model.Models;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.core.toolkit.math.Statistics;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NetworkTest {
    @Test
    void projectionsMakeTheSynapsesThatTheyName() {
        assertThat(wired((builder, all) -> builder.allToAll(all, all, Synapse.of(1, 1)))
                        .synapseCount())
                .isEqualTo(120 * 119);
        assertThat(wired((builder, all) -> builder.connectRandomly(all, all, 0.25, Synapse.of(1, 1)))
                        .synapseCount())
                .isCloseTo(3570, within(4 * 52));
        Network drawn = wired((builder, all) -> builder.connectFromSources(all.part(10, 5), all, 7, Synapse.of(1, 1)));
        assertThat(IntStream.range(0, 120)
                        .mapToDouble(post -> IntStream.range(10, 15)
                                .mapToDouble(pre -> drawn.weight(pre, post))
                                .sum()))
                .containsOnly(7.0);
        Network grid = wired((builder, all) -> builder.grid(all, 12, Synapse.of(1, 1)));
        assertThat(grid.synapseCount()).isEqualTo(2 * (10 * 11 + 9 * 12));
        assertThat(IntStream.range(0, 120).filter(post -> grid.weight(23, post) > 0))
                .containsExactly(11, 22, 35);
    }

    @Test
    void codesPutLargeValuesFirst() {
        Population inputs = new Population(2, 3);
        int[] neurons = {2, 3, 4};
        assertThat(Coding.latency(inputs, new double[] {0.5, 1, 0}, 20))
                .isEqualTo(Spikes.of(new double[] {10, 0, 20}, neurons));
        assertThat(Coding.rankOrder(inputs, new double[] {-1, 7, 7}, 5))
                .isEqualTo(Spikes.of(new double[] {10, 0, 0}, neurons));
        Spikes rated = Coding.rate(inputs, new double[] {0, 100, 1}, 100_000, new SplittableRandom(1));
        assertThat(rated.timesOf(2)).isEmpty();
        assertThat(rated.timesOf(3).length).isCloseTo(10_000, within(400));
    }

    /** By Campbell's theorem the potential has the mean Σ rate·w·τ and the variance Σ rate·w²·τ/2. */
    @ParameterizedTest
    @CsvSource({"10, 10", "10, 30000", "3, 10"})
    void theDriveIsShotNoise(double otherTau, double rate) {
        NetworkBuilder builder = Network.builder();
        Population driven = builder.add(2000, Neuron.defaults().withThreshold(1e6));
        builder.add(1, Neuron.defaults().withTau(otherTau));
        Simulation simulation = builder.drive(driven, rate, 2)
                .drive(driven, rate / 2, -1)
                .build()
                .simulate();
        simulation.run(100);
        double[] potentials =
                driven.neurons().mapToDouble(simulation::potential).toArray();
        double deviation = Math.sqrt(rate / 100 * (4 + 0.5) / 2);
        assertThat(Arrays.stream(potentials).average().orElseThrow())
                .isCloseTo(rate / 100 * 1.5, within(4 * deviation / Math.sqrt(2000)));
        assertThat(Statistics.standardDeviation(potentials).orElseThrow()).isCloseTo(deviation, withinPercentage(15));
    }

    @Test
    void bothWaysOfStoringPotentialsGiveOneDrivenRunAlsoInPiecesAndAfterLoading() {
        Network network = driven(2);
        Spikes whole = network.simulate(7).run(500);
        assertThat(whole.size()).isGreaterThan(1000);
        assertThat(driven(3).simulate(7).run(500)).isEqualTo(whole);
        Simulation inPieces = network.simulate(7);
        assertThat(Spikes.merged(List.of(inPieces.run(123.25), inPieces.run(376.75))))
                .isEqualTo(whole);

        String saved = Samples.saved(network);
        Network loaded = Models.load(new ByteArrayInputStream(saved.getBytes(StandardCharsets.UTF_8)), Network.class);
        assertThat(Samples.saved(loaded)).isEqualTo(saved);
        assertThat(loaded.simulate(7).learn(Stdp.defaults()).run(500))
                .isEqualTo(network.simulate(7).learn(Stdp.defaults()).run(500))
                .isNotEqualTo(whole);
    }

    @Test
    void aWaveCrossesALongRegionBeforeTheNextGreyLevel() {
        Picture strip = Picture.of(Matrix.of(1, 70_000, (row, column) -> column == 0 ? 101 : 100));
        assertThat(Segmentation.of(strip, 1, Run.defaults()).times()).containsOnly(255 - 101 + 1);
    }

    /** The last neuron takes no part, but its τ decides how the others are stored. */
    private static Network driven(double lastTau) {
        NetworkBuilder builder = Network.builder(1);
        Population all =
                builder.add(50, Neuron.defaults().withTau(2).withRefractory(1).withReset(0.2));
        builder.add(1, Neuron.defaults().withTau(lastTau));
        return builder.connectRandomly(
                        all, all, 0.1, Synapse.of(0, 1).withWeights(-0.4, 0.3).withDelays(1, 2))
                .connectFromSources(all, all, 3, Synapse.of(0.1, 0.5).asFixed())
                .drive(all, 4000, 0.1)
                .startBetween(all, 0, 1)
                .build();
    }

    private static Network wired(BiConsumer<NetworkBuilder, Population> wiring) {
        NetworkBuilder builder = Network.builder();
        wiring.accept(builder, builder.add(120, Neuron.defaults()));
        return builder.build();
    }
}
