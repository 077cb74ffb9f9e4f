package dev.ansatz.core.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.eval.ConfusionMatrix;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.learn.VectorClassifier;
import dev.ansatz.core.linalg.Matrix;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What every trainer of a classifier must do besides. */
public abstract class ClassifierContract extends TrainerContract<LabeledData> {
    private static final LabeledData TRAIN = Samples.blobs(150, 4, 3, 6, 1);
    private static final LabeledData TEST = Samples.blobs(90, 4, 3, 6, 2);

    @Override
    protected abstract Trainer<LabeledData, ? extends VectorClassifier> trainer();

    @Override
    protected final LabeledData data(LabeledData rows) {
        return rows;
    }

    @Override
    protected Map<HardCase, String> refusals() {
        return Map.of(HardCase.ONE_ROW, "a classifier needs at least two");
    }

    @Test
    void refusesASingleClass() {
        assertThatThrownBy(() -> fit(TRAIN.selectRows(0, 3, 6, 9)))
                .isInstanceOf(DataException.class)
                .hasMessageContaining("class 'a'");
    }

    @Test
    void learnsClassesThatAreFarApart() {
        assertThat(ConfusionMatrix.of(TEST.labels(), trainer().fit(TRAIN).predict(TEST.features()))
                        .accuracy())
                .isGreaterThan(0.95);
    }

    @Test
    void predictsOneRowAsItDoesMany() {
        VectorClassifier model = trainer().fit(TRAIN);
        Matrix scores = model.scores(TEST.features());
        List<String> labels = model.predict(TEST.features());
        for (int row = 0; row < TEST.size(); row++) {
            assertThat(model.scores(TEST.features().row(row))).containsExactly(scores.row(row), within(1e-12));
            assertThat(model.predict(TEST.features().row(row))).isEqualTo(labels.get(row));
        }
    }

    @ParameterizedTest
    @CsvSource({"1e-150, 0", "1e150, 0", "1, 1e9"})
    void predictsTheSameAtAnyScaleAndShift(double factor, double shift) {
        UnaryOperator<Matrix> move = rows -> Matrix.of(rows.rows(), 4, (row, j) -> factor * rows.get(row, j) + shift);
        VectorClassifier moved = trainer().fit(LabeledData.of(move.apply(TRAIN.features()), TRAIN.labels()));
        assertThat(moved.predict(move.apply(TEST.features())))
                .isEqualTo(trainer().fit(TRAIN).predict(TEST.features()));
    }
}
