package dev.ansatz.core.baseline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.ClassifierContract;
import dev.ansatz.core.testing.Samples;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class KnnTest extends ClassifierContract {
    @Override
    protected Knn trainer() {
        return Knn.defaults();
    }

    @Test
    void votesAsABruteForceSearchDoesEvenAmongTies() {
        SplittableRandom random = new SplittableRandom(1);
        LabeledData train = LabeledData.of(
                Matrix.of(2500, 4, (i, j) -> random.nextInt(7)),
                Samples.blobs(2500, 1, 3, 0, 1).labels());
        Matrix queries = Matrix.of(70, 4, (i, j) -> random.nextInt(7));
        Matrix scores = Knn.defaults().withK(7).fit(train).scores(queries);
        for (int query = 0; query < queries.rows(); query++) {
            double[] x = queries.row(query);
            double[] shares = new double[3];
            IntStream.range(0, train.size())
                    .boxed()
                    .sorted(Comparator.comparingDouble(row -> IntStream.range(0, 4)
                            .mapToDouble(j -> Math.pow(train.features().get(row, j) - x[j], 2))
                            .sum()))
                    .limit(7)
                    .forEach(row -> shares[row % 3] += 1 / 7.0);
            assertThat(scores.row(query)).containsExactly(shares, within(1e-12));
        }
    }

    /** Single precision cannot tell these rows apart. */
    @Test
    void findsTheNearestRowOfTinyClustersFarApart() {
        Matrix rows = Matrix.of(400, 5, (i, j) -> i / 200 * 1e6 + 1e-3 * (i % 200));
        LabeledData train = LabeledData.of(rows, Samples.blobs(400, 1, 3, 0, 1).labels());
        Matrix queries = Matrix.of(400, 5, (i, j) -> rows.get(i, j) + 2e-4);
        List<String> answers = Knn.defaults().withK(1).fit(train).predict(queries);
        assertThat(answers).isEqualTo(train.labels());
    }
}
