package dev.ansatz.hmm.internal.inference;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.ChainStep;
import dev.ansatz.core.toolkit.math.LogSum;
import dev.ansatz.hmm.CategoricalEmissions;
import dev.ansatz.hmm.Emissions;
import dev.ansatz.hmm.PoissonEmissions;
import java.util.Arrays;

/**
 * Computes the likelihood of each observation under each state, in rows padded to the width of a {@link ChainStep}. A
 * missing value is integrated out, so a step without values has the likelihood 1 under every state.
 */
public final class EmissionLikelihoods {
    private final Emissions emissions;
    private final Arithmetic arithmetic;
    private final int width;

    /** For categorical emissions a row for each symbol, then one for a missing value; otherwise empty. */
    private final double[] table;

    /** Prepares for rows of this width. */
    public EmissionLikelihoods(Emissions emissions, int width, Arithmetic arithmetic) {
        this.emissions = emissions;
        this.arithmetic = arithmetic;
        this.width = width;
        this.table = emissions instanceof CategoricalEmissions categorical
                ? table(categorical.probabilities(), width)
                : new double[0];
    }

    /** Tells whether the observation that starts here has a missing value. */
    public static boolean isMissing(double[] values, int from, int dimension) {
        for (int i = from; i < from + dimension; i++) {
            if (Double.isNaN(values[i])) {
                return true;
            }
        }
        return false;
    }

    /** Tells whether all values of the observation that starts here are missing. */
    public static boolean isBlank(double[] values, int from, int dimension) {
        for (int i = from; i < from + dimension; i++) {
            if (!Double.isNaN(values[i])) {
                return false;
            }
        }
        return true;
    }

    /** Returns a symbol as an index. Adding 2⁵² leaves it in the lowest bits, without the checks that a cast makes. */
    public static int index(double symbol) {
        return (int) Double.doubleToRawLongBits(symbol + 0x1p52);
    }

    /** Returns the error for an observation of probability 0 at a step, counted from 0. */
    public static DataException impossible(long step) {
        return new DataException("step " + (step + 1)
                + " has probability 0 under the model, so no state explains it; mark it as missing,"
                + " or fit again without option `pseudocount=0`");
    }

    /** Checks that the observations lie in the emissions' domain. An error names the sequence and the step. */
    public static void require(Emissions emissions, Sequences sequences) {
        if (sequences.steps() > 0 && sequences.featureNames().size() != emissions.dimension()) {
            throw new DataException(
                    "the steps have " + Messages.count(sequences.featureNames().size(), "value") + " each, but "
                            + emissions.dimension() + " are expected");
        }
        boolean known = emissions instanceof CategoricalEmissions categorical
                ? sequences.alphabetSize() > 0
                        && sequences.alphabetSize()
                                <= categorical.probabilities().columns()
                : !(emissions instanceof PoissonEmissions);
        double[] scratch = new double[emissions.states()];
        for (int s = 0; s < sequences.size() && !known; s++) {
            Block rows = sequences.get(s).view();
            for (int step = 0; step < rows.rows(); step++) {
                try {
                    logs(emissions, rows, step, scratch);
                } catch (DataException foreign) {
                    throw new DataException(
                            "sequence " + (s + 1) + ", step " + (step + 1) + ": " + foreign.getMessage(), foreign);
                }
            }
        }
    }

    /** Writes the log-density of one step under each state. */
    static void logs(Emissions emissions, Block rows, int step, double[] target) {
        logs(emissions, rows.values(), rows.start(step), rows.columns(), target);
    }

    /** Writes the log-density under each state of an observation, of which any values may be missing. */
    public static void logs(Emissions emissions, double[] values, int from, int dimension, double[] target) {
        if (!isMissing(values, from, dimension)) {
            emissions.logDensities(values, from, target);
        } else if (isBlank(values, from, dimension)) {
            Arrays.fill(target, 0, emissions.states(), 0);
        } else {
            emissions.marginalLogDensities(values, from, target);
        }
    }

    /**
     * Writes each observation's likelihoods, divided by a factor that leaves none above 1, and returns the sum of the
     * factors' logarithms.
     */
    public double fill(Block observations, Block target) {
        if (table.length > 0) {
            lookUp(observations, target);
            return 0;
        }
        double[] logs = new double[width];
        Arrays.fill(logs, Double.NEGATIVE_INFINITY);
        double[] values = target.values();
        double logFactors = 0;
        for (int step = 0; step < observations.rows(); step++) {
            logs(emissions, observations, step, logs);
            double largest = Math.max(-Double.MAX_VALUE, LogSum.largest(logs, 0, width));
            for (int state = 0; state < width; state++) {
                double relative = logs[state] - largest;
                values[target.start(step) + state] = relative > -1000 ? relative : -1000;
            }
            logFactors += largest;
        }
        arithmetic.exp(1, values, target.offset(), observations.rows() * width);
        return logFactors;
    }

    private void lookUp(Block symbols, Block target) {
        double[] values = symbols.values();
        double[] rows = target.values();
        int missing = table.length - width;
        for (int step = 0; step < symbols.rows(); step++) {
            double symbol = values[symbols.offset() + step];
            int from = Double.isNaN(symbol) ? missing : width * index(symbol);
            int to = target.offset() + step * width;
            if (width == 4) {
                // Unrolled, since a call of arraycopy costs more than four assignments.
                rows[to] = table[from];
                rows[to + 1] = table[from + 1];
                rows[to + 2] = table[from + 2];
                rows[to + 3] = table[from + 3];
            } else {
                System.arraycopy(table, from, rows, to, width);
            }
        }
    }

    private static double[] table(Matrix probabilities, int width) {
        Block table = Block.zeros(probabilities.columns() + 1, width);
        probabilities.view().transposed().copyTo(table);
        Arrays.fill(
                table.values(),
                table.start(probabilities.columns()),
                table.start(probabilities.columns()) + probabilities.rows(),
                1);
        return table.values();
    }
}
