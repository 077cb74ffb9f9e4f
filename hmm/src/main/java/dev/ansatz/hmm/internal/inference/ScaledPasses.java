package dev.ansatz.hmm.internal.inference;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.ChainStep;
import dev.ansatz.core.toolkit.math.LogSum;
import dev.ansatz.hmm.internal.HmmParameters;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The fast forward and backward passes, on probabilities that are rescaled by a power of two whenever they get small. A
 * state 1e308 times less likely than another underflows. If that can matter, either the dot product of α and β vanishes
 * or both have lost the same state, and the passes fail.
 */
public final class ScaledPasses implements Passes {
    /** The least dot product of α and β that is trusted. */
    public static final double SMALLEST_OVERLAP = 1e-150;

    /** An entry of α or β under this may have lost terms to underflow. */
    public static final double NEARLY_LOST = 1e-200;

    private static final double SMALLEST_ROW = 1e-145;

    /** Where every transition is likelier than this, a state that underflows is at once replaced from the others. */
    private static final double MIXING = 1e-100;

    private static final double LN_2 = Math.log(2);

    private final Prepared model;
    private final int width;
    private final Block weighted;
    private final Block betas;
    private final Block pairs;
    private final double[] nextWeighted;
    private final double[] nextBeta;

    /** A model laid out for the passes. Threads may share it. */
    record Prepared(
            HmmParameters parameters,
            ChainStep forwards,
            ChainStep backwards,
            EmissionLikelihoods likelihoods,
            boolean mixes) {
        static Prepared of(HmmParameters parameters, Arithmetic arithmetic) {
            Block transitions = parameters.transitions().view();
            ChainStep forwards = arithmetic.chainStep(transitions);
            return new Prepared(
                    parameters,
                    forwards,
                    arithmetic.chainStep(transitions.transposed()),
                    new EmissionLikelihoods(parameters.emissions(), forwards.width(), arithmetic),
                    ScaledPasses.mixes(parameters));
        }
    }

    ScaledPasses(Prepared model, int blockSteps) {
        this.model = model;
        this.width = model.forwards().width();
        this.weighted = Block.zeros(blockSteps + 1, width);
        this.betas = Block.zeros(blockSteps + 1, width);
        this.pairs = Block.zeros(width, width);
        this.nextWeighted = new double[width];
        this.nextBeta = new double[width];
        Arrays.fill(nextBeta, 0, model.parameters().states(), 1);
    }

    /** Tells whether every transition is so likely that no state can be lost to underflow. */
    public static boolean mixes(HmmParameters model) {
        return Arrays.stream(model.transitions().view().values()).allMatch(value -> value > MIXING);
    }

    /**
     * Runs the forward recursion in place, from rows of likelihoods to α. Returns the exponent of the power of two that
     * they were scaled by, or NaN if a row was too small.
     */
    public static double filter(ChainStep step, Block rows, double[] carried) {
        return recur(step, rows, new Block(carried, 0, rows.rows() + 1, rows.columns(), 0, 1));
    }

    @Override
    public double[] start() {
        return Arrays.copyOf(model.parameters().start(), width);
    }

    @Override
    public double forward(Block observations, double[] carried, Block alphas) {
        return model.likelihoods().fill(observations, alphas) - LN_2 * filter(model.forwards(), alphas, carried);
    }

    @Override
    public double remainder(double[] carried) {
        return Math.log(Arrays.stream(carried).sum());
    }

    /** Stores β<sub>t</sub> in row t + 1, so that row 0 can hold the value for the preceding block. */
    @Override
    public @Nullable Block backward(Block observations, Block alphas) {
        int steps = observations.rows();
        model.likelihoods().fill(observations, weighted.rowsFrom(0, steps));
        weighted.setRow(steps, nextWeighted);
        betas.setRow(steps, nextBeta);
        if (Double.isNaN(recur(
                model.backwards(),
                weighted.rowsFrom(0, steps).reversed(),
                betas.rowsFrom(0, steps + 1).reversed()))) {
            return null;
        }
        System.arraycopy(weighted.values(), 0, nextWeighted, 0, width);
        System.arraycopy(betas.values(), 0, nextBeta, 0, width);

        Block posteriors = betas.rowsFrom(1, steps);
        if (!model.mixes() && bothLoseAState(alphas, posteriors)) {
            return null;
        }
        if (!(model.forwards().normalizeOverlaps(alphas, posteriors) > SMALLEST_OVERLAP)) {
            return null;
        }
        model.forwards().addOuterProducts(alphas, weighted.rowsFrom(1, steps), pairs);
        return posteriors;
    }

    /**
     * Adds the expected counts. The transition from i to j is expected A<sub>ij</sub> Σ<sub>t</sub> α<sub>t</sub>(i)
     * e<sub>t+1</sub>(j) β<sub>t+1</sub>(j) / α<sub>t</sub>·β<sub>t</sub> times.
     */
    @Override
    public void addTransitions(double weight, Block counts) {
        for (int i = 0; i < counts.rows(); i++) {
            for (int j = 0; j < counts.columns(); j++) {
                counts.add(i, j, weight * model.parameters().transitions().get(i, j) * pairs.get(i, j));
            }
        }
    }

    private boolean bothLoseAState(Block alphas, Block betasOfSteps) {
        int states = model.parameters().states();
        for (int step = 0; step < alphas.rows(); step++) {
            for (int state = 0; state < states; state++) {
                if (betasOfSteps.get(step, state) < NEARLY_LOST && alphas.get(step, state) < NEARLY_LOST) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Runs a recursion over all rows, rescales where the step stops at a small one, and returns the total exponent. */
    private static double recur(ChainStep step, Block rows, Block carried) {
        double exponent = 0;
        int done = 0;
        while (done < rows.rows()) {
            done += step.run(rows.rowsFrom(done, rows.rows()), carried.rowsFrom(done, carried.rows())) + 1;
            if (done <= rows.rows()) {
                exponent += scaleUp(
                        rows.values(), rows.start(done - 1), carried.values(), carried.start(done), rows.columns());
            }
        }
        return exponent;
    }

    private static double scaleUp(double[] row, int at, double[] carried, int to, int width) {
        double largest = LogSum.largest(row, at, width);
        int exponent = -Math.getExponent(largest);
        double factor = Double.longBitsToDouble((long) (Double.MAX_EXPONENT + exponent) << 52);
        for (int i = 0; i < width; i++) {
            row[at + i] *= factor;
            carried[to + i] *= factor;
        }
        return largest > SMALLEST_ROW ? exponent : Double.NaN;
    }
}
