package dev.ansatz.core.baseline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.ClassifierContract;
import dev.ansatz.core.testing.Samples;
import org.junit.jupiter.api.Test;

class LdaTest extends ClassifierContract {
    @Override
    protected Lda trainer() {
        return Lda.defaults();
    }

    @Test
    void posteriorsMatchACalculationByHand() {
        // Means 1 and 6, pooled variance (2 + 2) / (5 − 2), priors 0.4 and 0.6.
        LdaModel model = Lda.defaults()
                .withShrinkage(1e-14)
                .fit(Samples.csv("x,class\n0,a\n2,a\n5,b\n6,b\n7,b\n").labeled("class"));
        double oddsOfB = 1.5 * Math.exp((Math.pow(3 - 1, 2) - Math.pow(3 - 6, 2)) / (2 * 4 / 3.0));
        assertThat(model.scores(new double[] {3})[1]).isCloseTo(oddsOfB / (1 + oddsOfB), within(1e-12));
    }

    @Test
    void usesANoiseColumnToCancelCorrelatedNoise() {
        Matrix noise = Samples.normal(40_000, 2, 1);
        Matrix rows =
                Matrix.of(40_000, 2, (row, j) -> 10 * noise.get(row, 0) + (j == 0 ? row % 2 + noise.get(row, 1) : 0));
        Matrix weights = Lda.defaults()
                .fit(LabeledData.of(rows, Samples.blobs(40_000, 1, 2, 0, 1).labels()))
                .weights();
        // The log-odds are x1 − x2, up to a constant.
        assertThat(new double[] {weights.get(1, 0) - weights.get(0, 0), weights.get(1, 1) - weights.get(0, 1)})
                .containsExactly(new double[] {1, -1}, within(0.1));
    }

    @Test
    void moreFeaturesThanRowsStillGiveScoresThatRankNewRows() {
        LdaModel model = Lda.defaults().fit(Samples.blobs(30, 100, 2, 2, 1));

        double[] scores =
                model.scores(Samples.blobs(50, 100, 2, 2, 2).features()).column(1);

        assertThat(scores).doesNotHaveDuplicates();
    }
}
