package dev.ansatz.spiking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ansatz.core.model.Models;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.core.toolkit.math.Statistics;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Neurons with a resting potential, a constant current and synaptic currents. */
class CurrentsTest {
    private static final Neuron TEXTBOOK =
            Neuron.defaults().withTau(20).withRest(-70).withThreshold(-50);

    @ParameterizedTest
    @CsvSource({"20.001, 2", "25, 2", "40, 0", "1000, 0.5"})
    void spikesFollowTheClosedFormOfTheRateCurve(double current, double refractory) {
        Neuron neuron = TEXTBOOK.withCurrent(current).withReset(-65).withRefractory(refractory);
        double first = 20 * Math.log(current / (current - 20));
        double period = refractory + 20 * Math.log((current - 5) / (current - 20));
        double[] expected = IntStream.range(0, 1 + (int) ((5000 - first) / period))
                .mapToDouble(spike -> first + spike * period)
                .toArray();
        assertThat(fed(neuron).simulate().run(5000).timesOf(0)).containsExactly(expected, within(1e-8));
    }

    @ParameterizedTest
    @CsvSource({"-50, 20, 0", "-49.9, 20.1, 0", "-49.7, 20.3, 5", "-50, 19, 0"})
    void aCurrentUpToTheRheobaseNeverFires(double threshold, double current, double synapticTau) {
        Simulation simulation = fed(TEXTBOOK.withThreshold(threshold)
                        .withCurrent(current)
                        .withExcitatoryTau(synapticTau))
                .simulate();
        assertThat(simulation.run(1e6).size()).isZero();
        assertThat(simulation.potential(0)).isCloseTo(-70 + current, within(1e-12));
    }

    /** The time constants include equal ones, almost equal ones on both sides of the switch of formulas, and jumps. */
    @ParameterizedTest
    @CsvSource({
        "5, 10, 15",
        "10, 2, 15",
        "20, 20, 15",
        "20.000001, 19.99999999, 22",
        "20.39, 19.62, 15",
        "20.42, 19.6, 22",
        "0.3, 0.5, 10",
        "0, 5, 15",
        "5, 0, 22",
        "0, 0, 25",
        "60, 40, 15"
    })
    void spikesAndPotentialsMatchAFineStepIntegrator(double excitatoryTau, double inhibitoryTau, double current) {
        Neuron neuron = TEXTBOOK.withExcitatoryTau(excitatoryTau)
                .withInhibitoryTau(inhibitoryTau)
                .withCurrent(current)
                .withReset(-60)
                .withRefractory(2);
        SplittableRandom random = new SplittableRandom(1);
        double[] times = random.doubles(700, 0, 2500).sorted().toArray();
        double[] weights = random.doubles(times.length, -6, 7)
                .map(size -> size * strength(size > 0 ? excitatoryTau : inhibitoryTau))
                .toArray();
        Simulation simulation = fed(neuron, weights)
                .simulate()
                .force(Spikes.of(times, IntStream.rangeClosed(1, times.length).toArray()));
        FineSteps reference = new FineSteps(neuron, -70);
        for (int i = 0; i < times.length; i++) {
            reference.runUntil(times[i] + 1);
            reference.receive(weights[i]);
        }
        reference.runUntil(2502);
        assertThat(reference.spikes()).hasSizeGreaterThan(10);
        assertThat(simulation.run(2502).timesOf(0)).containsExactly(reference.spikes(), within(1e-6));
        assertThat(simulation.potential(0)).isCloseTo(reference.potential(), within(1e-6));
    }

    /** From a unit current the potential peaks at r^(1/(1 − r)) with r = τₛ/τ, or at 1/e for r = 1. */
    @ParameterizedTest
    @ValueSource(doubles = {0.01, 5, 20, 80})
    void aPotentialThatOnlyGrazesTheThresholdFires(double synapticTau) {
        double ratio = synapticTau / 20;
        double peak = ratio == 1 ? 1 / Math.E : Math.pow(ratio, 1 / (1 - ratio));
        double top = ratio == 1 ? 20 : synapticTau * Math.log(ratio) / (ratio - 1);
        Neuron neuron = TEXTBOOK.withExcitatoryTau(synapticTau).withRefractory(500);
        assertThat(afterOneVolley(neuron, 20 / peak * (1 + 1e-8)).timesOf(0))
                .containsExactly(new double[] {1 + top}, within(0.01));
        assertThat(afterOneVolley(neuron, 20 / peak * (1 - 1e-8)).timesOf(0)).isEmpty();
    }

