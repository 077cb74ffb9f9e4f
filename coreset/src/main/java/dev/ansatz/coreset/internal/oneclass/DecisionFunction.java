package dev.ansatz.coreset.internal.oneclass;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.Block;
import java.io.Serializable;
import java.util.Arrays;

/**
 * The decision function of a one-class model: it turns the normality of a row into a score.
 *
 * @param normality the normality g
 * @param rho the level of g that the solver kept on the training rows
 * @param scale how g becomes a score
 * @param offset what is subtracted from that score, so that it is 0 on the boundary
 * @param threshold the largest score that is normal
 */
record DecisionFunction(KernelExpansion normality, double rho, Scale scale, double offset, double threshold)
        implements Serializable {
    /** Two scores that agree to first order at g = ρ. */
    enum Scale {
        /** ln(ρ/g), which has no upper bound. */
        LOGARITHMIC,
        /** 1 − g/ρ, the score of files of format 1. */
        LINEAR
    }

    /** Returns the boundary at g = ρ. */
    static DecisionFunction of(KernelExpansion normality, double rho) {
        return new DecisionFunction(normality, rho, Scale.LOGARITHMIC, 0, 0);
    }

    double score(double[] row) {
        return scoreOf(scale == Scale.LINEAR ? normality.at(row) : normality.logAt(row));
    }

    double[] scores(Block rows, Run run) {
        return scoresOf(normality.at(rows, run), rows, run);
    }

    /** Turns the values of g at some rows into their scores, in place. */
    double[] scoresOf(double[] values, Block rows, Run run) {
        double[] scores = scale == Scale.LINEAR ? values : normality.logOf(values, rows, run);
        Arrays.setAll(scores, row -> scoreOf(scores[row]));
        return scores;
    }

    double scoreOfLog(double logOfG) {
        return scoreOf(scale == Scale.LINEAR ? Math.exp(logOfG) : logOfG);
    }

    DecisionFunction withOffset(double moved) {
        return new DecisionFunction(normality, rho, scale, moved, threshold);
    }

    DecisionFunction withThreshold(double moved) {
        return new DecisionFunction(normality, rho, scale, offset, Require.finite("the threshold", moved));
    }

    private double scoreOf(double gOrItsLog) {
        return (scale == Scale.LINEAR ? 1 - gOrItsLog / rho : Math.log(rho) - gOrItsLog) - offset;
    }
}
