package dev.ansatz.hmm.internal;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.hmm.CategoricalEmissions;
import dev.ansatz.hmm.Emissions;
import dev.ansatz.hmm.PoissonEmissions;
import java.util.Arrays;

/** Gives what training never saw a small probability, by adding a little to the counts behind a fitted model. */
public final class Smoothing {
    /** The transitions added to each state. Even one that was left only once keeps its time scale within 1 %. */
    public static final double TRANSITIONS = 0.01;

    /** The least expected number of Poisson events over all steps of a state. */
    private static final double EVENTS = 0.1;

    private Smoothing() {}

    /**
     * Returns the counts behind some distributions, with more spread over each row.
     *
     * @param totals the counts behind each row
     * @param added what each row gains in all
     * @param shares how the gain is spread, in any unit. Zeros gain nothing.
     */
    public static Matrix counts(Matrix rows, double[] totals, double added, Matrix shares) {
        Matrix spread = StochasticRows.normalize(shares);
        // A row that no data speaks for counts as one observation of what it is.
        return Matrix.of(
                rows.rows(),
                rows.columns(),
                (i, j) -> (totals[i] > added ? totals[i] : 1) * rows.get(i, j) + added * spread.get(i, j));
    }

    /** Returns 1 where a probability is above 0, and else 0. */
    public static Matrix support(Matrix rows) {
        return Matrix.of(rows.rows(), rows.columns(), (i, j) -> rows.get(i, j) > 0 ? 1 : 0);
    }

    /**
     * Returns emissions under which every count is possible, and every symbol that the other emissions allow: each
     * state gains one observation, spread evenly over those.
     */
    public static Emissions emissions(Emissions fitted, double[] steps, Emissions allowed) {
        if (fitted instanceof CategoricalEmissions categorical && allowed instanceof CategoricalEmissions possible) {
            return CategoricalEmissions.of(StochasticRows.normalize(
                    counts(categorical.probabilities(), steps, 1, support(possible.probabilities()))));
        }
        if (fitted instanceof PoissonEmissions poisson) {
            return PoissonEmissions.of(Matrix.of(
                    poisson.states(),
                    poisson.dimension(),
                    (state, j) -> Math.max(poisson.rates().get(state, j), EVENTS / (1 + steps[state]))));
        }
        return fitted;
    }

    /**
     * Smooths one draw of a reversible model that starts in its stationary distribution, which stays the same. A sparse
     * prior draws probabilities such as 1e-50, whose ratios would pass for evidence.
     */
    public static HmmParameters ofDraw(HmmParameters draw, double steps) {
        double[] stationary = draw.start();
        double share = TRANSITIONS / steps;
        return new HmmParameters(
                stationary,
                Matrix.of(
                        draw.states(),
                        draw.states(),
                        (i, j) -> (1 - share) * draw.transitions().get(i, j) + share * stationary[j]),
                emissions(
                        draw.emissions(),
                        Arrays.stream(stationary)
                                .map(ofState -> ofState * steps)
                                .toArray(),
                        draw.emissions()));
    }
}
