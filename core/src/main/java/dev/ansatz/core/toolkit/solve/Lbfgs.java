package dev.ansatz.core.toolkit.solve;

import dev.ansatz.core.DataException;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.toolkit.math.Arithmetic;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Limited-memory BFGS. Nocedal and Wright (2006), <cite>Numerical Optimization</cite>, section 7.2. */
public final class Lbfgs {
    private static final int MEMORY = 10;

    /** For a problem scaled to unit size, a gradient this short is rounding error. */
    private static final double FLAT = 1e-13;

    private final Objective objective;
    private final List<Pair> pairs = new ArrayList<>();

    /** A step, the change of the gradient over it, and their inner product. */
    private record Pair(double[] step, double[] change, double curvature) {}

    /**
     * Where a minimisation ended.
     *
     * @param point the best point found
     * @param stop why it ended there
     */
    public record Minimum(double[] point, FitReport.Stop stop) {}

    private Lbfgs(Objective objective) {
        this.objective = objective;
    }

    /** Minimises from the start, for at most {@code budget} of the iterations. The objective never rises. */
    public static Minimum minimize(Objective objective, double[] start, Iterations iterations, int budget) {
        Lbfgs solver = new Lbfgs(objective);
        Iterate current = Iterate.at(start, objective);
        if (!Double.isFinite(current.value())) {
            throw new DataException("the objective is " + current.value()
                    + " at the start; check the data and the options for extreme values");
        }
        for (int iteration = 0; iteration < budget; iteration++) {
            if (length(current.gradient()) <= FLAT) {
                return new Minimum(current.point(), FitReport.Stop.CONVERGED);
            }
            Iterate next = solver.stepFrom(current);
            if (next == null) {
                // The steepest step could gain about |g|² at unit curvature. If even that is negligible, all is well.
                double gain = dot(current.gradient(), current.gradient());
                boolean flat = iterations.isNegligible(current.value(), current.value() - gain);
                return new Minimum(current.point(), flat ? FitReport.Stop.CONVERGED : FitReport.Stop.STALLED);
            }
            iterations.record(next.value());
            if (iterations.isNegligible(current.value(), next.value())) {
                return new Minimum(next.point(), FitReport.Stop.CONVERGED);
            }
            solver.remember(current, next);
            current = next;
        }
        return new Minimum(current.point(), FitReport.Stop.ITERATION_LIMIT);
    }

    /** Tries the quasi-Newton direction, and if that fails clears the history and tries steepest descent. */
    private @Nullable Iterate stepFrom(Iterate current) {
        Iterate next = pairs.isEmpty() ? null : new LineSearch(objective, current, direction(current)).search(1);
        if (next != null) {
            return next;
        }
        pairs.clear();
        return new LineSearch(objective, current, direction(current)).search(1 / length(current.gradient()));
    }

    /** The two-loop recursion: −H·g for the inverse Hessian H that the remembered pairs imply. */
    private double[] direction(Iterate current) {
        double[] direction = current.gradient().clone();
        scale(-1, direction);
        if (pairs.isEmpty()) {
            return direction;
        }
        double[] weights = new double[pairs.size()];
        for (int i = pairs.size() - 1; i >= 0; i--) {
            Pair pair = pairs.get(i);
            weights[i] = dot(pair.step(), direction) / pair.curvature();
            addScaled(-weights[i], pair.change(), direction);
        }
        Pair newest = pairs.get(pairs.size() - 1);
        scale(newest.curvature() / dot(newest.change(), newest.change()), direction);
        for (int i = 0; i < pairs.size(); i++) {
            Pair pair = pairs.get(i);
            addScaled(weights[i] - dot(pair.change(), direction) / pair.curvature(), pair.step(), direction);
        }
        return direction;
    }

    /** Remembers a step. A pair without positive curvature would turn the direction uphill, so it is dropped. */
    private void remember(Iterate from, Iterate to) {
        double[] step = to.point().clone();
        addScaled(-1, from.point(), step);
        double[] change = to.gradient().clone();
        addScaled(-1, from.gradient(), change);
        double curvature = dot(step, change);
        if (curvature > 1e-12 * length(step) * length(change)) {
            pairs.add(new Pair(step, change, curvature));
            if (pairs.size() > MEMORY) {
                pairs.remove(0);
            }
        }
    }

    static double dot(double[] x, double[] y) {
        return arithmeticFor(x).dot(x, 0, y, 0, x.length);
    }

    static void addScaled(double factor, double[] x, double[] y) {
        arithmeticFor(x).addScaled(factor, x, 0, y, 0, x.length);
    }

    /** An iteration takes about a hundred operations for each parameter. */
    private static Arithmetic arithmeticFor(double[] parameters) {
        return Arithmetic.forJob(100.0 * parameters.length);
    }

    private static void scale(double factor, double[] x) {
        for (int i = 0; i < x.length; i++) {
            x[i] *= factor;
        }
    }

    private static double length(double[] x) {
        return Math.sqrt(dot(x, x));
    }
}
