package dev.ansatz.core.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ansatz.core.CancelledException;
import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.learn.SequenceModel;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.learn.VectorModel;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Parallel;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * What every trainer of rows must do. Extend it once for each trainer.
 *
 * @param <D> the data that the trainer takes
 */
public abstract class TrainerContract<D> {
    private static final LabeledData SMALL = Samples.blobs(60, 4, 3, 4, 1);

    /** Data that a trainer must learn from, unless {@link #refusals} says that it cannot. */
    public enum HardCase {
        ONE_ROW(SMALL.selectRows(0)),
        EQUAL_ROWS(changed((row, column) -> 7)),
        TINY_VALUES(changed((row, column) -> 1e-150 * SMALL.features().get(row, column))),
        HUGE_VALUES(changed((row, column) -> 1e150 * SMALL.features().get(row, column))),
        FAR_FROM_THE_ORIGIN(changed((row, column) -> 1e9 + SMALL.features().get(row, column))),
        REPEATED_ROWS(SMALL.selectRows(
                IntStream.range(0, SMALL.size()).map(row -> row % 6).toArray())),
        CLASS_OF_ONE_ROW(SMALL.selectRows(IntStream.range(0, SMALL.size())
                .filter(row -> row == 0 || row % 3 != 0)
                .toArray()));

        private final LabeledData rows;

        HardCase(LabeledData rows) {
            this.rows = rows;
        }
    }

    /** Returns the cases that the method cannot learn from, each with words that its message must have. */
    protected Map<HardCase, String> refusals() {
        return Map.of();
    }

    /** Returns the trainer, with options that make it use its random numbers. */
    protected abstract Trainer<D, ? extends VectorModel> trainer();

    /** Returns the rows in the form that the trainer takes. */
    protected abstract D data(LabeledData rows);

    protected final VectorModel fit(LabeledData rows) {
        return trainer().fit(data(rows));
    }

    /** Returns how many rows it takes to be cut into several partitions. */
    protected int manyRows() {
        return 6000;
    }

    @Test
    void refusesEmptyData() {
        assertThatThrownBy(() -> fit(SMALL.selectRows()))
                .isInstanceOf(DataException.class)
                .hasMessageContaining("no rows");
    }

    @Test
    void refusesNanWithItsPlace() {
        assertThatThrownBy(() -> fit(changed((row, column) -> row == 4 && column == 2 ? Double.NaN : 1)))
                .isInstanceOf(DataException.class)
                .hasMessageContaining("row 5, column 'x3'");
        VectorModel model = fit(SMALL);
        boolean inSteps = model instanceof SequenceModel;
        double broken = inSteps || model.takesMissing() ? Double.POSITIVE_INFINITY : Double.NaN;
        assertThatThrownBy(() -> outputs(model, Matrix.of(new double[] {0, broken, 0, 0})))
                .isInstanceOf(DataException.class)
                .hasMessageContaining(inSteps ? "step 1" : "row 1, column 'x2'");
    }

    @Test
    void copesWithConstantAndRepeatedColumns() {
        assertFinite(changed((row, column) -> column == 3 ? 5 : SMALL.features().get(row, column % 2)));
    }

    @Test
    void copesWithMoreColumnsThanRows() {
        assertFinite(Samples.blobs(12, 40, 3, 4, 2));
    }

    @Test
    void refusesRowsOfTheWrongWidthOrSeriesThatAreTooShort() {
        VectorModel model = fit(SMALL);
        assertThatThrownBy(() -> outputs(model, Matrix.of(new double[model.takesSeries() ? 1 : 3])))
                .isInstanceOf(DataException.class)
                .hasMessageContaining(model.takesSeries() ? "row 1 has 1 step" : "3 values each, but 4 are expected");
    }

