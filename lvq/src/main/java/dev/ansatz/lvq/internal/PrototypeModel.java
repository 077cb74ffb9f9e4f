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
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.core.toolkit.prototype.Codebook;
import dev.ansatz.core.toolkit.solve.TrainingData;
import dev.ansatz.lvq.LvqModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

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
        Matrices.requireUsable(rows, featureNames, true);
        return learned.scores(rows, run);
    }

    @Override
    public Explanations explain(Matrix rows, Run run) {
        Matrices.requireUsable(rows, featureNames, true);
        return Contributions.of(learned, prototypeNames(), prototypeLabels(), rows, run);
    }

    @Override
    public Matrix smallestChanges(Matrix rows, Moves moves, Run run) {
        Matrices.requireUsable(rows, featureNames, true);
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
        if (learned.metric() instanceof Metric.Diagonal diagonal) {
            int size = featureNames.size();
            return Optional.of(Matrix.of(size, size, (i, j) -> i == j ? diagonal.factors()[j] : 0));
        }
        return learned.metric().isLocal() ? Optional.empty() : Relevances.root(learned);
    }

    @Override
    public List<Matrix> localProjections() {
        Metric metric = learned.metric();
        return IntStream.range(0, metric.isLocal() ? prototypes().rows() : 0)
                .mapToObj(k -> metric.omegas().get(metric.indexOf(k)))
                .toList();
    }

    @Override
    public List<double[]> localRelevances() {
        return localProjections().stream().map(Relevances::diagonal).toList();
    }

    @Override
    public Optional<Matrix> relevanceMatrix() {
        return Relevances.matrix(
                learned, IntStream.range(0, featureNames.size()).toArray());
    }

    @Override
    public Optional<double[]> eigenvalues() {
        return Relevances.eigenvalues(learned);
    }

    @Override
    public boolean takesSparse() {
        return !learned.metric().isLocal();
    }

    @Override
    public boolean takesMissing() {
        return true;
    }

    @Override
    public Optional<double[]> relevances() {
        return Relevances.diagonal(learned);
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
        Matrices.requireUsable(data.features(), featureNames, true);
        int[] labels = ClassOrder.indices(data.labels(), classes);
        double error = 0;
        for (int row = 0; row < labels.length; row++) {
            if (labels[row] < 0) {
                throw new DataException("row " + (row + 1) + " has the class "
                        + Messages.quote(data.labels().get(row)) + ", which has no prototype");
            }
            double[] x = data.features().row(row);
            error += Arrays.stream(learned.membersOf(labels[row]))
                    .mapToDouble(k -> IntStream.range(0, x.length)
                            .filter(j -> !Double.isNaN(x[j]))
                            .mapToDouble(j -> Math.pow(x[j] - prototypes().get(k, j), 2))
                            .sum())
                    .min()
                    .orElseThrow();
        }
        return error;
    }

    @Override
    public String toString() {
        return Messages.count(prototypes().rows(), "prototype") + " of " + Messages.count(classes.size(), "class")
                + " in " + Messages.count(featureNames.size(), "feature");
    }
}
