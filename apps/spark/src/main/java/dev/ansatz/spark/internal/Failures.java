package dev.ansatz.spark.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.spark.SparkThrowable;

/** Finds the plain message in what Spark throws for a failed task. */
public final class Failures {
    /** The error condition of a CSV header that differs from the first file's. Spark has not named it yet. */
    private static final String HEADER_MISMATCH = "_LEGACY_ERROR_TEMP_3241";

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
                if (cause instanceof SparkThrowable error) {
                    explain(error, failure);
                }
            }
            throw failure;
        }
    }

    /** Throws a plain message if the error comes from one of Spark's own checks of a CSV file. */
    private static void explain(SparkThrowable error, Exception failure) {
        String condition = String.valueOf(error.getCondition());
        Map<String, String> details = error.getMessageParameters();
        if (condition.equals("USER_RAISED_EXCEPTION")) {
            throw new DataException(String.valueOf(details.get("errorMessage")), failure);
        }
        if (condition.equals(HEADER_MISMATCH)) {
            throw new DataException(
                    "the CSV files differ in their columns, or in the order of those; give them all the same", failure);
        }
        if (condition.equals("MALFORMED_CSV_RECORD")) {
            throw new DataException(
                    "the row " + Messages.quote(String.valueOf(details.get("badRecord")))
                            + " has another number of values than the header; correct it, or check option `delimiter`",
                    failure);
        }
    }
}
