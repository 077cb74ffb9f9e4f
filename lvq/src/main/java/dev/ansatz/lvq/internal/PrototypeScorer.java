package dev.ansatz.lvq.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.core.toolkit.math.FramedRows;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.core.toolkit.prototype.Codebook;
import dev.ansatz.core.toolkit.prototype.Mixture;
import dev.ansatz.lvq.LvqModel;
import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** Scores rows by their distances to labelled prototypes: class posteriors if there is a σ, and else margins. */
final class PrototypeScorer {
    private final Matrix rows;
    private final Codebook codebook;
    private final OptionalDouble sigma;
    private final PrototypeDistances distances;
    private final int[][] members;
    private final double unit;

    PrototypeScorer(Matrix rows, Codebook codebook, Metric metric, OptionalDouble sigma) {
        this.rows = rows;
        this.codebook = codebook;
        this.sigma = sigma;
        this.distances = new PrototypeDistances(rows, metric);
        this.members = IntStream.range(0, codebook.classes())
                .mapToObj(c -> IntStream.range(0, codebook.size())
                        .filter(k -> codebook.classOf()[k] == c)
                        .toArray())
                .toArray(int[][]::new);
        this.unit = sigma.isPresent()
                ? Math.max(
                        Double.MIN_NORMAL,
                        2 * Math.pow(sigma.getAsDouble() / distances.frame().unit(), 2))
                : meanDistanceToRival();
    }

    Matrix rows() {
        return rows;
    }

    Codebook codebook() {
        return codebook;
    }

    Metric metric() {
        return distances.metric();
    }

    OptionalDouble sigma() {
        return sigma;
    }

    PrototypeDistances distances() {
        return distances;
    }

    /** Returns the prototypes of a class. */
    int[] membersOf(int label) {
        return members[label];
    }

    /** Returns what a difference of offsets is divided by: 2σ² for log-odds, or else D for a margin. */
    double unit() {
        return unit;
    }

    /** Tells whether the scores of two classes depend on more than the nearest prototype of each. */
    boolean mixes(int label, int other) {
        return sigma.isPresent() && members[label].length + members[other].length > 2;
    }

    /** Returns each class's score for each row. */
    Matrix scores(Matrix data, Run run) {
        Block scores = Block.zeros(data.rows(), codebook.classes());
        if (data.isSparse() && !metric().isLocal() && !Matrices.hasMissing(data)) {
            FramedRows framed = new FramedRows(data.sparseView(), distances.frame());
            Frame.requireInReach(framed.squaredNorms(), 0);
            Block table = metric().offsets(framed, distances.prototypes(), run);
            IntStream.range(0, table.rows()).forEach(row -> scores.setRow(row, scoresOf(table.row(row))));
        } else {
            distances.forEachRow(data, run, () -> (row, x, offsets, complete) -> scores.setRow(row, scoresOf(offsets)));
        }
        return Matrix.wrap(scores);
    }

    private double[] scoresOf(double[] offsets) {
        return sigma.isPresent() ? posteriors(offsets) : margins(offsets);
    }

    /**
     * Returns the class with the largest score, the first of equal ones, apart from one class or −1. It tells classes
     * apart even if their posteriors round to 0.
     */
    int bestClass(double[] offsets, int apartFrom) {
        int best = -1;
        double lowest = 0;
        for (int c = 0; c < members.length; c++) {
            double offset = c == apartFrom ? 0 : classOffset(offsets, c);
            if (c != apartFrom && (best < 0 || offset < lowest)) {
                best = c;
                lowest = offset;
            }
        }
        return best;
    }

    /** Returns the nearest prototype of a class. */
    int nearestOf(int label, double[] offsets) {
        int nearest = members[label][0];
        for (int k : members[label]) {
            nearest = offsets[k] < offsets[nearest] ? k : nearest;
        }
        return nearest;
    }

    /** Returns the smallest offset of a class's prototypes, or with a σ their soft minimum −2σ² log Σ exp(−d / 2σ²). */
    double classOffset(double[] offsets, int label) {
        double nearest = offsets[nearestOf(label, offsets)];
        if (sigma.isEmpty() || members[label].length == 1) {
            return nearest;
        }
        double sum = 0;
        for (int k : members[label]) {
            sum += Math.exp((nearest - offsets[k]) / unit);
        }
        return nearest - unit * Math.log(sum);
    }

    /** Returns the mean of the rows that belong to a class's Gaussians, each weighted by its share in the class. */
    double[] mixed(Block byPrototype, double[] offsets, int label) {
        double soft = classOffset(offsets, label);
        Block mean = Block.zeros(1, byPrototype.columns());
        for (int k : members[label]) {
            mean.addToRow(0, Math.exp((soft - offsets[k]) / unit), byPrototype, k, Arithmetic.scalar());
        }
        return mean.values();
    }

    private double[] posteriors(double[] offsets) {
        return codebook.sumByClass(Mixture.ofAll(offsets, unit).shares());
    }

    /**
     * Returns each class's margin as {@link LvqModel} defines it. Unlike GLVQ's μ it keeps growing beyond a prototype,
     * so it ranks rows.
     */
    private double[] margins(double[] offsets) {
        double[] nearest = new double[codebook.classes()];
        Arrays.setAll(nearest, c -> offsets[nearestOf(c, offsets)]);
        int winner = Block.of(nearest, 0, 1, nearest.length).smallestIn(0);
        double runnerUp = offsets[codebook.nearestRival(winner, offsets)];
        double[] margins = new double[nearest.length];
        for (int c = 0; c < margins.length; c++) {
            double rival = c == winner ? runnerUp : nearest[winner];
            margins[c] = (rival - nearest[c]) / unit;
        }
        return margins;
    }

    /** Returns the mean squared distance from a prototype to the nearest of another class, or 1 if that is 0. */
    private double meanDistanceToRival() {
        double sum = 0;
        for (int k = 0; k < codebook.size(); k++) {
            double[] toAll = distances.fromPrototype(k);
            sum += toAll[codebook.nearestRival(codebook.classOf()[k], toAll)];
        }
        return sum > 1e-100 ? sum / codebook.size() : 1;
    }
}
