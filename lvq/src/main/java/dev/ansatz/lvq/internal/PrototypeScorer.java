package dev.ansatz.lvq.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Span;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Factor;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.core.toolkit.prototype.Codebook;
import dev.ansatz.core.toolkit.prototype.Mixture;
import dev.ansatz.lvq.LvqModel;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalDouble;

/** Scores rows by their distances to labelled prototypes: class posteriors if there is a σ, and else margins. */
final class PrototypeScorer {
    private static final int BLOCK_ROWS = 256;

    private final Matrix rows;
    private final Codebook codebook;
    private final Optional<Matrix> omega;
    private final OptionalDouble sigma;
    private final Frame frame;
    private final Block points;
    private final double[] squaredNorms;
    private final double marginUnit;

    PrototypeScorer(Matrix rows, Codebook codebook, Optional<Matrix> omega, OptionalDouble sigma) {
        this.rows = rows;
        this.codebook = codebook;
        this.omega = omega;
        this.sigma = sigma;
        this.frame = Frame.of(rows);
        Block inFrame = frame.enter(rows.view());
        this.points = omega.map(matrix ->
                        Arithmetic.scalar().product(inFrame, matrix.view().transposed()))
                .orElse(inFrame);
        this.squaredNorms = Arithmetic.scalar().squaredNorms(points);
        this.marginUnit = meanDistanceToRival();
    }

    Matrix rows() {
        return rows;
    }

    Codebook codebook() {
        return codebook;
    }

    Optional<Matrix> omega() {
        return omega;
    }

    OptionalDouble sigma() {
        return sigma;
    }

    /** Returns each class's score for each row. */
    Matrix scores(Matrix data, Run run) {
        double operationsPerRow = new ParameterLayout(
                                rows.rows(),
                                rows.columns(),
                                omega.map(Matrix::rows).orElse(0))
                        .operationsPerRow()
                / 2;
        Arithmetic arithmetic = Arithmetic.forJob(operationsPerRow * data.rows());
        Optional<Factor> projection =
                omega.map(matrix -> arithmetic.factor(matrix.view().transposed()));
        Factor againstPoints = arithmetic.factor(points.transposed());
        Block scores = Block.zeros(data.rows(), codebook.classes());
        Span.forEach(run, data.rows(), operationsPerRow, span -> {
            for (int first = span.first(); first < span.end(); first += BLOCK_ROWS) {
                Block x = frame.enter(data.view().rowsFrom(first, Math.min(BLOCK_ROWS, span.end() - first)));
                Block z = projection
                        .map(factor -> factor.product(x, points.columns()))
                        .orElse(x);
                Frame.requireInReach(arithmetic.squaredNorms(z), first);
                scoreBlock(againstPoints.product(z, points.rows()), scores, first);
            }
        });
        return Matrix.wrap(scores);
    }

    private void scoreBlock(Block products, Block scores, int firstRow) {
        // d − |x|² for each prototype. Leaving |x|² out keeps the differences exact far from all prototypes.
        double[] offsets = new double[points.rows()];
        for (int row = 0; row < products.rows(); row++) {

            for (int k = 0; k < offsets.length; k++) {
                offsets[k] = squaredNorms[k] - 2 * products.get(row, k);
            }
            double[] ofRow = sigma.isPresent() ? posteriors(offsets) : margins(offsets);
            scores.setRow(firstRow + row, ofRow);
        }
    }

    private double[] posteriors(double[] offsets) {
        double width = Math.max(Double.MIN_NORMAL, 2 * Math.pow(sigma.orElseThrow() / frame.unit(), 2));
        return codebook.sumByClass(Mixture.ofAll(offsets, width).shares());
    }

    /**
     * Returns each class's margin as {@link LvqModel} defines it. Unlike GLVQ's μ it keeps growing beyond a prototype,
     * so it ranks rows.
     */
    private double[] margins(double[] offsets) {
        double[] nearest = new double[codebook.classes()];
        Arrays.fill(nearest, Double.POSITIVE_INFINITY);
        for (int k = 0; k < offsets.length; k++) {
            nearest[codebook.classOf()[k]] = Math.min(nearest[codebook.classOf()[k]], offsets[k]);
        }
        int winner = Block.of(nearest, 0, 1, nearest.length).smallestIn(0);
        double runnerUp = offsets[codebook.nearestRival(winner, offsets)];
        double[] margins = new double[nearest.length];
        for (int c = 0; c < margins.length; c++) {
            double rival = c == winner ? runnerUp : nearest[winner];
            margins[c] = (rival - nearest[c]) / marginUnit;
        }
        return margins;
    }

    /** Returns the mean squared distance from a prototype to the nearest of another class, or 1 if that is 0. */
    private double meanDistanceToRival() {
        double sum = 0;
        double[] distances = new double[points.rows()];
        for (int k = 0; k < distances.length; k++) {
            int own = k;
            Arrays.setAll(distances, l -> points.squaredDistance(own, points, l, Arithmetic.scalar()));
            sum += distances[codebook.nearestRival(codebook.classOf()[k], distances)];
        }
        return sum > 1e-100 ? sum / distances.length : 1;
    }
}
