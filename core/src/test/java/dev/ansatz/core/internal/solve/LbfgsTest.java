package dev.ansatz.core.internal.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.Run;
import dev.ansatz.core.learn.FitReport;
import java.util.Arrays;
import java.util.Comparator;
import org.junit.jupiter.api.Test;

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
}
