package dev.ansatz.revenue.internal.predictor;

import dev.ansatz.core.Run;
import dev.ansatz.core.baseline.Ridge;
import dev.ansatz.core.baseline.RidgeModel;
import dev.ansatz.core.data.RegressionData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.revenue.internal.Ranking;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;

/**
 * A prediction from l alone: both base lines, least squares and ridge are of this form.
 *
 * @param withoutPayment the prediction for l = 0
 * @param intercept where the line for l above 0 starts
 * @param slope its slope
 */
public record Line(double withoutPayment, double intercept, double slope) implements Predictor {
    static final String TYPE = "line";

    /** Returns the industry's base line, l Σr/Σl. Demler and Faber (2012). */
    public static Line baseline(Cohort users) {
        double early = Ranking.sum(users.early());
        return new Line(0, 0, early > 0 ? Ranking.sum(users.later()) / early : 0);
    }

    /**
     * Returns the improved one: the mean r for l = 0, and the ratio among the others alone, or late payers would count
     * twice.
     */
    static Line improved(Cohort users) {
        DoubleSummaryStatistics unpaid = IntStream.range(0, users.size())
                .filter(user -> users.early()[user] == 0)
                .mapToDouble(user -> users.later()[user])
                .summaryStatistics();
        double early = Ranking.sum(users.early());
        // Had nobody paid early, a payer is at least as promising as the others.
        return new Line(
                unpaid.getAverage(),
                early > 0 ? 0 : unpaid.getAverage(),
                early > 0 ? Math.max(0, Ranking.sum(users.later()) - unpaid.getSum()) / early : 0);
    }

    static Line leastSquares(Cohort users, Run run) {
        RidgeModel line = Ridge.defaults()
                .withPenalty(0)
                .fit(RegressionData.of(Matrix.of(users.early()).transposed(), users.later()), run);
        return new Line(line.intercept(), line.intercept(), line.weights()[0]);
    }

    /** Ridge regression of the residual on the standardised b and l. As b is a line in l, so is the result. */
    static Line ridge(Cohort users, Run run) {
        Line b = improved(users);
        Matrix inputs = users.inputs(b, false);
        double[] units = IntStream.range(0, 2)
                .mapToDouble(
                        j -> Frame.of(Matrix.of(inputs.column(j)).transposed()).unit())
                .toArray();
        RidgeModel residual = Ridge.defaults()
                .fit(
                        RegressionData.of(
                                Matrix.of(inputs.rows(), 2, (user, j) -> inputs.get(user, j) / units[j]),
                                users.residuals(b)),
                        run);
        double ofBaseline = 1 + residual.weights()[0] / units[0];
        return new Line(
                residual.intercept() + ofBaseline * b.withoutPayment,
                residual.intercept(),
                ofBaseline * b.slope + residual.weights()[1] / units[1]);
    }

    static Line read(Fields fields) {
        double[] values = fields.numbers("line", 3);
        return new Line(values[0], values[1], values[2]);
    }

    double of(double early) {
        return Math.max(0, early > 0 ? intercept + slope * early : withoutPayment);
    }

    @Override
    public double[] predict(Cohort users, Run run) {
        return Arrays.stream(users.early()).map(this::of).toArray();
    }

    /** Returns just the numbers, for a predictor that builds on this one. */
    Fields numbers() {
        return Fields.empty().with("line", new double[] {withoutPayment, intercept, slope});
    }

    @Override
    public Fields write() {
        return Predictors.typed(TYPE).withAll(numbers());
    }
}
