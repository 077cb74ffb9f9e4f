package dev.ansatz.core.eval;

import dev.ansatz.core.DataException;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.stat.ranking.NaNStrategy;
import org.apache.commons.math3.stat.ranking.NaturalRanking;
import org.apache.commons.math3.stat.ranking.TiesStrategy;

/** The area under the receiver operating characteristic. */
public final class Roc {
    private Roc() {}

    /**
     * Returns the chance that a random positive scores above a random negative, a tie counting half. It is the
     * Mann-Whitney statistic, (R − n₊(n₊ + 1)/2) / (n₊ n₋), where R is the sum of the positives' ranks.
     *
     * @throws DataException if either side is empty or has a NaN
     */
    public static double area(double[] positives, double[] negatives) {
        // Adding zero makes −0 equal to 0 for the sort.
        double[] all = DoubleStream.concat(Arrays.stream(positives), Arrays.stream(negatives))
                .map(score -> score + 0.0)
                .toArray();
        if (positives.length == 0 || negatives.length == 0 || Arrays.stream(all).anyMatch(Double::isNaN)) {
            throw new DataException("a ROC AUC needs a score for at least one row of each kind, and no NaN");
        }
        double[] ranks = new NaturalRanking(NaNStrategy.FAILED, TiesStrategy.AVERAGE).rank(all);
        double count = positives.length;
        return (Arrays.stream(ranks, 0, positives.length).sum() - count * (count + 1) / 2) / (count * negatives.length);
    }
}
