package dev.ansatz.core.toolkit.solve;

import dev.ansatz.core.Run;
import java.util.stream.DoubleStream;

/** The bookkeeping of an iterative fit: its budget, its history, progress and cancellation. */
public final class Iterations {
    private final Run run;
    private final String task;
    private final int limit;
    private final double tolerance;
    private final DoubleStream.Builder history = DoubleStream.builder();
    private int count;

    /** Starts the count. A tolerance of 0 turns the convergence test off. */
    public Iterations(Run run, String task, int limit, double tolerance) {
        this.run = run;
        this.task = task;
        this.limit = limit;
        this.tolerance = tolerance;
        run.report(task, 0, limit);
    }

    /** Returns how many iterations are left. */
    public int remaining() {
        return limit - count;
    }

    /** Counts an iteration that ended with this objective. */
    public void record(double objective) {
        history.add(objective);
        run.report(task, ++count, limit);
    }

    /** Tells whether the objective fell by no more than the relative tolerance. A rise is never convergence. */
    public boolean isNegligible(double before, double after) {
        double size = Math.max(1, Math.max(Math.abs(before), Math.abs(after)));
        return tolerance > 0 && after <= before && before - after <= tolerance * size;
    }

    /** Returns the objective after each iteration. No iteration may follow. */
    public double[] finish() {
        return history.build().toArray();
    }
}
