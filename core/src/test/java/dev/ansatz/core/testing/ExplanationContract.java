package dev.ansatz.core.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.learn.Explainable;
import dev.ansatz.core.learn.Explanations;
import dev.ansatz.core.learn.VectorClassifier;
import dev.ansatz.core.learn.VectorModel;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Margins;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the explanations of every classifier of rows must do. */
public abstract class ExplanationContract {
    protected abstract VectorClassifier fit(LabeledData data);

    /** Returns a row's margin by the model's definition. By default it is the difference of the two scores. */
    protected double margin(VectorClassifier model, double[] row, int winner, int rival) {
        return model.scores(row)[winner] - model.scores(row)[rival];
    }

    /** Returns the log-odds of the winner over the rival, for a model whose scores are probabilities. */
    protected static double logOdds(VectorClassifier model, double[] row, int winner, int rival) {
        return Math.log(model.scores(row)[winner] / model.scores(row)[rival]);
    }

    /** Explains rows with a model that can. */
    public static Explanations explain(VectorModel model, Matrix rows) {
        return ((Explainable) model).explain(rows, Run.defaults());
    }

    /** Returns the texts of a detail. */
    public static List<String> detail(Explanations why, String name) {
        return Table.of(why.details()).column(name).texts();
    }

    /** Returns the share of the rows whose largest contribution is that of a feature. */
    public static double shareLedBy(int feature, Explanations why) {
        Block parts = why.contributions().view();
        return (double) IntStream.range(0, parts.rows())
                        .filter(row -> parts.largestIn(row) == feature)
                        .count()
                / parts.rows();
    }

    @ParameterizedTest
    @CsvSource({"1, 2, 3", "2, 3, 5", "3, 4, 9"})
    void contributionsAddUpToTheMarginOverTheSecondBestClass(long seed, int classes, int features) {
        VectorClassifier model = fit(Samples.blobs(160, features, classes, 2, seed));
        Matrix rows = Samples.blobs(70, features, classes, 2, -seed).features();

        Explanations why = explain(model, rows);

        boolean named = why.details().stream().anyMatch(detail -> detail.name().equals(Explanations.RIVAL));
        for (int row = 0; row < rows.rows(); row++) {
            double[] scores = model.scores(rows.row(row));
            int winner = model.classes().indexOf(model.predict(rows.row(row)));
            int second = Margins.rivalIn(Matrix.of(scores).view(), 0, winner);
            int rival = named
                    ? model.classes().indexOf(detail(why, Explanations.RIVAL).get(row))
                    : second;
            assertThat(rival).isNotEqualTo(winner);
            assertThat(scores[rival]).isCloseTo(scores[second], within(1e-12));
            assertThat(Arrays.stream(why.contributions().row(row)).sum())
                    .isCloseTo(margin(model, rows.row(row), winner, rival), within(1e-7));
        }
    }

    @Test
    void theOneFeatureThatTellsTheClassesApartLeads() {
        assertThat(shareLedBy(2, explain(fit(planted(300, 1)), planted(200, 2).features())))
                .isGreaterThan(0.85);
    }

    @Test
    void aRowIsExplainedAlikeAloneAndByASavedModel() {
        VectorClassifier model = fit(Samples.blobs(120, 4, 3, 2, 1));
        VectorClassifier loaded = Samples.loaded(Samples.saved(model), VectorClassifier.class);
        Matrix rows = Samples.normal(5000, 4, 2);

        Matrix parts = explain(model, rows).contributions();

        for (int row : new int[] {0, 777, 4999}) {
            assertThat(explain(loaded, rows.selectRows(row)).contributions().row(0))
                    .containsExactly(parts.row(row), within(1e-7));
        }
    }

    @Test
    void aRemoteRowHasFiniteContributionsAndAWrongWidthIsRefused() {
        VectorClassifier model = fit(Samples.blobs(120, 4, 3, 6, 1));

        assertThat(Samples.flat(explain(model, Matrix.of(new double[] {1e6, 0, -1e5, 3}))
                        .contributions()))
                .matches(parts -> Arrays.stream(parts).allMatch(Double::isFinite));
        assertThatThrownBy(() -> explain(model, Samples.normal(1, 3, 1))).isInstanceOf(DataException.class);
    }

    /** Returns two classes that are five standard deviations apart in the third of six features. */
    private static LabeledData planted(int rows, long seed) {
        Matrix noise = Samples.normal(rows, 6, seed);
        return LabeledData.of(
                Matrix.of(rows, 6, (row, j) -> noise.get(row, j) + (j == 2 ? 5 * (row % 2) : 0)),
                Samples.blobs(rows, 1, 2, 0, seed).labels());
    }

    /** Integrates a function's central differences along the line between two points, by the midpoint rule. */
    public static double[] integratedGradients(ToDoubleFunction<double[]> function, double[] from, double[] to) {
        int steps = 40;
        double[] parts = new double[from.length];
        for (int step = 0; step < steps; step++) {
            double share = (step + 0.5) / steps;
            for (int j = 0; j < from.length; j++) {
                double[] point = IntStream.range(0, from.length)
                        .mapToDouble(i -> from[i] + share * (to[i] - from[i]))
                        .toArray();
                point[j] += 1e-5;
                double above = function.applyAsDouble(point);
                point[j] -= 2e-5;
                parts[j] += (above - function.applyAsDouble(point)) / 2e-5 * (to[j] - from[j]) / steps;
            }
        }
        return parts;
    }
}
