package dev.ansatz.revenue.internal.network;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.core.toolkit.math.Margins;
import dev.ansatz.core.toolkit.math.Mlp;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Splits an ensemble's log-odds of two classes among its inputs, by the rescale rule of Shrikumar, Greenside and
 * Kundaje (2017), <cite>Learning important features through propagating activation differences</cite>. The rule is
 * backpropagation in which each tanh unit's slope is that of its secant between a reference and the row.
 *
 * <p>It is exact for the mean of the networks' log-odds. The log-odds of their mean probabilities differs as far as
 * they disagree, and that difference is shared in proportion to the contributions.
 */
final class DeepLift {
    /** The search for a reference takes at most this many steps, of at most this many standard deviations. */
    private static final int STEPS = 30;

    private static final double LONGEST_STEP = 0.5;

    /** The change in a unit's input below which its secant is taken as its tangent. */
    private static final double TANGENT = 1e-7;

    private final NetworkEnsemble ensemble;
    private final Mlp layers;
    private final Arithmetic arithmetic = Arithmetic.scalar();
    private final Map<Pair, Reference> references = new ConcurrentHashMap<>();

    private record Pair(int winner, int rival) {}

    /**
     * The hidden units of all networks side by side, with a row for each row of inputs.
     *
     * @param sums their inputs
     * @param activities their outputs
     * @param scores the mean of the networks' probabilities
     * @param logits the mean of their outputs
     */
    private record Pass(Block sums, Block activities, Block scores, Block logits) {}

    /**
     * A point with its pass, and the weights into the mean log-odds of one pair of classes.
     *
     * @param fromUnits the weight of each hidden unit
     * @param fromInputs the weight of each input on the linear path
     */
    private record Reference(double[] point, Pass pass, double[] fromUnits, double[] fromInputs) {}

    DeepLift(NetworkEnsemble ensemble) {
        this.ensemble = ensemble;
        this.layers = ensemble.architecture().layers();
    }

    /** Fills blocks of zeros for some scaled rows, and returns their rivals. An error counts from {@code firstRow}. */
    int[] explain(Block rows, int firstRow, Block contributions, Block points) {
        Pass pass = forward(rows);
        Block scores = pass.scores();
        Frame.requireInReach(arithmetic.squaredNorms(scores), firstRow);
        Block secants = Block.zeros(rows.rows(), pass.sums().columns());
        int[] rivals = new int[rows.rows()];
        double[] margins = new double[rows.rows()];
        for (int row = 0; row < rows.rows(); row++) {
            int winner = scores.largestIn(row);
            int rival = Margins.rivalIn(scores, row, winner);
            rivals[row] =
                    scores.get(row, rival) > Double.MIN_NORMAL ? rival : Margins.rivalIn(pass.logits(), row, winner);
            margins[row] = scores.get(row, rival) > Double.MIN_NORMAL
                    ? Math.log(scores.get(row, winner) / scores.get(row, rival))
                    : pass.logits().get(row, winner) - pass.logits().get(row, rivals[row]);
            Reference reference = references.computeIfAbsent(new Pair(winner, rivals[row]), this::boundaryPoint);
            fillSecants(pass, row, reference, secants);
            contributions.setRow(row, reference.fromInputs());
            points.setRow(row, reference.point());
        }
        addToInputs(secants, contributions);
        for (int row = 0; row < rows.rows(); row++) {
            for (int j = 0; j < rows.columns(); j++) {
                contributions.set(row, j, contributions.get(row, j) * (rows.get(row, j) - points.get(row, j)));
            }
            Margins.complete(contributions, row, margins[row]);
        }
        return rivals;
    }

