package dev.ansatz.hmm;

import static dev.ansatz.hmm.SmallModels.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ansatz.core.data.DataSet;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.hmm.internal.MetastableSets;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class KineticsTest {
    private static final double NEVER = Double.POSITIVE_INFINITY;

    /** The eigenvalue is 0.95, a time scale of 19.5 steps. */
    private static final Hmm TWO_WELLS = Hmm.of(
            new double[] {0.6, 0.4},
            rows(2, 0.98, 0.02, 0.03, 0.97),
            CategoricalEmissions.of(rows(3, 0.8, 0.15, 0.05, 0.05, 0.15, 0.8)));

    @Test
    void passageTimesSolveTheirLinearEquations() {
        Matrix times = Kinetics.of(SmallModels.STICKY, 7).passageTimes();
        Matrix afterOneStep = SmallModels.STICKY.times(times);
        assertThat(Samples.largestDifference(times, Matrix.of(3, 3, (i, j) -> i == j ? 0 : 7 + afterOneStep.get(i, j))))
                .isLessThan(1e-11);
    }

    @Test
    void whatMayNeverHappenTakesForEver() {
        // From 0 the chain goes to 1, and from there to one of the absorbing states 2 and 3.
        Kinetics kinetics = Kinetics.of(rows(4, 0.75, 0.25, 0, 0, 0, 0, 0.5, 0.5, 0, 0, 1, 0, 0, 0, 0, 1), 2);
        assertThat(kinetics.passageTimes().row(0)).containsExactly(0, 8, NEVER, NEVER);
        assertThat(kinetics.passageTimes().row(2)).containsExactly(NEVER, NEVER, 0, NEVER);
        assertThat(kinetics.lifetimes()).containsExactly(-2 / Math.log(0.75), 0, NEVER, NEVER);
        assertThat(kinetics.weights()[0]).isNaN();
        assertThat(kinetics.after(3).get(0, 0)).isEqualTo(0.75 * 0.75 * 0.75);
    }

    @Test
    void theDoubleWellHasTheKineticsThatDeeptimeFinds() {
        Sequences well = DataSet.named("double-well").load().sequences();
        for (Fields expected : Samples.json("/reference/double-well.json").children("fits")) {
            Hmm model = BaumWelch.defaults()
                    .withLag(expected.integer("lag"))
                    .withTopology(Topology.REVERSIBLE)
                    .withPseudocount(0)
                    .withRestarts(1)
                    .fit(well);
            Kinetics found = model.kinetics();
            // Both stop EM short of the optimum, by different rules.
            assertThat(model.logLikelihood(well)).isCloseTo(expected.number("logLikelihood"), within(0.5));
            assertThat(found.timescales()[0]).isCloseTo(expected.number("timescale"), withinPercentage(0.3));
            assertThat(found.weights()).containsExactly(expected.numbers("weights"), within(1e-3));
            assertThat(found.lifetimes()).containsExactly(expected.numbers("lifetimes"), within(2.0));
            assertThat(Samples.largestDifference(found.passageTimes(), expected.matrix("passageTimes")))
                    .isLessThan(2);
        }
    }

    @Test
    void theOverlapOfSubsequencesDoesNotNarrowTheIntervals() {
        Sequences data = Sequences.of(
                TWO_WELLS.sample(10_000, 1).observations(),
                TWO_WELLS.sample(10_000, 2).observations());
        KineticsResult result =
                KineticsAnalysis.defaults().withLags(1, 4, 8).withSamples(300).run(data);
        for (KineticsEstimate atLag : result.scan()) {
            KineticsEstimate.Quantity time = atLag.timescales().get(0);
            assertThat(19.5).isBetween(time.low(), time.high());
            // The 480 expected transitions alone leave a relative width of 2 · 1.96 / √480 = 0.18.
            assertThat((time.high() - time.low()) / time.value()).isBetween(0.16, 0.45);
        }
        assertThat(result.model().lag()).isEqualTo(1);
        assertThat(result.test().verdict()).isEqualTo(ChapmanKolmogorov.Verdict.PASSED);
        KineticsEstimate.Quantity passage = result.kinetics().passageTime(0, 1);
        assertThat(1 / 0.02).isBetween(passage.low(), passage.high());
    }

    @Test
    void shortTrajectoriesFromOneStateDoNotBiasTheWeights() {
        Hmm fromSecond = Hmm.of(new double[] {0, 1}, TWO_WELLS.transitions(), TWO_WELLS.emissions());
        Sequences data = Sequences.of(IntStream.range(0, 400)
                .mapToObj(seed -> fromSecond.sample(30, seed).observations())
                .toList());
        KineticsEstimate.Quantity weight = KineticsAnalysis.defaults()
                .withLags(1)
                .withMultiples(2)
                .withSamples(200)
                .run(data)
                .kinetics()
                .weights()
                .get(0);
        assertThat(List.of(0.6, weight.value())).allMatch(value -> weight.low() < value && value < weight.high());
    }

    @Test
    void noiseIsCalledNoise() {
        Sequences noise = Sequences.of(
                StateChoiceTest.planted(EmissionKind.GAUSSIAN, 1).sample(500, 1).observations());
        assertThat(KineticsAnalysis.defaults()
                        .withLags(1)
                        .withSamples(0)
                        .run(noise)
                        .notices())
                .anyMatch(notice -> notice.contains("may be noise"));
    }

    @Test
    void aRareSlowStateIsFoundWhereSplittingACommonOneIsLikelier() {
        // States 0 and 1 swap every 10 steps. State 2 lasts 200 steps, and holds a fifteenth of the time.
        Hmm truth = Hmm.of(
                new double[] {0, 0, 1},
                rows(3, 0.8996, 0.1, 0.0004, 0.1, 0.8996, 0.0004, 0.0025, 0.0025, 0.995),
                CategoricalEmissions.of(rows(3, 0.98, 0.01, 0.01, 0.01, 0.98, 0.01, 0.01, 0.01, 0.98)));
        Sequences data = Sequences.of(truth.sample(20_000, 1).observations());
        KineticsResult result = KineticsAnalysis.defaults()
                .withLags(1)
                .withMultiples(2)
                .withSamples(0)
                .run(data);
        assertThat(result.kinetics().timescales().get(0).value()).isGreaterThan(80);
        assertThat(result.notices()).anyMatch(notice -> notice.contains("another is much likelier"));
    }

    @Test
    void trajectoriesThatNeverCrossHaveNoKinetics() {
        Matrix noise = Samples.normal(300, 1, 1);
        Matrix far = Matrix.of(300, 1, (row, only) -> 20 + noise.get(row, 0));
        Matrix crossing = Matrix.of(300, 1, (row, only) -> (row < 150 ? noise : far).get(row, 0));
        KineticsAnalysis analysis =
                KineticsAnalysis.defaults().withLags(2).withMultiples(2).withSamples(0);
        assertThatThrownBy(() -> analysis.run(Sequences.of(noise, far, noise)))
                .hasMessageContainingAll("no trajectory crosses", "2");
        assertThat(analysis.run(Sequences.of(noise, far, crossing)).notices())
                .noneMatch(notice -> notice.contains("much likelier"));
    }

    @Test
    void photonCountsAreToldOfPoissonEmissions() {
        Hmm photons = Hmm.of(TWO_WELLS.start(), TWO_WELLS.transitions(), PoissonEmissions.of(rows(1, 40, 80)));
        assertThat(KineticsAnalysis.defaults()
                        .withLags(1)
                        .withSamples(0)
                        .run(Sequences.of(photons.sample(500, 1).observations()))
                        .notices())
                .anyMatch(notice -> notice.contains("Gaussian") && notice.contains("emissions=poisson"));
    }

    @Test
    void theTestFailsWhereAStateHidesASlowProcess() {
        // States 0 and 1 look alike, but one is left quickly and the other slowly.
        Hmm hidden = Hmm.of(
                SmallModels.START,
                rows(3, 0.998, 0.002, 0, 0.005, 0.895, 0.1, 0, 0.1, 0.9),
                GaussianEmissions.diagonal(rows(1, 0, 0, 6), rows(1, 1, 1, 1)));
        Sequences data = Sequences.of(hidden.sample(20_000, 1).observations());
        KineticsAnalysis analysis =
                KineticsAnalysis.defaults().withLags(1).withMultiples(10, 30).withSamples(100);
        assertThat(analysis.run(data).test().verdict()).isEqualTo(ChapmanKolmogorov.Verdict.FAILED);
        assertThat(analysis.withSamples(0).run(data).test().verdict()).isEqualTo(ChapmanKolmogorov.Verdict.UNDECIDED);
        assertThatThrownBy(() -> analysis.withMultiples(20_000).run(data)).hasMessageContaining("option `multiples`");
    }

    @Test
    void metastableSetsGatherTheStatesThatMixQuickly() {
        // Flux runs freely within the states 0 and 2, and within 1 and 3, and at 0.001 between the pairs.
        Matrix joint =
                rows(4, 0.2, 0.0005, 0.1495, 0, 0.0005, 0.1, 0, 0.0495, 0.1495, 0, 0.2, 0.0005, 0, 0.0495, 0.0005, 0.1);
        MetastableSets sets = MetastableSets.of(joint, 2).orElseThrow();
        assertThat(sets.setOfState()).containsExactly(0, 1, 0, 1);
        assertThat(Samples.largestDifference(
                        sets.transitions(), rows(2, 699 / 700.0, 1 / 700.0, 1 / 300.0, 299 / 300.0)))
                .isLessThan(1e-12);
    }

    @Test
    void thePosteriorMatchesItsSetsAcrossSweeps() {
        // The first feature, by which states are sorted, is the same in both, so their order flips between sweeps.
        Hmm truth = Hmm.of(
                new double[] {0.8, 0.2},
                rows(2, 0.99, 0.01, 0.04, 0.96),
                GaussianEmissions.diagonal(rows(2, 0, 0, 0, 4), rows(2, 1, 1, 1, 1)));
        HmmPosterior posterior = SparseSpectrum.defaults()
                .withStates(4)
                .withLag(2)
                .withChains(2)
                .withMaxIterations(400)
                .fit(Sequences.of(truth.sample(6000, 1).observations()));
        KineticsEstimate kinetics = posterior.kinetics();
        int heavy = kinetics.weights().get(0).value() > 0.5 ? 0 : 1;
        assertThat(kinetics.weights().get(heavy).low()).isBetween(0.6, 0.8);
        assertThat(kinetics.weights().get(heavy).high()).isBetween(0.8, 0.95);
        assertThat(100.0)
                .isBetween(
                        kinetics.passageTime(heavy, 1 - heavy).low(),
                        kinetics.passageTime(heavy, 1 - heavy).high());
    }
}
