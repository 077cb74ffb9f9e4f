package dev.ansatz.core.toolkit.solve;

import org.jspecify.annotations.Nullable;

/**
 * Finds a step along a descent direction that meets the strong Wolfe conditions: it lowers the objective enough, and
 * flattens the slope enough. Nocedal and Wright (2006), <cite>Numerical Optimization</cite>, section 3.5.
 */
final class LineSearch {
    /**
     * The limit on evaluations of the objective. With 20, the search fails where a smoothed hinge has just been made
     * sharper.
     */
    private static final int MOST_EVALUATIONS = 50;

    private static final double SUFFICIENT_DECREASE = 1e-4;
    private static final double CURVATURE = 0.9;
    private static final double GROWTH = 4;

    /** A new trial keeps this share of the bracket away from its ends, so that the bracket surely shrinks. */
    private static final double MARGIN = 0.1;

    private final Objective objective;
    private final double[] direction;
    private final Trial origin;

    private record Trial(double step, Iterate iterate, double slope) {
        double value() {
            return iterate.value();
        }
    }

    LineSearch(Objective objective, Iterate start, double[] direction) {
        this.objective = objective;
        this.direction = direction;
        this.origin = new Trial(0, start, Lbfgs.dot(start.gradient(), direction));
    }

    /** Returns a Wolfe point; failing that the best point seen; and null if none was lower than the start. */
    @Nullable
    Iterate search(double firstStep) {
        Trial best = origin;
        Trial far = null;
        double step = firstStep;
        for (int evaluation = 0; evaluation < MOST_EVALUATIONS && origin.slope() < 0; evaluation++) {
            Trial trial = tryStep(step);
            if (!lowersEnough(trial) || trial.value() >= best.value()) {
                far = trial;
            } else if (Math.abs(trial.slope()) <= -CURVATURE * origin.slope()) {
                return trial.iterate();
            } else {
                boolean passedTheMinimum = trial.slope() * (trial.step() - best.step()) > 0;
                far = passedTheMinimum ? best : far;
                best = trial;
            }
            if (far != null && isLostInRounding(best, far)) {
                break;
            }
            step = far == null ? GROWTH * step : between(best, far);
        }
        return best.step() > 0 ? best.iterate() : null;
    }

    private Trial tryStep(double step) {
        double[] point = origin.iterate().point().clone();
        Lbfgs.addScaled(step, direction, point);
        Iterate iterate = Iterate.at(point, objective);
        return new Trial(step, iterate, Lbfgs.dot(iterate.gradient(), direction));
    }

    /** Tests the sufficient decrease. It is false for NaN, so that a step into overflow is simply too long. */
    private boolean lowersEnough(Trial trial) {
        return Double.isFinite(trial.slope())
                && trial.value() <= origin.value() + SUFFICIENT_DECREASE * trial.step() * origin.slope();
    }

    private boolean isLostInRounding(Trial best, Trial far) {
        return Math.abs((far.step() - best.step()) * origin.slope()) <= Math.ulp(origin.value());
    }

    /** Returns the minimum of the cubic that matches both trials' values and slopes, kept inside the bracket. */
    private static double between(Trial best, Trial far) {
        double width = far.step() - best.step();
        double secant = (far.value() - best.value()) / width;
        double excess = best.slope() + far.slope() - 3 * secant;
        double root = Math.copySign(Math.sqrt(excess * excess - best.slope() * far.slope()), width);
        double share = 1 - (far.slope() + root - excess) / (far.slope() - best.slope() + 2 * root);
        double safeShare = Double.isFinite(share) ? Math.max(MARGIN, Math.min(1 - MARGIN, share)) : 0.5;
        return best.step() + safeShare * width;
    }
}
