package dev.ansatz.core.toolkit.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.Run;
import dev.ansatz.core.learn.FitReport;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LbfgsTest {
    private static final Objective ROSENBROCK = (p, gradient) -> {
        double bend = p[1] - p[0] * p[0];
        gradient[0] = -400 * p[0] * bend - 2 * (1 - p[0]);
        gradient[1] = 200 * bend;
        return 100 * bend * bend + (1 - p[0]) * (1 - p[0]);
    };

    private final Iterations iterations = new Iterations(Run.defaults(), "test", 1000, 1e-14);

    @Test
    void findsRosenbrocksMinimumInAFewDozenFallingSteps() {
        Lbfgs.Minimum minimum = Lbfgs.minimize(ROSENBROCK, new double[] {-1.2, 1}, iterations, 1000);
        assertThat(minimum.point()).containsExactly(new double[] {1, 1}, within(1e-6));
        assertThat(minimum.stop()).isEqualTo(FitReport.Stop.CONVERGED);
        assertThat(Arrays.stream(iterations.finish()).boxed().toList())
                .hasSizeLessThan(50)
                .isSortedAccordingTo(Comparator.reverseOrder());
    }

    @Test
    void runningOutOfIterationsIsNotConvergence() {
        assertThat(Lbfgs.minimize(ROSENBROCK, new double[] {-1.2, 1}, iterations, 3)
                        .stop())
                .isEqualTo(FitReport.Stop.ITERATION_LIMIT);
        assertThat(iterations.finish()).hasSize(3);
    }

    @Test
    void anObjectiveThatOnlyWorsensIsNotConvergence() {
        Objective lying = (p, gradient) -> {
            gradient[0] = -2 * p[0];
            return p[0] * p[0];
        };
        Lbfgs.Minimum minimum = Lbfgs.minimize(lying, new double[] {3}, iterations, 10);
        assertThat(minimum.stop()).isEqualTo(FitReport.Stop.STALLED);
        assertThat(minimum.point()).containsExactly(3);
    }

    @Test
    void anObjectiveOfExactlyZeroStopsCleanly() {
        assertThat(Lbfgs.minimize(ROSENBROCK, new double[] {1, 1}, iterations, 10)
                        .stop())
                .isEqualTo(FitReport.Stop.CONVERGED);
        assertThat(iterations.finish()).isEmpty();
    }

    @Test
    void backsAwayFromNan() {
        Objective barrier = (p, gradient) -> {
            gradient[0] = 100 - 1 / p[0];
            return 100 * p[0] - Math.log(p[0]);
        };
        assertThat(Lbfgs.minimize(barrier, new double[] {0.5}, iterations, 100).point()[0])
                .isCloseTo(0.01, within(1e-7));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5})
    void theNextStepIsThatOfDenseBfgs(int taken) {
        List<RealVector> tried = new ArrayList<>();
        Objective watched = (point, gradient) -> {
            tried.add(MatrixUtils.createRealVector(point));
            return ROSENBROCK.evaluate(point, gradient);
        };
        List<RealVector> path = IntStream.rangeClosed(0, taken + 1)
                .mapToObj(steps -> Lbfgs.minimize(watched, new double[] {-1.2, 1}, iterations, steps)
                        .point())
                .map(MatrixUtils::createRealVector)
                .toList();

        RealMatrix identity = MatrixUtils.createRealIdentityMatrix(2);
        RealVector lastChange = slope(path.get(taken)).subtract(slope(path.get(taken - 1)));
        RealMatrix inverse = identity.scalarMultiply(
                path.get(taken).subtract(path.get(taken - 1)).dotProduct(lastChange)
                        / lastChange.dotProduct(lastChange));
        for (int i = 0; i < taken; i++) {
            RealVector step = path.get(i + 1).subtract(path.get(i));
            RealVector change = slope(path.get(i + 1)).subtract(slope(path.get(i)));
            RealVector scaled = step.mapDivide(step.dotProduct(change));
            RealMatrix mix = identity.subtract(scaled.outerProduct(change));
            inverse = mix.multiply(inverse).multiply(mix.transpose()).add(scaled.outerProduct(step));
        }
        RealVector expected = path.get(taken).subtract(inverse.operate(slope(path.get(taken))));
        assertThat(tried).anyMatch(point -> point.getDistance(expected) < 1e-10);
    }

    /** The first step is far too long; just past the minimum, where the bracket turns round; or far too short. */
    @ParameterizedTest
    @ValueSource(doubles = {5, 1.6, 0.1})
    void theLineSearchHitsTheMinimumOfACubic(double firstStep) {
        Objective cubic = (p, gradient) -> {
            gradient[0] = 3 * p[0] * p[0] - 3;
            return 7 + p[0] * p[0] * p[0] - 3 * p[0];
        };
        Iterate start = Iterate.at(new double[] {-0.5}, cubic);
        assertThat(new LineSearch(cubic, start, new double[] {1.3})
                        .search(firstStep)
                        .point()[0])
                .isCloseTo(1, within(1e-12));
    }

    private static RealVector slope(RealVector point) {
        double[] gradient = new double[2];
        ROSENBROCK.evaluate(point.toArray(), gradient);
        return MatrixUtils.createRealVector(gradient);
    }
}
