package dev.ansatz.core.eval;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.learn.Task;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.learn.VectorClassifier;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.model.Calibration;
import dev.ansatz.core.model.DecisionRule;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.toolkit.ClassOrder;
import dev.ansatz.core.toolkit.Seeds;
import java.util.ArrayList;
import java.util.List;

/**
 * Fits a classifier on all rows, and again in folds to learn what its scores mean.
 *
 * @param trainer fits the classifier
 * @param folds makes the folds
 * @param rule how the pipeline answers
 */
record Calibrating(Trainer<Table, Pipeline> trainer, CrossValidation folds, DecisionRule rule)
        implements Trainer<Table, Pipeline> {
    /** The most training rows that are scored to find the scale of a model's scores. */
    private static final int SAMPLE = 2000;

    @Override
    public Pipeline fit(Table table, Run run) {
        Pipeline whole = trainer.fit(table, CrossValidation.part(run, "calibration", 0, 2));
        if (whole.task() != Task.CLASSIFICATION) {
            throw new DataException("option `calibrate` is for classifiers, and "
                    + whole.report().method() + " is none");
        }
        List<String> classes = whole.model(VectorClassifier.class).classes();
        Table screened = WrappedTrainer.screened(trainer, table);
        List<Calibration.HeldOut> heldOut = new ArrayList<>();
        Evaluation evaluation;
        try {
            evaluation = folds.within(screened)
                    .evaluate(
                            trainer,
                            screened,
                            CrossValidation.part(run, "calibration", 1, 2),
                            (parts, fitted, fold) -> heldOut.add(new Calibration.HeldOut(
                                    scoresIn(fitted.predict(sample(parts.train()), run), classes),
                                    scoresIn(fold.outputs(), classes),
                                    ClassOrder.indices(fold.labels(), classes))));
        } catch (DataException failure) {
            throw new DataException(
                    "to calibrate, the classifier is fitted again on parts of the rows, and there: "
                            + failure.getMessage(),
                    failure);
        }
        Calibration calibration =
                Calibration.fit(heldOut, scoresIn(whole.predict(sample(screened), run), classes), run);
        return whole.withCalibration(calibration)
                .withRule(rule)
                .withProvenance(whole.provenance().withRelevances(evaluation.relevances()));
    }

    private static Table sample(Table rows) {
        return rows.size() <= SAMPLE ? rows : rows.selectRows(Seeds.sample(rows.size(), SAMPLE, Seeds.stream(0, 0)));
    }

    /**
     * Returns a column for each class. One that a fold did not train on gets a share of 0, or else the lowest score.
     */
    private static Matrix scoresIn(Table outputs, List<String> classes) {
        List<Integer> places = classes.stream()
                .map(label -> outputs.names().indexOf("score_" + label))
                .toList();
        List<Column> present = places.stream()
                .filter(place -> place >= 0)
                .map(outputs.columns()::get)
                .toList();
        Matrix known = Matrix.of(
                outputs.size(), present.size(), (row, c) -> present.get(c).number(row));
        boolean shares = Calibration.areShares(known);
        return Matrix.of(outputs.size(), classes.size(), (row, c) -> {
            if (places.get(c) >= 0) {
                return outputs.columns().get(places.get(c)).number(row);
            }
            return shares ? 0 : known.get(row, known.view().smallestIn(row));
        });
    }
}
