package dev.ansatz.hmm;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.LogSum;
import dev.ansatz.hmm.internal.EmissionOperations;
import dev.ansatz.hmm.internal.HmmModel;
import dev.ansatz.hmm.internal.inference.EmissionLikelihoods;
import dev.ansatz.hmm.internal.inference.LogSpaceProduct;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * The forward filter of one stream: it updates the states' probabilities after each observation. Its memory is
 * constant, and a step that fails changes nothing. A step allocates nothing, unless it lacks some of several correlated
 * features. At a lag of τ, each row continues from the one τ rows before it. A filter is not thread-safe; any number
 * of them can share a model.
 */
public final class OnlineFilter {
    private final HmmModel model;
    private final Emissions emissions;
    private final LogSpaceProduct step;
    /** The prediction for each of the next τ rows, at the index of its number modulo τ. */
    private final double[][] logPredictions;

    private final double[] logCurrent;
    private final double[] scratch;
    private final double[] single = new double[1];
    private double logLikelihood;
    private long steps;

    OnlineFilter(HmmModel model) {
        this.model = model;
        this.emissions = model.emissions();
        this.step = new LogSpaceProduct(model.transitions().view());
        this.logCurrent = Arrays.stream(model.start()).map(Math::log).toArray();
        this.logPredictions =
                Stream.generate(logCurrent::clone).limit(model.lag()).toArray(double[][]::new);
        this.scratch = new double[model.states()];
    }

    /**
     * Takes the next observation, and returns its log-probability given those before. NaN is a missing value.
     *
     * @throws DataException if it has the wrong width, or probability 0
     */
    public double update(double[] observation) {
        if (observation.length != emissions.dimension()) {
            throw new DataException("the observation has " + Messages.count(observation.length, "value") + ", but "
                    + emissions.dimension() + " are expected");
        }
        if (model.ignores(observation)) {
            skip();
            return 0;
        }
        model.logDensities(observation, scratch);
        double[] logNext = logPrediction(0);
        for (int state = 0; state < scratch.length; state++) {
            scratch[state] += logNext[state];
        }
        double logProbability = LogSum.of(scratch, 0, scratch.length);
        if (!(logProbability > Double.NEGATIVE_INFINITY)) {
            throw EmissionLikelihoods.impossible(steps);
        }
        for (int state = 0; state < scratch.length; state++) {
            logCurrent[state] = scratch[state] - logProbability;
        }
        advance();
        logLikelihood += logProbability;
        return logProbability;
    }

    /** Like {@link #update(double[])}, for a symbol or a count, where {@link Sequences#GAP} is a missing value. */
    public double updateSymbol(int symbol) {
        return update(symbol == Sequences.GAP ? Double.NaN : symbol);
    }

    /** Like {@link #update(double[])}, for one value. */
    public double update(double value) {
        single[0] = value;
        return update(single);
    }

    /** Advances by one step whose observation is missing. */
    public void skip() {
        System.arraycopy(logPrediction(0), 0, logCurrent, 0, logCurrent.length);
        advance();
    }

    /** Returns the probability of a state at the last step; before the first, that of starting there. */
    public double probability(int state) {
        return Math.exp(logCurrent[state]);
    }

    /** Returns the likeliest state at the last step. */
    public int state() {
        int best = 0;
        for (int state = 1; state < logCurrent.length; state++) {
            best = logCurrent[state] > logCurrent[best] ? state : best;
        }
        return best;
    }

    /** Returns the log-likelihood of the stream so far. */
    public double logLikelihood() {
        return logLikelihood;
    }

    /** Returns for each of the next steps the probability of each state. */
    public Matrix forecastStates(int count) {
        double[][] rows = new double[Require.atLeast("the number of steps", 1, count)][];
        for (int ahead = 0; ahead < count; ahead++) {
            rows[ahead] = ahead < model.lag()
                    ? Arrays.stream(logPrediction(ahead)).map(Math::exp).toArray()
                    : Matrix.of(rows[ahead - model.lag()])
                            .times(model.transitions())
                            .row(0);
        }
        return Matrix.of(rows);
    }

    /**
     * Returns for each of the next steps the probability of each symbol, or for numbers the mean of each feature.
     *
     * @throws UnsupportedOperationException for network emissions, and for those of your own
     */
    public Matrix forecast(int count) {
        return forecastStates(count).times(EmissionOperations.expectations(emissions));
    }

    private double[] logPrediction(int ahead) {
        return logPredictions[logPredictions.length == 1 ? 0 : (int) ((steps + ahead) % logPredictions.length)];
    }

    private void advance() {
        step.apply(logCurrent, 0, logPrediction(0));
        steps++;
    }
}
