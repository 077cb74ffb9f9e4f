package dev.ansatz.core.eval;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.Run;
import dev.ansatz.core.baseline.Knn;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.model.PipelineTrainer;
import dev.ansatz.core.testing.Samples;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** On labels that are pure noise, the nearest neighbour scores above chance only if the folds leak. */
class RelatedRowsTest {
    private static final int UNITS = 100;
    private static final int ROWS = 3 * UNITS;
    private static final Knn NEAREST = Knn.defaults().withK(1);
    private static final Matrix ORIGINALS = Samples.normal(UNITS, 4, 1);
    private static final List<String> COINS = new SplittableRandom(2)
            .ints(UNITS, 0, 2)
            .mapToObj(Integer::toString)
            .toList();
    private static final List<String> LABELS =
            IntStream.range(0, ROWS).mapToObj(row -> COINS.get(row % UNITS)).toList();

    @Test
    void copiesStayInOneFold() {
        LabeledData copies = thrice(0);

        assertThat(accuracy(Samples.table(copies))).isLessThan(0.65);
        assertThat(CrossValidation.defaults()
                        .evaluate(NEAREST, copies, Run.defaults())
                        .accuracy())
                .isLessThan(0.65);
    }

    @Test
    void replicatesWithOneIdStayInOneFold() {
        Table replicates = Samples.table(thrice(0.01));
        List<Column> columns = new ArrayList<>(replicates.columns());
        columns.add(Column.ofText(
                "who",
                IntStream.range(0, ROWS)
                        .mapToObj(row -> row == 7 ? "" : "P" + row % UNITS)
                        .toList()));

        assertThat(accuracy(replicates)).isGreaterThan(0.9);
        assertThat(accuracy(Table.of(columns).withRole("who", Role.ID))).isLessThan(0.65);
        assertThat(accuracy(Table.of(columns))).isLessThan(0.65);
        CrossValidation folds = CrossValidation.defaults();
        assertThat(folds.evaluate(folds.tuning(List.of(PipelineTrainer.of(NEAREST))), Table.of(columns), Run.defaults())
                        .accuracy())
                .isLessThan(0.65);
    }

    @Test
    void rowsThatAreEqualByChanceAreNoCopies() {
        SplittableRandom random = new SplittableRandom(3);
        Matrix answers = Matrix.of(ROWS, 3, (row, j) -> random.nextInt(4));

        assertThat(RelatedRows.of(answers, List.of(), 5).groups()).isEmpty();
    }

    private static double accuracy(Table table) {
        return CrossValidation.defaults()
                .evaluate(PipelineTrainer.of(NEAREST), table, Run.defaults())
                .accuracy();
    }

    private static LabeledData thrice(double jitter) {
        Matrix noise = Samples.normal(ROWS, 4, 4);
        return LabeledData.of(
                Matrix.of(ROWS, 4, (row, j) -> ORIGINALS.get(row % UNITS, j) + jitter * noise.get(row, j)), LABELS);
    }
}
