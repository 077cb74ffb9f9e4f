package dev.ansatz.lvq.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.learn.Explanations;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Splits the winning class's lead over its rival among the features. Each part is g<sub>j</sub>(x<sub>j</sub> −
 * r<sub>j</sub>), for a reference point r between the two classes and a slope g of the lead.
 */
final class Contributions {
    private final PrototypeScorer scorer;
    private final PrototypeDistances distances;
    private final Block prototypes;
    private final Arithmetic arithmetic;
    private final Block slopesOfCompleteRows;
    private final Block contributions;
    private final Block references;
    private final int[] winners;
    private final int[] rivals;

    private Contributions(PrototypeScorer scorer, Matrix rows) {
        this.scorer = scorer;
        this.distances = scorer.distances();
        this.prototypes = distances.prototypes();
        this.arithmetic = distances.arithmeticFor(rows);
        this.slopesOfCompleteRows = distances.slopes(new double[rows.columns()], arithmetic);
        this.contributions = Block.zeros(rows.rows(), rows.columns());
        this.references = Block.zeros(rows.rows(), rows.columns());
        this.winners = new int[rows.rows()];
        this.rivals = new int[rows.rows()];
    }

    /** Explains the rows, and is given the name and the class of each prototype. */
    static Explanations of(PrototypeScorer scorer, List<String> names, List<String> labels, Matrix rows, Run run) {
        Contributions all = new Contributions(scorer, rows);
        scorer.distances().forEachRow(rows, run, () -> all.new Explainer());
        return new Explanations(
                Matrix.wrap(all.contributions),
                Optional.of(Matrix.wrap(all.references)),
                List.of(
                        Column.ofText(
                                Explanations.PROTOTYPE,
                                Arrays.stream(all.winners).mapToObj(names::get).toList()),
                        Column.ofText(
                                Explanations.RIVAL_PROTOTYPE,
                                Arrays.stream(all.rivals).mapToObj(names::get).toList()),
                        Column.ofText(
                                Explanations.RIVAL,
                                Arrays.stream(all.rivals).mapToObj(labels::get).toList())));
    }

    /** Explains one thread's rows. */
    private final class Explainer implements PrototypeDistances.Visitor {
        private final double[] slope = new double[prototypes.columns()];
        private final double[] reference = new double[prototypes.columns()];

        @Override
        public void visit(int row, double[] x, double[] offsets, boolean complete) {
            int winner = scorer.bestClass(offsets, -1);
            int rival = scorer.bestClass(offsets, winner);
            winners[row] = scorer.nearestOf(winner, offsets);
            rivals[row] = scorer.nearestOf(rival, offsets);
            double evenShare = 0;
            if (scorer.metric().isLocal()) {
                acrossQuadric(x, winners[row], rivals[row]);
            } else {
                Block slopes = complete ? slopesOfCompleteRows : distances.slopes(x, arithmetic);
                if (scorer.mixes(winner, rival)) {
                    evenShare = alongTangent(x, offsets, slopes, winner, rival);
                } else {
                    acrossPlane(slopes, winners[row], rivals[row]);
                }
            }
            write(row, x, evenShare);
        }

        private void write(int row, double[] x, double evenShare) {
            double perUnit = 1 / scorer.unit();
            double[] origin = distances.frame().origin();
            double length = distances.frame().unit();
            double[] parts = contributions.values();
            double[] points = references.values();
            int start = contributions.start(row);
            for (int j = 0; j < x.length; j++) {
                parts[start + j] = Double.isNaN(x[j]) ? 0 : (slope[j] * (x[j] - reference[j]) + evenShare) * perUnit;
                points[start + j] = origin[j] + length * reference[j];
            }
        }

        /** With a shared metric the lead is linear, and 0 midway between the prototypes. */
        private void acrossPlane(Block slopes, int own, int rival) {
            double[] gradients = slopes.values();
            double[] points = prototypes.values();
            int ownStart = own * slope.length;
            int rivalStart = rival * slope.length;
            for (int j = 0; j < slope.length; j++) {
                slope[j] = gradients[rivalStart + j] - gradients[ownStart + j];
                reference[j] = (points[ownStart + j] + points[rivalStart + j]) / 2;
            }
        }

        /**
         * With local metrics the lead is quadratic. The reference is where it is 0 on the line between the prototypes,
         * and the gradient halfway from there to the row gives the exact difference.
         */
        private void acrossQuadric(double[] x, int own, int rival) {
            Metric metric = scorer.metric();
            double[] line = new double[x.length];
            Arrays.setAll(line, j -> Double.isNaN(x[j]) ? 0 : prototypes.get(rival, j) - prototypes.get(own, j));
            double byRival = Math.sqrt(metric.squaredLength(metric.indexOf(rival), line, arithmetic));
            double byOwn = Math.sqrt(metric.squaredLength(metric.indexOf(own), line, arithmetic));
            double share = byRival + byOwn > 0 ? byRival / (byRival + byOwn) : 0.5;
            Arrays.setAll(reference, j -> (1 - share) * prototypes.get(own, j) + share * prototypes.get(rival, j));
            double[] halfway = new double[x.length];
            Arrays.setAll(halfway, j -> (x[j] + reference[j]) / 2);
            double[] fromRival = distances.gradient(halfway, rival, arithmetic);
            double[] fromOwn = distances.gradient(halfway, own, arithmetic);
            Arrays.setAll(slope, j -> fromRival[j] - fromOwn[j]);
        }

        /**
         * The log-odds of two mixtures are replaced by their tangent at the row. The reference is the nearest point to
         * the middle of the two mixed prototypes at which that tangent is 0. A flat tangent has no such point, and then
         * each observed feature gets the even share that is returned.
         */
        private double alongTangent(double[] x, double[] offsets, Block slopes, int winner, int rival) {
            double[] ownSlope = scorer.mixed(slopes, offsets, winner);
            double[] rivalSlope = scorer.mixed(slopes, offsets, rival);
            double[] ownMean = scorer.mixed(prototypes, offsets, winner);
            double[] rivalMean = scorer.mixed(prototypes, offsets, rival);
            double rest = scorer.classOffset(offsets, rival) - scorer.classOffset(offsets, winner);
            int observed = 0;
            for (int j = 0; j < x.length; j++) {
                slope[j] = rivalSlope[j] - ownSlope[j];
                reference[j] = (ownMean[j] + rivalMean[j]) / 2;
                if (!Double.isNaN(x[j])) {
                    rest -= slope[j] * (x[j] - reference[j]);
                    observed++;
                }
            }
            double steepness = arithmetic.dot(slope, 0, slope, 0, x.length);
            if (steepness < 1e-100) {
                return rest / Math.max(1, observed);
            }
            arithmetic.addScaled(-rest / steepness, slope, 0, reference, 0, x.length);
            return 0;
        }
    }
}
