package dev.ansatz.lvq.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.learn.CounterfactualClassifier.Moves;
import dev.ansatz.core.learn.Explanations;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.ClassOrder;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Distances;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.core.toolkit.prototype.Codebook;
import dev.ansatz.core.toolkit.solve.TrainingData;
import dev.ansatz.lvq.LvqModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * The one implementation of {@link LvqModel}.
 *
 * @param featureNames the features
 * @param classes the classes
 * @param learned the prototypes and their distance
 * @param dataSummary what figures show of the training data; a model built by hand has none
 * @param report how the fit went
 */
public record PrototypeModel(
        List<String> featureNames,
        List<String> classes,
        PrototypeScorer learned,
        Optional<DataSummary> dataSummary,
        FitReport report)
        implements LvqModel {
    /** Returns a model with the given rows as prototypes. */
    public static PrototypeModel byHand(LabeledData rows) {
        TrainingData.requireClasses(rows);
        Codebook codebook = new Codebook(rows.classIndices(), rows.classes().size());
        PrototypeScorer prototypes =
                new PrototypeScorer(rows.features(), codebook, new Metric.Euclidean(), OptionalDouble.empty());
        return new PrototypeModel(
                rows.space().names(), rows.classes(), prototypes, Optional.empty(), FitReport.notFitted());
    }

    @Override
    public Matrix scores(Matrix rows, Run run) {
        Matrices.requireUsable(rows, featureNames);
        return learned.scores(rows, run);
    }

    @Override
    public Explanations explain(Matrix rows, Run run) {
        Matrices.requireUsable(rows, featureNames);
        return Contributions.of(learned, prototypeNames(), rows, run);
    }

    @Override
    public Matrix smallestChanges(Matrix rows, Moves moves, Run run) {
        Matrices.requireUsable(rows, featureNames);
        return SmallestChanges.of(learned, rows, moves, run);
    }

    @Override
    public List<String> prototypeNames() {
        int[] classOf = learned.codebook().classOf();
        int[] seen = new int[classes.size()];
        List<String> names = new ArrayList<>();
        for (int label : classOf) {
            seen[label]++;
            names.add(classes.get(label) + (learned.membersOf(label).length == 1 ? "" : " #" + seen[label]));
        }
        return Names.distinct(names, renamed -> {});
    }

    @Override
    public Matrix prototypes() {
        return learned.rows();
    }

    @Override
    public List<String> prototypeLabels() {
        return Arrays.stream(learned.codebook().classOf())
                .mapToObj(classes::get)
                .toList();
    }

    @Override
    public Optional<Matrix> projection() {
        return learned.metric().omegas().stream().findFirst();
    }

    @Override
    public Optional<double[]> relevances() {
        return projection()
                .map(omega ->
                        Arithmetic.scalar().squaredNorms(omega.transposed().view()));
    }

    @Override
    public OptionalDouble sigma() {
        return learned.sigma();
    }

    @Override
    public double[] posteriors(double[] row) {
        if (sigma().isEmpty()) {
            throw new UnsupportedOperationException(
                    "only Rslvq and ConstrainedRslvq give posteriors; this model has scores");
        }
        return scores(row);
    }

    @Override
    public double quantizationError(LabeledData data) {
        Matrices.requireUsable(data.features(), featureNames);
        int[] labels = ClassOrder.indices(data.labels(), classes);
        Frame frame = new Frame(Matrices.meanRow(prototypes().view()), 1);
        Distances toPrototypes =
                new Distances(Arithmetic.scalar(), frame.enter(prototypes().view()));
        double error = 0;
        for (int row = 0; row < labels.length; row++) {
            if (labels[row] < 0) {
                throw new DataException("row " + (row + 1) + " has the class "
                        + Messages.quote(data.labels().get(row)) + ", which has no prototype");
            }
            double[] distances = toPrototypes
                    .of(frame.enter(data.features().view().rowsFrom(row, 1)))
                    .values();
            error += distances[learned.codebook().nearestOf(labels[row], distances)];
        }
        return error;
    }

    @Override
    public String toString() {
        return Messages.count(prototypes().rows(), "prototype") + " of " + Messages.count(classes.size(), "class")
                + " in " + Messages.count(featureNames.size(), "feature");
    }
}
