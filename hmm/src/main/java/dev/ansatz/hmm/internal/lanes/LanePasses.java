package dev.ansatz.hmm.internal.lanes;

import static dev.ansatz.hmm.internal.lanes.LaneLayout.MARGIN;
import static dev.ansatz.hmm.internal.lanes.LaneLayout.STEPS;

import dev.ansatz.hmm.internal.HmmParameters;
import dev.ansatz.hmm.internal.inference.ScaledPasses;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The E-step on one panel after another, with the memory that it needs. It fails if the chain remembers for too long,
 * and wherever {@link ScaledPasses} would suspect an underflow. An instance serves one thread at a time.
 */
public final class LanePasses {
    /** A product of the steps' scales is turned into a logarithm above this, before the next could overflow it. */
    private static final double LARGE = 1e150;

    /** Each of two panels may have gathered small differences in all lanes of a margin. */
    private static final double SLACK_BETWEEN_PANELS = 4 * MARGIN;

    private final Shape shape;
    private final Panel panel;
    private final LaneRecursion forward;
    private final LaneRecursion backward;
    private final LaneExp exp;

    /** For each step a row of likelihoods for each state, and for each component. They differ only for mixtures. */
    private final double[][][] likelihoods;

    private final double[][][] ofComponents;

    /** For each transition, each lane's sum of α e β / α·β. */
    private final double[][][] pairs;

    private final double[][] posteriors;
    private final double[][] shares;
    private final double[] ones;
    private final double[] row;
    private final double[] products;

    /**
     * The sizes that determine the memory.
     *
     * @param lanes the lanes of a panel
     * @param dimension the features
     * @param states the states
     * @param components the components of all states together
     */
    public record Shape(int lanes, int dimension, int states, int components) {
        /** Like {@code equals}, whose first call on a record takes as long as several E-steps. */
        public boolean matches(Shape other) {
            return lanes == other.lanes
                    && dimension == other.dimension
                    && states == other.states
                    && components == other.components;
        }

        /** Returns about how many bytes the passes need. */
        public double bytes() {
            double rows = 2.0 * dimension + 3.0 * states + (components > states ? components : 0) + 3;
            return Double.BYTES * lanes * (STEPS * rows + (double) states * states);
        }
    }

    /**
     * What some successive panels have counted.
     *
     * @param sums the log-likelihood, then the expected first states, the transitions, and the emissions' sums
     * @param first the forward and the backward vector before the first counted step
     * @param last the same after the last counted step
     */
    public record Counted(double[] sums, double[][] first, double[][] last) {
        /** Tells whether the next panel begins with the vectors that this one ends with. */
        public boolean joins(Counted next) {
            return LaneRecursion.agree(last[0], next.first[0], SLACK_BETWEEN_PANELS)
                    && LaneRecursion.agree(last[1], next.first[1], SLACK_BETWEEN_PANELS);
        }
    }

    /** Allocates the memory. */
    public LanePasses(Shape shape) {
        int lanes = shape.lanes();
        int states = shape.states();
        boolean mixture = shape.components() > states;
        this.shape = shape;
        this.panel = new Panel(lanes, shape.dimension());
        this.forward = new LaneRecursion(panel, states, true);
        this.backward = new LaneRecursion(panel, states, false);
        this.exp = new LaneExp(lanes);
        this.likelihoods = new double[STEPS][states][lanes];
        this.ofComponents = mixture ? new double[STEPS][shape.components()][lanes] : likelihoods;
        this.pairs = new double[states][states][lanes];
        this.posteriors = new double[states][lanes];
        this.shares = mixture ? new double[shape.components()][lanes] : posteriors;
        this.ones = new double[states];
        Arrays.fill(ones, 1);
        this.row = new double[lanes];
        this.products = new double[lanes];
    }

    /** Returns the sizes. */
    public Shape shape() {
        return shape;
    }

    /** Returns what one panel counts, as if every sequence had the weight 1, or null if the passes fail. */
    public @Nullable Counted expect(LaneLayout layout, int index, HmmParameters model, LaneEmissions emissions) {
        int states = shape.states();
        double[] counts = new double[1 + states + states * states];
        panel.load(layout, index);
        for (int step = 0; step < STEPS; step++) {
            counts[0] += evaluate(step, emissions);
        }
        double[][] transitions = model.transitions().toArray();
        if (!forward.run(model.transitions().transposed().toArray(), model.start(), likelihoods)
                || !backward.run(transitions, ones, likelihoods)) {
            return null;
        }
        int end = shape.lanes() - MARGIN;
        double[][] first = {forward.before(MARGIN), backward.before(MARGIN)};
        double[][] last = {forward.before(end), backward.before(end)};
        if (!count(emissions, ScaledPasses.mixes(model), counts)) {
            return null;
        }
        for (int i = 0; i < states; i++) {
            for (int j = 0; j < states; j++) {
                counts[1 + states + i * states + j] = transitions[i][j] * Lanes.sum(pairs[i][j], MARGIN, end);
            }
        }
        double[] emitted = emissions.sums();
        double[] sums = Arrays.copyOf(counts, counts.length + emitted.length);
        System.arraycopy(emitted, 0, sums, counts.length, emitted.length);
        return Double.isFinite(Lanes.sum(sums, 0, sums.length)) ? new Counted(sums, first, last) : null;
    }

