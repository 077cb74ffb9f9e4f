package dev.ansatz.core.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The spread of relevances, on values that are small enough to follow by hand. */
class RelevanceSpreadTest {
    private static final double[][] STEADY = {
        {0.70, 0.10, 0.12, 0.08},
        {0.72, 0.12, 0.08, 0.08},
        {0.68, 0.08, 0.10, 0.14},
        {0.71, 0.11, 0.09, 0.09},
        {0.69, 0.09, 0.11, 0.11}
    };

    @Test
    void theConcordanceIsKendallsWWithTheCorrectionForTies() {
        double[][] folds = {{0.5, 0.3, 0.1, 0.1}, {0.4, 0.1, 0.3, 0.2}, {0.2, 0.6, 0.15, 0.05}};

        // From SciPy's Friedman statistic.
        assertThat(spread(folds, true).concordance()).isCloseTo(0.5172413793103449, within(1e-12));
    }

    @Test
    void aFeatureThatLeadsInEveryFoldIsStable() {
        List<RelevanceSpread.Feature> features = spread(STEADY, true).features();

        RelevanceSpread.Feature first = features.get(0);
        assertThat(first.name()).isEqualTo("x0");
        assertThat(first.mean()).isCloseTo(0.7, within(1e-12));
        assertThat(first.sd()).isCloseTo(Math.sqrt(0.001 / 4), within(1e-12));
        // The jackknife's standard error is 4 / √5 times the folds' standard deviation.
        assertThat((first.high() - first.low()) / 2).isCloseTo(1.96 * first.sd() * 4 / Math.sqrt(5), within(1e-4));
        assertThat(first.worstRank()).isEqualTo(1);
        assertThat(features).extracting(RelevanceSpread.Feature::stable).containsExactly(true, false, false, false);
    }

    @Test
    void nothingIsStableInAModelThatGuesses() {
        assertThat(spread(STEADY, false).features()).noneMatch(RelevanceSpread.Feature::stable);
    }

    @Test
    void aFeatureThatIsFirstOnAverageButLastOnceIsNotStable() {
        double[][] folds = STEADY.clone();
        folds[4] = new double[] {0.05, 0.35, 0.3, 0.3};

        RelevanceSpread.Feature first = spread(folds, true).features().get(0);

        assertThat(first.name()).isEqualTo("x0");
        assertThat(first.worstRank()).isEqualTo(4);
        assertThat(first.stable()).isFalse();
    }

    @Test
    void aTinyLeadIsNotStableHoweverSteadyItIs() {
        double[] nearlyEven = {0.28, 0.24, 0.24, 0.24};

        assertThat(spread(new double[][] {nearlyEven, nearlyEven, nearlyEven}, true)
                        .features())
                .noneMatch(RelevanceSpread.Feature::stable);
    }

    private static RelevanceSpread spread(double[][] folds, boolean beatsChance) {
        List<Map<String, Double>> named = Arrays.stream(folds)
                .map(fold ->
                        IntStream.range(0, fold.length).boxed().collect(Collectors.toMap(j -> "x" + j, j -> fold[j])))
                .toList();
        return RelevanceSpread.of(named, folds.length, beatsChance);
    }
}