    /** Fast currents rise and fall back many times within the time for which the simulator looks ahead. */
    @ParameterizedTest
    @CsvSource({"0.1, 0.3", "0.3, 0.1"})
    void theFirstCrossingIsFoundWhicheverWayTheCurrentsTurn(double excitatoryTau, double inhibitoryTau) {
        SplittableRandom random = new SplittableRandom(2);
        int fired = 0;
        for (int trial = 0; trial < 300; trial++) {
            Neuron neuron = TEXTBOOK.withTau(0.5)
                    .withCurrent(random.nextDouble(0, 21))
                    .withExcitatoryTau(excitatoryTau)
                    .withInhibitoryTau(inhibitoryTau)
                    .withRefractory(50);
            double[] weights = {random.nextDouble(0, 200), random.nextDouble(-150, 0)};
            NetworkBuilder builder = Network.builder();
            builder.add(1, neuron);
            builder.add(3, TEXTBOOK.withTau(200).withExcitatoryTau(1));
            builder.connect(1, 0, Synapse.of(weights[0], 1)).connect(1, 0, Synapse.of(weights[1], 1));
            FineSteps reference = new FineSteps(neuron, -70);
            reference.runUntil(1);
            Arrays.stream(weights).forEach(reference::receive);
            reference.runUntil(8);
            assertThat(builder.build().simulate().force(Spikes.at(1, 0)).run(8).timesOf(0))
                    .containsExactly(reference.spikes(), within(1e-5));
            fired += reference.spikes().length;
        }
        assertThat(fired).isBetween(50, 250);
    }

    @ParameterizedTest
    @ValueSource(doubles = {20, 0.5})
    void aRestingPotentialOnlyShiftsANetworkOfJumps(double tau) {
        Neuron fromZero = Neuron.defaults().withTau(tau).withThreshold(20).withRefractory(1);
        Spikes spikes =
                recurrent(fromZero, 400 / tau).simulate().learn(Stdp.defaults()).run(300);
        assertThat(spikes.size()).isGreaterThan(200);
        Simulation shifted =
                recurrent(fromZero.withRest(-70).withThreshold(-50), 400 / tau).simulate();
        assertThat(shifted.learn(Stdp.defaults()).run(300)).isEqualTo(spikes);
        assertThat(shifted.rest().potential(3)).isEqualTo(-70);
    }

    @Test
    void aRunIsTheSameInPiecesWhileRecordedAndAfterLoading() {
        Network network = recurrent(
                TEXTBOOK.withCurrent(12)
                        .withExcitatoryTau(5)
                        .withInhibitoryTau(10)
                        .withRefractory(2),
                50);
        Spikes whole = network.simulate(3).run(700);
        assertThat(whole.size()).isGreaterThan(500);
        Simulation inPieces = network.simulate(3);
        inPieces.recordPotential(4, 0.3);
        assertThat(Spikes.merged(List.of(inPieces.run(123.4), inPieces.run(576.6))))
                .isEqualTo(whole);
        byte[] saved = Samples.saved(network).getBytes(StandardCharsets.UTF_8);
        assertThat(Models.load(new ByteArrayInputStream(saved), Network.class)
                        .simulate(3)
                        .run(700))
                .isEqualTo(whole);
    }