    @Test
    void learnsDespiteAMissingValueOrElseRefusesIt() {
        Matrix incomplete = Matrix.of(
                SMALL.size(),
                4,
                (row, j) -> row == 4 && j == 3 ? Double.NaN : SMALL.features().get(row, j));
        LabeledData rows =
                UnlabeledData.ofRowsWithMissing(incomplete, SMALL.space()).withLabels(SMALL.labels());
        VectorModel complete = fit(SMALL);
        if (complete.takesMissing() || complete instanceof SequenceModel) {
            assertFinite(rows);
        } else {
            assertThatThrownBy(() -> fit(rows))
                    .isInstanceOf(DataException.class)
                    .hasMessageContaining("missing value");
        }
    }

    @ParameterizedTest
    @EnumSource
    void givesAFiniteModelUnlessItDeclaresARefusal(HardCase hard) {
        String reason = refusals().get(hard);
        if (reason == null) {
            assertFinite(hard.rows);
        } else {
            assertThatThrownBy(() -> fit(hard.rows))
                    .isInstanceOf(DataException.class)
                    .hasMessageContaining(reason);
        }
    }

    @Test
    void leavesTheCallersDataUntouched() {
        double[][] rows = SMALL.features().toArray();
        LabeledData data = LabeledData.of(Matrix.of(rows), SMALL.labels());
        outputs(fit(data), data.features());
        assertThat(rows).isDeepEqualTo(SMALL.features().toArray());
        assertThat(data.features()).isEqualTo(SMALL.features());
    }

    @Test
    void givesTheSameFileOnOneAndFourThreads() {
        D data = data(Samples.blobs(manyRows(), 40, 3, 2, 3));
        String single = Samples.saved(trainer().fit(data, Run.defaults().withThreads(1)));
        assertThat(Samples.saved(trainer().fit(data, Run.defaults().withThreads(4))))
                .isEqualTo(single);
    }

    @Test
    void givesEachOfManyFitsAtOnceWhatItGivesAlone() {
        IntFunction<String> fitting = seed -> Samples.saved(fit(Samples.blobs(60, 4, 3, 4, seed)));
        List<String> alone = IntStream.range(0, 16).mapToObj(fitting).toList();
        assertThat(Parallel.map(Run.defaults().withThreads(16), 16, fitting)).isEqualTo(alone);
    }

    @Test
    void predictsExactlyTheSameAfterSavingAndLoading() {
        VectorModel model = fit(SMALL);
        String file = Samples.saved(model);
        VectorModel loaded = Samples.loaded(file, VectorModel.class);
        Matrix fresh = Samples.normal(30, 4, 9);
        assertThat(outputs(loaded, fresh)).isEqualTo(outputs(model, fresh));
        assertThat(Samples.saved(loaded)).isEqualTo(file);
    }

    @Test
    void stopsWhenCancelled() {
        assertThatThrownBy(() -> trainer().fit(data(SMALL), Run.defaults().withCancellation(() -> true)))
                .isInstanceOf(CancelledException.class);
    }

    @Test
    void printsNothing() {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        PrintStream out = System.out;
        PrintStream err = System.err;
        try {
            System.setOut(new PrintStream(printed));
            System.setErr(new PrintStream(printed));
            fit(SMALL);
        } finally {
            System.setOut(out);
            System.setErr(err);
        }
        assertThat(printed.toString(UTF_8)).isEmpty();
    }

    private void assertFinite(LabeledData rows) {
        VectorModel model = Samples.loaded(Samples.saved(fit(rows)), VectorModel.class);
        assertThat(outputs(model, rows.features()))
                .allSatisfy(column -> assertThat(column).doesNotContain("", "Infinity", "-Infinity"));
    }

    private static LabeledData changed(Matrix.Entries entries) {
        return LabeledData.of(Matrix.of(SMALL.size(), 4, entries), SMALL.labels());
    }

    private static List<List<String>> outputs(VectorModel model, Matrix rows) {
        return model.outputs(rows, Run.defaults()).columns().stream()
                .map(Column::texts)
                .toList();
    }
}
