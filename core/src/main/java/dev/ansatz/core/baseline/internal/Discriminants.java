package dev.ansatz.core.baseline.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.baseline.LdaModel;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.learn.Explanations;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Span;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Covariance;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.core.toolkit.math.Margins;
import dev.ansatz.core.toolkit.math.Matrices;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.LinearSolverFactory_DDRM;

/**
 * The one implementation of {@link LdaModel}: the softmax of weights·(x − mean) + intercepts.
 *
 * @param featureNames the features
 * @param classes the classes
 * @param mean the mean training row
 * @param classMeans the mean row of each class; model files of format 1 lack them
 * @param weights a row for each class
 * @param intercepts one for each class
 * @param report the options
 */
public record Discriminants(
        List<String> featureNames,
        List<String> classes,
        double[] mean,
        Optional<Matrix> classMeans,
        Matrix weights,
        double[] intercepts,
        FitReport report)
        implements LdaModel {
    /** The most distances between two means at which a boundary counts. Beyond, they differ by rounding alone. */
    private static final double FARTHEST_BOUNDARY = 1e15;

    /** The largest log-odds at a class's mean if the covariance is singular. */
    private static final double MOST_LOG_ODDS = 20;

    /** Without any spread within the classes, this share of the total variance stands in. */
    static final double LEAST_VARIANCE = 1e-12;

    /** Fits in the data's frame, where the total variance is 1. */
    public static Discriminants fit(LabeledData data, double shrinkage, FitReport report, Run run) {
        Frame frame = Frame.of(data.features());
        Block rows = frame.enter(data.features().view());
        int[] labels = data.classIndices();
        int[] counts = classSizes(data);

        Arithmetic arithmetic = Arithmetic.scalar();
        Block means = Block.zeros(counts.length, rows.columns());
        for (int row = 0; row < labels.length; row++) {
            means.addToRow(labels[row], 1.0 / counts[labels[row]], rows, row, arithmetic);
        }
        for (int row = 0; row < labels.length; row++) {
            rows.addToRow(row, -1, means, labels[row], arithmetic);
        }
        return of(data, frame, means, solve(pooledCovariance(rows, counts.length, shrinkage, run), means), report);
    }

    static int[] classSizes(LabeledData data) {
        return data.rowsByClass().stream().mapToInt(members -> members.length).toArray();
    }

    /** Returns the model for the class means μ and the rows Σ⁻¹μ, both in the frame. */
    static Discriminants of(LabeledData data, Frame frame, Block means, Block solved, FitReport report) {
        Arithmetic arithmetic = Arithmetic.scalar();
        int[] counts = classSizes(data);
        double[] intercepts = new double[counts.length];
        Arrays.setAll(
                intercepts, c -> Math.log((double) counts[c] / data.size()) - solved.dot(c, means, c, arithmetic) / 2);
        // With too few rows, the classes separate along a direction in which none varies. The log-odds then grow with
        // 1 / shrinkage, every posterior rounds to 0 or 1, and the rows cannot be ranked.
        boolean singular = data.size() - counts.length < means.columns();
        double temperature = singular ? Math.max(1, largestLogOdds(solved, intercepts, means) / MOST_LOG_ODDS) : 1;
        Arrays.setAll(intercepts, c -> intercepts[c] / temperature);
        Matrix weights =
                Matrix.of(solved.rows(), solved.columns(), (c, j) -> solved.get(c, j) / frame.unit() / temperature);
        return new Discriminants(
                data.space().names(),
                data.classes(),
                frame.origin(),
                Optional.of(frame.leave(means)),
                weights,
                intercepts,
                report);
    }

    @Override
    public boolean takesSparse() {
        return true;
    }

    @Override
    public Matrix scores(Matrix rows, Run run) {
        Block logits = logits(rows, run);
        Arithmetic.scalar().softmax(logits);
        return Matrix.wrap(logits);
    }

    @Override
    public Explanations explain(Matrix rows, Run run) {
        Block logits = logits(rows, run);
        Block contributions = Block.zeros(rows.rows(), rows.columns());
        Block references = Block.zeros(rows.rows(), rows.columns());
        int[] rivals = new int[rows.rows()];
        Span.forEach(run, rows.rows(), 20.0 * rows.columns(), span -> {
            Map<Long, double[]> boundaryPoints = new HashMap<>();
            Block given = rows.view();
            Block slopes = weights.view();
            for (int row = span.first(); row < span.end(); row++) {
                int winner = logits.largestIn(row);
                int rival = Margins.rivalIn(logits, row, winner);
                double[] reference = boundaryPoints.computeIfAbsent(
                        (long) winner * classes.size() + rival, pair -> boundaryPoint(winner, rival));
                for (int j = 0; j < reference.length; j++) {
                    contributions.set(
                            row,
                            j,
                            (slopes.get(winner, j) - slopes.get(rival, j)) * (given.get(row, j) - reference[j]));
                }
                Margins.complete(contributions, row, logits.get(row, winner) - logits.get(row, rival));
                references.setRow(row, reference);
                rivals[row] = rival;
            }
        });
        return new Explanations(
                Matrix.wrap(contributions),
                Optional.of(Matrix.wrap(references)),
                List.of(Explanations.detail(Explanations.RIVAL, classes, rivals)));
    }

    private Block logits(Matrix rows, Run run) {
        Matrices.requireUsable(rows, featureNames);
        Matrix linear = Matrices.centredTimes(rows, mean, weights.transposed(), run);
        Block logits = Block.zeros(rows.rows(), intercepts.length);
        Arrays.setAll(
                logits.values(),
                i -> linear.get(i / intercepts.length, i % intercepts.length) + intercepts[i % intercepts.length]);
        Frame.requireInReach(Arithmetic.scalar().squaredNorms(logits), 0);
        return logits;
    }

    /**
     * Returns where the line through two classes' means crosses their boundary. Without the means, it is the point of
     * the boundary that is nearest to the mean row. Classes with the same mean have no boundary, and give that mean.
     */
    private double[] boundaryPoint(int one, int other) {
        double[] start = classMeans.map(means -> means.row(other)).orElse(mean);
        Matrix ends = classMeans.orElse(weights);
        double logOdds = intercepts[one] - intercepts[other];
        double slope = 0;
        for (int j = 0; j < mean.length; j++) {
            double weight = weights.get(one, j) - weights.get(other, j);
            logOdds += weight * (start[j] - mean[j]);
            slope += weight * (ends.get(one, j) - ends.get(other, j));
        }
        double step = Math.abs(logOdds) < FARTHEST_BOUNDARY * slope ? -logOdds / slope : 0;
        return IntStream.range(0, mean.length)
                .mapToDouble(j -> start[j] + step * (ends.get(one, j) - ends.get(other, j)))
                .toArray();
    }

    private static Block pooledCovariance(Block residuals, int classes, double shrinkage, Run run) {
        Block covariance = Covariance.scatter(residuals, run);
        int degreesOfFreedom = Math.max(1, residuals.rows() - classes);
        Arrays.setAll(covariance.values(), i -> covariance.values()[i] / degreesOfFreedom);
        int dimension = covariance.rows();
        double trace = Math.max(
                LEAST_VARIANCE,
                IntStream.range(0, dimension)
                        .mapToDouble(j -> covariance.get(j, j))
                        .sum());
        IntStream.range(0, dimension).forEach(j -> covariance.add(j, j, shrinkage * trace / dimension));
        return covariance;
    }

    /** Returns the largest lead that a class has over another at its own mean. */
    private static double largestLogOdds(Block weights, double[] intercepts, Block means) {
        Block products = Arithmetic.scalar().product(means, weights.transposed());
        double largest = 0;
        for (int own = 0; own < intercepts.length; own++) {
            for (int other = 0; other < intercepts.length; other++) {
                double lead = products.get(own, own) + intercepts[own] - products.get(own, other) - intercepts[other];
                largest = Math.max(largest, lead);
            }
        }
        return largest;
    }

    /** Returns Σ⁻¹μ for each row μ. */
    private static Block solve(Block covariance, Block means) {
        int dimension = covariance.rows();
        var solver = LinearSolverFactory_DDRM.chol(dimension);
        if (!solver.setA(DMatrixRMaj.wrap(dimension, dimension, covariance.values()))) {
            throw new DataException("the pooled covariance is singular; raise the shrinkage");
        }
        DMatrixRMaj solution = new DMatrixRMaj(dimension, means.rows());
        solver.solve(
                DMatrixRMaj.wrap(
                        dimension, means.rows(), means.transposed().copy().values()),
                solution);
        return Block.of(solution.data, 0, dimension, means.rows()).transposed().copy();
    }
}
