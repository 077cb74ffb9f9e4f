package dev.ansatz.hmm.internal.inference;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.ChainStep;
import dev.ansatz.core.toolkit.math.LogSum;
import dev.ansatz.hmm.internal.Parameters;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The fast passes, on probabilities that are scaled up by a power of two whenever they get small. A state 1e308 times
 * less likely than another is lost that way. If that can matter, either α and β stop overlapping or both have lost the
 * same state, and the passes give up.
 */
public final class ScaledPasses implements Passes {
    private static final double SMALLEST_ROW = 1e-145;
    private static final double SMALLEST_OVERLAP = 1e-150;
    private static final double NEARLY_LOST = 1e-200;

    /** Where every transition is likelier than this, a state that underflows is at once replaced from the others. */
    private static final double MIXING = 1e-100;

    private static final double LN_2 = Math.log(2);

    private final Prepared model;
    private final int width;
    private final Block weighed;
    private final Block betas;
    private final Block pairs;
    private final double[] nextWeighed;
    private final double[] nextBeta;

    /** A model laid out for the passes. Threads may share it. */
    record Prepared(Parameters numbers, ChainStep forwards, ChainStep backwards, Evidence evidence, boolean mixes) {
        static Prepared of(Parameters numbers, Arithmetic arithmetic) {
            Block transitions = numbers.transitions().view();
            ChainStep forwards = arithmetic.chainStep(transitions);
            return new Prepared(
                    numbers,
                    forwards,
                    arithmetic.chainStep(transitions.transposed()),
                    new Evidence(numbers.emissions(), forwards.width(), arithmetic),
                    Arrays.stream(transitions.values()).allMatch(value -> value > MIXING));
        }
    }

    ScaledPasses(Prepared model, int blockSteps) {
        this.model = model;
        this.width = model.forwards().width();
        this.weighed = Block.zeros(blockSteps + 1, width);
        this.betas = Block.zeros(blockSteps + 1, width);
        this.pairs = Block.zeros(width, width);
        this.nextWeighed = new double[width];
        this.nextBeta = new double[width];
        Arrays.fill(nextBeta, 0, model.numbers().states(), 1);
    }

    /**
     * Turns rows of evidence into α. Returns the power of two that they were scaled by, or NaN if one was too small.
     */
    public static double filter(ChainStep step, Block rows, double[] carried) {
        return recur(step, rows, new Block(carried, 0, rows.rows() + 1, rows.columns(), 0, 1));
    }

    @Override
    public double[] start() {
        return Arrays.copyOf(model.numbers().start(), width);
    }

    @Override
    public double forward(Block observations, double[] carried, Block alphas) {
        return model.evidence().fill(observations, alphas) - LN_2 * filter(model.forwards(), alphas, carried);
    }

    @Override
    public double remainder(double[] carried) {
        return Math.log(Arrays.stream(carried).sum());
    }

    /** Row t + 1 of the betas is β<sub>t</sub>, so that row 0 can take what goes on to the block before. */
    @Override
    public @Nullable Block backward(Block observations, Block alphas) {
        int steps = observations.rows();
        model.evidence().fill(observations, weighed.rowsFrom(0, steps));
        System.arraycopy(nextWeighed, 0, weighed.values(), weighed.start(steps), width);
        System.arraycopy(nextBeta, 0, betas.values(), betas.start(steps), width);
        if (Double.isNaN(recur(
                model.backwards(),
                weighed.rowsFrom(0, steps).reversed(),
                betas.rowsFrom(0, steps + 1).reversed()))) {
            return null;
        }
        System.arraycopy(weighed.values(), 0, nextWeighed, 0, width);
        System.arraycopy(betas.values(), 0, nextBeta, 0, width);

        Block posteriors = betas.rowsFrom(1, steps);
        if (!model.mixes() && bothLoseAState(alphas, posteriors)) {
            return null;
        }
        if (!(model.forwards().normalizeOverlaps(alphas, posteriors) > SMALLEST_OVERLAP)) {
            return null;
        }
        model.forwards().addOuterProducts(alphas, weighed.rowsFrom(1, steps), pairs);
        return posteriors;
    }

    /**
     * A transition is expected A<sub>ij</sub> Σ<sub>t</sub> α<sub>t</sub>(i) e<sub>t+1</sub>(j) β<sub>t+1</sub>(j) /
     * α<sub>t</sub>·β<sub>t</sub> times.
     */
    @Override
    public void addTransitions(double weight, Block counts) {
        for (int i = 0; i < counts.rows(); i++) {
            for (int j = 0; j < counts.columns(); j++) {
                counts.add(i, j, weight * model.numbers().transitions().get(i, j) * pairs.get(i, j));
            }
        }
    }

    private boolean bothLoseAState(Block alphas, Block betasOfSteps) {
        int states = model.numbers().states();
        for (int step = 0; step < alphas.rows(); step++) {
            for (int state = 0; state < states; state++) {
                if (betasOfSteps.get(step, state) < NEARLY_LOST && alphas.get(step, state) < NEARLY_LOST) {
                    return true;
                }
            }
        }
        return false;
    }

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
