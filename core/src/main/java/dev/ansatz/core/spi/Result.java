package dev.ansatz.core.spi;

import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.Statistics;
import java.util.Arrays;
import java.util.OptionalDouble;

/** One measured figure of an experiment, beside the published one. Instances are immutable. */
public final class Result {
    /** How the data relates to the paper's. */
    public enum Provenance {
        /** The very data. */
        PAPER,
        /** Generated from the paper's description. */
        REBUILT,
        /** Other data of the same kind. */
        STAND_IN,
        /** From a simulator of ours. */
        SIMULATED
    }

    private final String id;
    private final String metric;
    private final Provenance data;
    private final double[] values;
    private final OptionalDouble paper;
    private final String note;

    private Result(String id, String metric, Provenance data, double[] values, OptionalDouble paper, String note) {
        this.id = id;
        this.metric = metric;
        this.data = data;
        this.values = values;
        this.paper = paper;
        this.note = note;
    }

    /** Returns the result of one or more runs, given the value of each. */
    public static Result of(String id, String metric, Provenance data, double... values) {
        Require.atLeast("the number of values", 1, values.length);
        return new Result(id, metric, data, values.clone(), OptionalDouble.empty(), "");
    }

    /** Returns a copy with the published figure. */
    public Result withPaper(double published) {
        return new Result(id, metric, data, values, OptionalDouble.of(published), note);
    }

    /** Returns a copy with a remark. A result that misses the paper needs one that says why. */
    public Result withNote(String remark) {
        return new Result(id, metric, data, values, paper, remark);
    }

    /** Returns which case this is. With the metric it is unique in its experiment. */
    public String id() {
        return id;
    }

    /** Returns what was measured, with its unit. */
    public String metric() {
        return metric;
    }

    /** Returns how the data relates to the paper's. */
    public Provenance data() {
        return data;
    }

    /** Returns the mean over the runs. */
    public double value() {
        return Arrays.stream(values).average().orElseThrow();
    }

    /** Returns the standard deviation over the runs, if there were several. */
    public OptionalDouble sd() {
        return Statistics.standardDeviation(values);
    }

    /** Returns the number of runs. */
    public int runs() {
        return values.length;
    }

    /** Returns the published figure, if there is one. */
    public OptionalDouble paper() {
        return paper;
    }

    /** Returns the remark, or "". */
    public String note() {
        return note;
    }
}
