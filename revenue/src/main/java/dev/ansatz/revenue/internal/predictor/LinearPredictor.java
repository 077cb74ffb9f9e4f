package dev.ansatz.revenue.internal.predictor;

import dev.ansatz.core.Run;
import dev.ansatz.core.baseline.Ridge;
import dev.ansatz.core.baseline.RidgeModel;
import dev.ansatz.core.data.RegressionData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.revenue.internal.DoubleArrays;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;

/**
 * Predicts r as a linear function of l, with a separate value for l = 0. Both baselines, least squares and ridge
 * regression are of this form.
 *
 * @param withoutPayment the prediction for l = 0
 * @param intercept the intercept for l above 0
 * @param slope the slope for l above 0
 */
public record LinearPredictor(double withoutPayment, double intercept, double slope) implements Predictor {
    static final String TYPE = "line";

    /** Returns the industry's baseline, l Σr/Σl. Demler and Faber (2012). */
    public static LinearPredictor baseline(Cohort users) {
        double early = DoubleArrays.sum(users.early());
        return new LinearPredictor(0, 0, early > 0 ? DoubleArrays.sum(users.later()) / early : 0);
    }

    /**
     * Returns the improved baseline b: the mean r for l = 0, and otherwise l Σr/Σl with the sums over early payers
     * alone, so that late payers do not count twice.
     */
    static LinearPredictor improved(Cohort users) {
        DoubleSummaryStatistics unpaid = IntStream.range(0, users.size())
                .filter(user -> users.early()[user] == 0)
                .mapToDouble(user -> users.later()[user])
                .summaryStatistics();
        double early = DoubleArrays.sum(users.early());
        // Had nobody paid early, a payer is at least as promising as the others.
        return new LinearPredictor(
                unpaid.getAverage(),
                early > 0 ? 0 : unpaid.getAverage(),
                early > 0 ? Math.max(0, DoubleArrays.sum(users.later()) - unpaid.getSum()) / early : 0);
    }

    static LinearPredictor leastSquares(Cohort users, Run run) {
        RidgeModel line = Ridge.defaults()
                .withPenalty(0)
                .fit(RegressionData.of(Matrix.of(users.early()).transposed(), users.later()), run);
        return new LinearPredictor(line.intercept(), line.intercept(), line.weights()[0]);
    }

    /** Fits ridge regression of r − b on the standardised b and l. As b is linear in l, so is the result. */
    static LinearPredictor ridge(Cohort users, Run run) {
        LinearPredictor b = improved(users);
        Matrix inputs = users.inputs(b, false);
        double[] units = DoubleArrays.of(
                2, j -> Frame.of(Matrix.of(inputs.column(j)).transposed()).unit());
        RidgeModel residual = Ridge.defaults()
                .fit(
                        RegressionData.of(
                                Matrix.of(inputs.rows(), 2, (user, j) -> inputs.get(user, j) / units[j]),
                                users.residuals(b)),
                        run);
        double ofBaseline = 1 + residual.weights()[0] / units[0];
        return new LinearPredictor(
                residual.intercept() + ofBaseline * b.withoutPayment,
                residual.intercept(),
                ofBaseline * b.slope + residual.weights()[1] / units[1]);
    }

    static LinearPredictor read(Fields fields) {
        double[] values = fields.numbers("line", 3);
        return new LinearPredictor(values[0], values[1], values[2]);
    }

    /** Returns the prediction for one l, which is never negative. */
    double of(double early) {
        return Math.max(0, early > 0 ? intercept + slope * early : withoutPayment);
    }

    @Override
    public double[] predict(Cohort users, Run run) {
        return DoubleArrays.map(users.early(), this::of);
    }

    /** Returns the coefficients without a type, for a predictor that stores this one as its baseline. */
    Fields numbers() {
        return Fields.empty().with("line", new double[] {withoutPayment, intercept, slope});
    }

    @Override
    public Fields write() {
        return Predictors.typed(TYPE).withAll(numbers());
    }
}
