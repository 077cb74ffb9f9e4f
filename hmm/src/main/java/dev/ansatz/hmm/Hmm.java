package dev.ansatz.hmm;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.learn.SequenceModel;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.hmm.internal.HmmModel;
import dev.ansatz.hmm.internal.HmmParameters;
import java.util.List;

/**
 * A hidden Markov model. States count from 0, and logarithms are natural. A sequence is a matrix with a row for each
 * step, where NaN marks a missing value, or an array of symbols, where {@link Sequences#GAP} does.
 *
 * <p>No length of sequence, and no zero among the probabilities, makes a result underflow. Methods that give states
 * throw a {@link DataException} for a sequence of probability 0. To a model that was fitted on n steps, a symbol
 * outside its alphabet says nothing about the state, and has the probability 1 / (n + 1).
 *
 * <p>A step with some missing values uses the others. At a {@link #lag()} of τ, a sequence is taken as τ independent
 * subsequences of every τ-th row, so that every row has a state and adds to the likelihood.
 *
 * <p>Rabiner (1989), <cite>A tutorial on hidden Markov models and selected applications in speech recognition</cite>.
 */
public interface Hmm extends SequenceModel {
    /**
     * A path of states.
     *
     * @param states the state at each step
     * @param logProbability that of the path and the observations together
     */
    record StatePath(int[] states, double logProbability) {}

    /**
     * A sequence that was sampled from a model, with its hidden states.
     *
     * @param states the state at each step
     * @param observations a row for each step
     */
    record Sample(int[] states, Matrix observations) {}

    /**
     * How well one number of states fits. With k parameters, the likelihood L of n steps and the lag τ, the criteria
     * are
     * <i>2 k − 2 ln L / τ</i> and <i>k ln (n / τ) − 2 ln L / τ</i>: the τ subsequences overlap, and count as one.
     *
     * @param states the number of states
     * @param logLikelihood ln L
     * @param aic Akaike's information criterion; less is better
     * @param bic the Bayesian information criterion; less is better
     */
    record StateScore(int states, double logLikelihood, double aic, double bic) {
        /** Scores a model, given its log-likelihood on this many steps. */
        public static StateScore of(Hmm model, double logLikelihood, double steps) {
            double deviance = -2 * logLikelihood / model.lag();
            return new StateScore(
                    model.states(),
                    logLikelihood,
                    2.0 * model.parameters() + deviance,
                    model.parameters() * Math.log(Math.max(1, steps / model.lag())) + deviance);
        }
    }

    /**
     * Returns a model built by hand.
     *
     * @param start the probability of each state at the first step
     * @param transitions a row for each state, with the probability of each next one
     * @throws IllegalArgumentException if a row is no distribution, or the sizes differ
     */
    static Hmm of(double[] start, Matrix transitions, Emissions emissions) {
        return HmmModel.byHand(new HmmParameters(start.clone(), transitions, emissions));
    }

    /** Returns the number of states. */
    default int states() {
        return emissions().states();
    }

    /** Returns the probability of each state at the first step. */
    double[] start();

    /** Returns a row for each state, with the probability of each next one. */
    Matrix transitions();

    /** Returns the lag time: the number of rows that one transition spans. */
    default int lag() {
        return 1;
    }

    /** Returns the score of each number of states that was tried, if the fit chose that number. */
    default List<StateScore> stateScores() {
        return List.of();
    }

    /** Returns what the states emit. */
    Emissions emissions();

    /**
     * Returns the number that each symbol of the emissions stands for, if the model was fitted on codes such as −1, 0
     * and 1 or 200 and 404. All methods then take and give these numbers. Otherwise it is empty.
     */
    default double[] symbolValues() {
        return new double[0];
    }

    /** Returns the number of free parameters. Transitions that were 0 from the start of a fit do not count. */
    int parameters();

    /** Returns the eigenvalues, time scales and stationary distribution of the transitions. */
    default Spectrum spectrum() {
        return Spectrum.of(transitions(), lag());
    }

    /** Returns the states' stationary weights, lifetimes and mean first passage times. */
    default Kinetics kinetics() {
        return Kinetics.of(transitions(), lag());
    }

    /** Returns the weighted sum of the sequences' log-likelihoods, computed on every processor. */
    default double logLikelihood(Sequences sequences) {
        return logLikelihood(sequences, Run.defaults());
    }

    /** Returns the log-likelihood of a sequence: 0 if it is empty, and −∞ if it is impossible. */
    default double logLikelihood(Matrix sequence) {
        return logLikelihood(Sequences.of(sequence));
    }

    /** Like {@link #logLikelihood(Matrix)}, for symbols. */
    default double logLikelihood(int[] symbols) {
        return logLikelihood(Sequences.ofSymbols(symbols));
    }

    /** Returns the likeliest path of states, by the Viterbi algorithm. Ties go to the lower state. */
    StatePath viterbi(Matrix sequence);

    /** Like {@link #viterbi(Matrix)}, for symbols. */
    default StatePath viterbi(int[] symbols) {
        return viterbi(Sequences.ofSymbols(symbols).get(0));
    }

    /** Returns for each step the probability of each state, given the whole sequence. */
    Matrix smoothed(Matrix sequence);

    /** Like {@link #smoothed(Matrix)}, for symbols. */
    default Matrix smoothed(int[] symbols) {
        return smoothed(Sequences.ofSymbols(symbols).get(0));
    }

    /** Returns for each step the probability of each state, given the sequence up to that step only. */
    Matrix filtered(Matrix sequence);

    /** Like {@link #filtered(Matrix)}, for symbols. */
    default Matrix filtered(int[] symbols) {
        return filtered(Sequences.ofSymbols(symbols).get(0));
    }

    /** Returns a new filter for one stream, which has seen nothing yet. It also forecasts. */
    default OnlineFilter newFilter() {
        return new OnlineFilter(HmmModel.of(this));
    }

    /** Draws a sequence, with a row for each transition: at a lag, that is one subsequence. */
    Sample sample(int steps, long seed);

    /** Returns Akaike's information criterion, as {@link StateScore} defines it. Less is better. */
    default double aic(Sequences sequences) {
        return StateScore.of(this, logLikelihood(sequences), sequences.stepsWithValues())
                .aic();
    }

    /** Returns the Bayesian information criterion, as {@link StateScore} defines it. Less is better. */
    default double bic(Sequences sequences) {
        return StateScore.of(this, logLikelihood(sequences), sequences.stepsWithValues())
                .bic();
    }
}
