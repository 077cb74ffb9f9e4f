package dev.ansatz.core.baseline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.learn.VectorClassifier;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.ExplanationContract;
import dev.ansatz.core.testing.Samples;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

class ExplanationTest {
    @Nested
    class OfLda extends ExplanationContract {
        @Override
        protected LdaModel fit(LabeledData data) {
            return Lda.defaults().withShrinkage(1e-14).fit(data);
        }

        @Override
        protected double margin(VectorClassifier model, double[] row, int winner, int rival) {
            return logOdds(model, row, winner, rival);
        }

        @Test
        void matchesACalculationByHand() {
            // Means (0, 0) and (4, 2), pooled covariance 4/3 I: the weights differ by (3, 1.5), and the middle is (2,
            // 1).
            LdaModel model = fit(Samples.csv("x,y,class\n-1,-1,a\n-1,1,a\n1,-1,a\n1,1,a\n3,1,b\n3,3,b\n5,1,b\n5,3,b\n")
                    .labeled("class"));

            assertThat(explain(model, Matrix.of(new double[] {4, -1}))
                            .contributions()
                            .row(0))
                    .containsExactly(new double[] {3 * 2, 1.5 * -2}, within(1e-9));
        }
    }

    @Nested
    class OfKnn extends ExplanationContract {
        private LabeledData stored = Samples.blobs(2, 1, 2, 0, 1);

        @Override
        protected KnnModel fit(LabeledData data) {
            stored = data;
            return Knn.defaults().fit(data);
        }

        /** Sorts all distances, and compares those at the rank at which the vote turns. */
        @Override
        protected double margin(VectorClassifier model, double[] row, int winner, int rival) {
            double[] scores = model.scores(row);
            int rank = (int) Math.round(5 * (scores[winner] + scores[rival])) / 2;
            return scores[winner] == scores[rival] ? 0 : distances(row, rival)[rank] - distances(row, winner)[rank];
        }

        private double[] distances(double[] row, int label) {
            int[] labels = stored.classIndices();
            return IntStream.range(0, labels.length)
                    .filter(other -> labels[other] == label)
                    .mapToDouble(other -> IntStream.range(0, row.length)
                            .mapToDouble(
                                    j -> Math.pow(row[j] - stored.features().get(other, j), 2))
                            .sum())
                    .sorted()
                    .toArray();
        }

        @Test
        void oneNeighbourSplitsTheDifferenceOfSquaredDistances() {
            KnnModel model = Knn.defaults()
                    .withK(1)
                    .fit(Samples.csv("x,y,class\n0,0,a\n-9,0,a\n4,2,b\n9,9,b\n").labeled("class"));

            assertThat(explain(model, Matrix.of(new double[] {1, 2}))
                            .contributions()
                            .row(0))
                    .containsExactly(new double[] {9 - 1, 0 - 4}, within(1e-9));
        }
    }
}