    private Pass forward(Block rows) {
        int members = ensemble.members().rows();
        Block sums = Block.zeros(rows.rows(), members * layers.hidden());
        Block activities = Block.zeros(rows.rows(), sums.columns());
        Block scores = Block.zeros(rows.rows(), layers.outputs());
        Block logits = Block.zeros(rows.rows(), layers.outputs());
        for (int member = 0; member < members; member++) {
            double[] weights = ensemble.members().row(member);
            Block units = Mlp.affine(rows, layers.hiddenLayer(weights), arithmetic);
            units.copyTo(sums.columnsFrom(member * layers.hidden(), layers.hidden()));
            arithmetic.tanh(units.values(), 0, units.values().length);
            units.copyTo(activities.columnsFrom(member * layers.hidden(), layers.hidden()));
            Block outputs = Mlp.affine(units, layers.outputLayer(weights), arithmetic);
            if (ensemble.architecture().linearPath()) {
                arithmetic.addProduct(rows, ensemble.architecture().skipWeights(weights), outputs);
            }
            arithmetic.addScaled(1.0 / members, outputs.values(), 0, logits.values(), 0, logits.values().length);
            arithmetic.softmax(outputs);
            arithmetic.addScaled(1.0 / members, outputs.values(), 0, scores.values(), 0, scores.values().length);
        }
        return new Pass(sums, activities, scores, logits);
    }

    /** Sets a row to the slope of the log-odds by each hidden unit's input, on the secant from the reference. */
    private static void fillSecants(Pass pass, int row, Reference reference, Block secants) {
        double[] sums = reference.pass().sums().values();
        double[] activities = reference.pass().activities().values();
        for (int unit = 0; unit < sums.length; unit++) {
            double change = pass.sums().get(row, unit) - sums[unit];
            double slope = Math.abs(change) < TANGENT
                    ? 1 - activities[unit] * activities[unit]
                    : (pass.activities().get(row, unit) - activities[unit]) / change;
            secants.set(row, unit, slope * reference.fromUnits()[unit]);
        }
    }

    /** Propagates slopes by the hidden units' inputs back, and adds them to those by the networks' inputs. */
    private void addToInputs(Block byUnit, Block byInput) {
        for (int member = 0; member < ensemble.members().rows(); member++) {
            Block weights = layers.hiddenLayer(ensemble.members().row(member)).rowsFrom(0, layers.inputs());
            arithmetic.addProduct(
                    byUnit.columnsFrom(member * layers.hidden(), layers.hidden()), weights.transposed(), byInput);
        }
    }

    /** Searches from the mean row for a point where two classes are level, by damped Newton steps. */
    private Reference boundaryPoint(Pair pair) {
        Reference current = atMean(pair);
        Reference best = current;
        for (int step = 0; step < STEPS && Math.abs(logOdds(best, pair)) > 1e-9; step++) {
            Block tangents = Block.zeros(1, current.fromUnits().length);
            fillSecants(current.pass(), 0, current, tangents);
            Block gradient = Block.of(current.fromInputs().clone(), 0, 1, layers.inputs());
            addToInputs(tangents, gradient);
            double steepness = Math.sqrt(arithmetic.squaredNorms(gradient)[0]);
            if (!(steepness > 1e-12)) {
                break;
            }
            double length = Math.max(-LONGEST_STEP, Math.min(LONGEST_STEP, -logOdds(current, pair) / steepness));
            Block point = Block.of(current.point().clone(), 0, 1, layers.inputs());
            point.addToRow(0, length / steepness, gradient, 0, arithmetic);
            current = new Reference(point.values(), forward(point), current.fromUnits(), current.fromInputs());
            best = Math.abs(logOdds(current, pair)) < Math.abs(logOdds(best, pair)) ? current : best;
        }
        return best;
    }

    private Reference atMean(Pair pair) {
        int members = ensemble.members().rows();
        double[] fromUnits = new double[members * layers.hidden()];
        double[] fromInputs = new double[layers.inputs()];
        for (int member = 0; member < members; member++) {
            double[] weights = ensemble.members().row(member);
            Block output = layers.outputLayer(weights);
            for (int unit = 0; unit < layers.hidden(); unit++) {
                fromUnits[member * layers.hidden() + unit] =
                        (output.get(unit, pair.winner()) - output.get(unit, pair.rival())) / members;
            }
            Block skip = ensemble.architecture().skipWeights(weights);
            for (int j = 0; j < fromInputs.length && ensemble.architecture().linearPath(); j++) {
                fromInputs[j] += (skip.get(j, pair.winner()) - skip.get(j, pair.rival())) / members;
            }
        }
        Block mean = Block.zeros(1, layers.inputs());
        return new Reference(mean.values(), forward(mean), fromUnits, fromInputs);
    }

    private static double logOdds(Reference reference, Pair pair) {
        Block logits = reference.pass().logits();
        return logits.get(0, pair.winner()) - logits.get(0, pair.rival());
    }
}
