package dev.ansatz.spark.internal;

import dev.ansatz.core.DataException;
import java.util.function.Supplier;

/** Finds the plain message in what Spark throws for a failed task. */
public final class Failures {

    private Failures() {}

    /** Runs a job. If a task refuses its data, so does this, without Spark's wrapping. */
    public static <R> R unwrapped(Supplier<R> job) {
        try {
            return job.get();
        } catch (Exception failure) {
            // Scala throws checked exceptions without declaring them.
            for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
                if (cause instanceof DataException refusal) {
                    throw refusal;
                }
            }
            throw failure;
        }
    }
}
