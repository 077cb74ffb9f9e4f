package dev.ansatz.transfer.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Distances;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Turns the vote of the source rows into the probability that a label is right. That is the class's share of the vote,
 * times the probability that the map has put that class in the right place.
 *
 * @param width a row's vote is <i>exp(−d² / (width · (d₁² + e)))</i>, with d its distance, d₁ the nearest row's and e
 *     the mismatch
 * @param agreement for each class, the share of its target rows that the competing maps also give it
 */
record Calibration(double width, double[] agreement) {
    private static final int HELD_OUT = 500;
    private static final int WIDTHS = 20;

    /**
     * The floor of a class's share in the likelihood, so that one mislabelled source row cannot determine the width.
     */
    private static final double LEAST_SHARE = 0.01;

    /**
     * A width, and how well the source predicts its own labels with it.
     *
     * @param width see {@link Calibration}
     * @param meanShare the mean share of the vote that a held-out row's own class gets
     * @param logLikelihood the mean logarithm of that share
     */
    record HeldOut(double width, double meanShare, double logLikelihood) {}

    /** Returns the width under which source rows, each left out with its copies, best predict their own labels. */
    static HeldOut leaveOneOut(Matrix source, int[] classes, Run run) {
        Arithmetic arithmetic = Arithmetic.forJob(20.0 * WIDTHS * HELD_OUT * source.rows());
        int[] held = Seeds.sample(source.rows(), HELD_OUT, Seeds.stream(0, 0));
        Distances toSource = new Distances(arithmetic, source.view());
        List<Double> nearest =
                Parallel.map(run, held.length, i -> smallest(distancesToOthers(toSource, source, held[i])));
        double spacing =
                nearest.stream().mapToDouble(square -> square).average().orElseThrow();
        double[] widths = IntStream.range(0, WIDTHS)
                .mapToDouble(step -> Math.pow(2, step) / source.columns())
                .toArray();
        int count = Arrays.stream(classes).max().orElseThrow() + 1;
        List<double[]> shares = Parallel.map(run, held.length, i -> {
            double[] squares = distancesToOthers(toSource, source, held[i]);
            return Arrays.stream(widths)
                    .map(width -> votes(squares.clone(), width, spacing, classes, count, arithmetic)[classes[held[i]]])
                    .toArray();
        });
        return IntStream.range(0, WIDTHS)
                .mapToObj(w -> new HeldOut(
                        widths[w],
                        shares.stream().mapToDouble(row -> row[w]).average().orElseThrow(),
                        shares.stream()
                                .mapToDouble(row -> Math.log(LEAST_SHARE / count + row[w]))
                                .average()
                                .orElseThrow()))
                .reduce((best, next) -> next.logLikelihood() > best.logLikelihood() ? next : best)
                .orElseThrow();
    }

    /** Returns each class's share of the vote, from the squared distances to the source rows, which it overwrites. */
    static double[] votes(
            double[] squares, double width, double mismatch, int[] classes, int count, Arithmetic arithmetic) {
        double nearest = smallest(squares);
        Arrays.setAll(squares, row -> squares[row] - nearest);
        arithmetic.exp(-1 / (width * (Math.max(0, nearest) + mismatch)), squares, 0, squares.length);
        double[] sums = new double[count];
        for (int row = 0; row < squares.length; row++) {
            sums[classes[row]] += squares[row];
        }
        double total = Arrays.stream(sums).sum();
        return Arrays.stream(sums).map(sum -> sum / total).toArray();
    }

    /**
     * Returns for each class how much of its vote it keeps under another map, among the rows that it wins.
     *
     * @param own a row for each target row, with the shares of the classes under the fitted map
     * @param alternative the same under the other map
     */
    static double[] agreement(Matrix own, Matrix alternative) {
        Block shares = own.view();
        double[] kept = new double[own.columns()];
        double[] all = new double[own.columns()];
        for (int row = 0; row < own.rows(); row++) {
            int winner = shares.largestIn(row);
            kept[winner] += Math.min(own.get(row, winner), alternative.get(row, winner));
            all[winner] += own.get(row, winner);
        }
        return IntStream.range(0, all.length)
                .mapToDouble(label -> all[label] == 0 ? 0 : kept[label] / all[label])
                .toArray();
    }

    /**
     * Returns the squared distances from one source row to all, with a huge value for the row itself and its
     * duplicates.
     */
    private static double[] distancesToOthers(Distances toSource, Matrix source, int row) {
        double[] squares = toSource.of(source.view().rowsFrom(row, 1)).copy().values();
        Arrays.setAll(squares, other -> squares[other] < 1e-12 ? 1e100 : squares[other]);
        return squares;
    }

    private static double smallest(double[] values) {
        return Arrays.stream(values).min().orElseThrow();
    }
}