    /** By Campbell's theorem the potential has the mean rate·w·τₛ and the variance rate·w²·τₛ²/(2 (τ + τₛ)). */
    @Test
    void aDriveThroughACurrentIsFilteredShotNoise() {
        NetworkBuilder builder = Network.builder();
        Population all = builder.add(2000, TEXTBOOK.withThreshold(0).withExcitatoryTau(5));
        Simulation simulation = builder.drive(all, 1000, 2).build().simulate();
        simulation.run(200);
        double[] potentials = all.neurons().mapToDouble(simulation::potential).toArray();
        assertThat(Arrays.stream(potentials).average().orElseThrow()).isCloseTo(-60, within(0.13));
        assertThat(Statistics.standardDeviation(potentials).orElseThrow()).isCloseTo(Math.sqrt(2), withinPercentage(7));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-9, 1e6})
    void anExtremeTimeConstantNeitherStallsNorLosesDigits(double tau) {
        double first = tau * Math.log(2);
        Simulation simulation =
                fed(TEXTBOOK.withTau(tau).withCurrent(40).withRefractory(10)).simulate();
        assertThat(simulation.run(2 * first + 11).timesOf(0))
                .containsExactly(new double[] {first, 2 * first + 10}, within(1e-12 * (1 + tau)));
    }

    @Test
    void aMutedNeuronFiresAsSoonAsItMayAndRestStartsItAfresh() {
        Population only = new Population(0, 1);
        Simulation simulation = fed(TEXTBOOK.withCurrent(40)).simulate().mute(only, true);
        assertThat(simulation.run(100).size()).isZero();
        assertThat(simulation.mute(only, false).run(5).timesOf(0)).containsExactly(new double[] {100}, within(1e-9));
        assertThat(simulation.rest().run(20).timesOf(0))
                .containsExactly(new double[] {105 + 20 * Math.log(2)}, within(1e-9));
    }

    @Test
    void neuronsOfJumpsKeepTheirRulesBesideOnesWithCurrents() {
        NetworkBuilder builder = Network.builder();
        builder.add(
                1,
                Neuron.defaults()
                        .withTau(Double.POSITIVE_INFINITY)
                        .withThreshold(1.75)
                        .withOrderFactor(0.5));
        builder.add(1, Neuron.defaults());
        builder.add(1, TEXTBOOK.withCurrent(30));
        Simulation simulation =
                builder.connect(1, 0, Synapse.of(1, 0.1)).build().simulate();
        assertThat(simulation.force(Spikes.at(1, 0, 0.1, 0.2)).run(50).timesOf(0))
                .containsExactly(0.3);
    }

    @Test
    void stdpStepsSuitTheWeightThatFiresThroughACurrent() {
        Simulation simulation =
                fed(TEXTBOOK.withExcitatoryTau(20), 1).simulate().learn(Stdp.defaults());
        simulation.force(Spikes.of(new double[] {0, 1}, new int[] {1, 0})).run(2);
        assertThat(simulation.network().weight(1, 0)).isCloseTo(1 + 0.01 * 20 * Math.E, within(1e-12));
    }

    @Test
    void parametersThatDoNotFitAreNamed() {
        assertThatThrownBy(() -> fed(Neuron.defaults().withThreshold(-50))).hasMessageContaining("option `rest`");
        assertThatThrownBy(() -> fed(TEXTBOOK.withTau(Double.POSITIVE_INFINITY).withCurrent(1)))
                .hasMessageContaining("finite option `tau`");
        assertThatThrownBy(() -> TEXTBOOK.withInhibitoryTau(-1)).hasMessageContaining("inhibitory-tau");
    }

    /** Returns a factor on weights that gives postsynaptic potentials of about one size. */
    private static double strength(double synapticTau) {
        return synapticTau == 0 ? 1 : 1 + 20 / synapticTau;
    }

    private static Spikes afterOneVolley(Neuron neuron, double weight) {
        return fed(neuron, weight).simulate().force(Spikes.at(1, 0)).run(400);
    }

    /** Returns neuron 0, with an input neuron for each weight. */
    private static Network fed(Neuron neuron, double... weights) {
        NetworkBuilder builder = Network.builder();
        builder.add(1, neuron);
        for (double weight : weights) {
            builder.connect(builder.add(1, Neuron.defaults()).first(), 0, Synapse.of(weight, 1));
        }
        return builder.build();
    }

    private static Network recurrent(Neuron neuron, double strength) {
        NetworkBuilder builder = Network.builder(1);
        Population all = builder.add(50, neuron);
        return builder.connectRandomly(
                        all, all, 0.2, Synapse.of(0, 1).withWeights(-4, 3).withDelays(1, 2))
                .drive(all, 25 * strength, 2)
                .build();
    }
}