    /** Fills a step's likelihoods, and returns the logarithm of the factors that they were divided by. */
    private double evaluate(int step, LaneEmissions emissions) {
        emissions.evaluate(panel.values(step), ofComponents[step]);
        if (!emissions.isLogarithmic()) {
            return 0;
        }
        exp.relative(ofComponents[step], row);
        int each = shape.components() / shape.states();
        for (int state = 0; each > 1 && state < shape.states(); state++) {
            Arrays.fill(likelihoods[step][state], 0);
            for (int m = 0; m < each; m++) {
                Lanes.addScaled(1, ofComponents[step][state * each + m], likelihoods[step][state]);
            }
        }
        return Lanes.sum(row, MARGIN, panel.end(step));
    }

    /** Goes through the steps, and adds to the log-likelihood, the first states, the pairs and the emissions' sums. */
    private boolean count(LaneEmissions emissions, boolean mixes, double[] counts) {
        for (double[][] rows : pairs) {
            for (double[] sums : rows) {
                Arrays.fill(sums, 0);
            }
        }
        Arrays.fill(products, 1);
        for (int step = 0; step < STEPS; step++) {
            if (!smooth(step, mixes)) {
                return false;
            }
            counts[0] -= multiplyScales(forward.scales(step + 1), panel.end(step));
            for (int i = 0; i < panel.beginnings(step); i++) {
                int lane = panel.beginning(step, i);
                for (int state = 0; state < posteriors.length; state++) {
                    counts[1 + state] += posteriors[state][lane];
                    // No transition leads into a new sequence.
                    backward.carried(step + 1)[state][lane] = 0;
                }
            }
            shareAmongComponents(step);
            emissions.add(panel.values(step), shares, MARGIN, panel.end(step));
            if (step > 0 && step % 2 == 0) {
                addPairs(step - 2, backward.carried(step + 1));
            }
        }
        // The step after a lane's last is the next lane's first.
        for (int state = 0; state < posteriors.length; state++) {
            System.arraycopy(backward.carried(1)[state], 1, posteriors[state], 0, row.length - 1);
        }
        addPairs(STEPS - 2, posteriors);
        for (double product : products) {
            counts[0] -= Math.log(product);
        }
        return true;
    }

    /**
     * Writes a step's posteriors, and tells whether they can be trusted. It overwrites the step's forward vectors with
     * α / α·β, and its backward vectors with e ∘ β, as the pairs need them.
     */
    private boolean smooth(int step, boolean mixes) {
        double[][] alphas = forward.carried(step);
        double[][] betas = backward.carried(step + 1);
        int end = panel.end(step);
        for (int state = 0; state < alphas.length; state++) {
            Lanes.multiply(alphas[state], forward.scales(step), likelihoods[step][state], alphas[state]);
            Lanes.multiply(alphas[state], betas[state], posteriors[state]);
            if (!mixes && !eitherExceeds(ScaledPasses.NEARLY_LOST, alphas[state], betas[state], end)) {
                return false;
            }
        }
        Lanes.combine(ones, posteriors, row);
        if (!eitherExceeds(ScaledPasses.SMALLEST_OVERLAP, row, row, end)) {
            return false;
        }
        Lanes.invert(row);
        Arrays.fill(row, 0, MARGIN, 0);
        Arrays.fill(row, end, row.length, 0);
        for (int state = 0; state < alphas.length; state++) {
            Lanes.multiply(posteriors[state], row, posteriors[state]);
            Lanes.multiply(alphas[state], row, alphas[state]);
            Lanes.multiply(betas[state], backward.scales(step + 1), likelihoods[step][state], betas[state]);
        }
        return true;
    }

    private void shareAmongComponents(int step) {
        int each = shape.components() / shape.states();
        for (int state = 0; each > 1 && state < shape.states(); state++) {
            System.arraycopy(likelihoods[step][state], 0, row, 0, row.length);
            Lanes.invert(row);
            for (int component = state * each; component < (state + 1) * each; component++) {
                Lanes.multiply(ofComponents[step][component], row, posteriors[state], shares[component]);
            }
        }
    }

    /** Adds the transitions out of a step and out of the next, given e ∘ β of the step after that. */
    private void addPairs(int step, double[][] afterNext) {
        double[][] alphas = forward.carried(step);
        double[][] nextAlphas = forward.carried(step + 1);
        double[][] next = backward.carried(step + 2);
        for (int i = 0; i < pairs.length; i++) {
            for (int j = 0; j < pairs.length; j++) {
                Lanes.addProducts(alphas[i], next[j], nextAlphas[i], afterNext[j], pairs[i][j]);
            }
        }
    }

    /** Multiplies each lane's product by its scale. Large products start again, and their logarithms are returned. */
    private double multiplyScales(double[] scales, int end) {
        double logs = 0;
        for (int lane = MARGIN; lane < end; lane++) {
            products[lane] *= scales[lane];
            if (products[lane] > LARGE) {
                logs += Math.log(products[lane]);
                products[lane] = 1;
            }
        }
        return logs;
    }

    /** Tells whether one of two rows exceeds a bound in each counted lane. */
    private static boolean eitherExceeds(double bound, double[] one, double[] other, int end) {
        for (int lane = MARGIN; lane < end; lane++) {
            if (!(one[lane] + other[lane] > bound)) {
                return false;
            }
        }
        return true;
    }
}
