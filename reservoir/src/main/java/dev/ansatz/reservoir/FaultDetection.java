package dev.ansatz.reservoir;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.learn.VectorOutlierDetector;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.method.Configurable;
import dev.ansatz.core.toolkit.options.Setting;
import dev.ansatz.core.toolkit.options.Settings;
import dev.ansatz.reservoir.internal.FaultFit;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Learns what is normal for a stream, so that faults can be detected in it. Two things are learned. The dynamics are
 * represented by reservoir read-outs that are fitted to sliding windows, as in Chen, Tiňo, Rodan and Yao (2014),
 * <cite>Learning in the model space for cognitive fault diagnosis</cite>. The range check is a control chart of each
 * channel's values, moving averages and changes, which shows the spikes and shifts that a read-out overlooks. Instances
 * are immutable.
 */
public final class FaultDetection extends Configurable<FaultDetection> {
    private static final Setting<Integer> WINDOW = Setting.integer(
            "window", 2, "The length of a window, in steps. auto is 200, or an eighth of a shorter normal stretch.");
    private static final Setting<Integer> STRIDE = Setting.integer(
                    "stride", 1, "The steps from one window to the next.")
            .withDefault(10);
    private static final Setting<Distance> DISTANCE = Setting.choice(
                    "distance", Distance.class, "The distribution of states over which two read-outs are compared.")
            .withDefault(Distance.SAMPLED);
    private static final Setting<Double> FALSE_ALARMS = Setting.real(
                    "false-alarms",
                    Require::share,
                    "The false-alarm rate: the share of normal windows whose dynamics may raise an alarm.")
            .withDefault(0.01);
    private static final Setting<Trainer<UnlabeledData, ? extends VectorOutlierDetector>> DETECTOR =
            Setting.withoutFlag("detector");
    private static final Setting<Boolean> RANGE_CHECK =
            Setting.<Boolean>withoutFlag("range-check").withDefault(true);
    private static final Setting<Integer> INPUTS = Setting.<Integer>withoutFlag("inputs")
            .checkedBy(count -> Require.atLeast("inputs", 0, count))
            .withDefault(0);
    private static final Setting<Reservoir> RESERVOIR =
            Setting.<Reservoir>withoutFlag("reservoir").withDefault(Reservoir.longMemory());
    private static final Setting<String> TIME_COLUMN = Setting.withoutFlag("time-column");

    private FaultDetection(Settings settings) {
        super(
                "faults",
                settings,
                FaultDetection::new,
                List.of(WINDOW, STRIDE, DISTANCE, FALSE_ALARMS, DETECTOR, RANGE_CHECK, INPUTS, RESERVOIR, TIME_COLUMN));
    }

    /**
     * Returns the trainer that scores a window by its sampled distance to the nearest normal one, with 1 % of false
     * alarms, and checks the range. A window has 200 steps, or an eighth of a shorter stream, and one ends every 10.
     */
    public static FaultDetection defaults() {
        return new FaultDetection(Settings.NONE);
    }

    /** Like {@link #defaults()}, but an outlier detector learns and scores the windows. */
    public static FaultDetection using(Trainer<UnlabeledData, ? extends VectorOutlierDetector> detector) {
        return defaults().withDetector(detector);
    }

    /** Sets the outlier detector that learns and scores the windows. */
    public FaultDetection withDetector(Trainer<UnlabeledData, ? extends VectorOutlierDetector> detector) {
        return with(DETECTOR, detector);
    }

    /** Sets the steps of a window, and those from one window to the next. */
    public FaultDetection withWindow(int steps, int stride) {
        return with(WINDOW, steps).withStride(stride);
    }

    /** Sets the steps from one window to the next. */
    public FaultDetection withStride(int steps) {
        return with(STRIDE, steps);
    }

    /**
     * Sets how many leading columns are known inputs, from which the others are predicted. With 0, each column is
     * predicted from the past of all.
     */
    public FaultDetection withInputs(int columns) {
        return with(INPUTS, columns);
    }

    /** Sets the reservoir. */
    public FaultDetection withReservoir(Reservoir reservoir) {
        return with(RESERVOIR, reservoir);
    }

    /** Sets the distance between read-outs. */
    public FaultDetection withDistance(Distance value) {
        return with(DISTANCE, value);
    }

    /** Sets the false-alarm rate: the largest share of held-out normal windows whose dynamics may raise an alarm. */
    public FaultDetection withFalseAlarms(double share) {
        return with(FALSE_ALARMS, share);
    }

    /** Turns the check of the range on or off. Without it, a verdict's score is the window's own, as in the paper. */
    public FaultDetection withRangeCheck(boolean on) {
        return with(RANGE_CHECK, on);
    }

    /** Names the column that labels the steps of a stream. It is no channel; the model only remembers its name. */
    public FaultDetection withTimeColumn(String name) {
        return with(TIME_COLUMN, name);
    }

    /** Returns the outlier detector, if one scores the windows. */
    public Optional<Trainer<UnlabeledData, ? extends VectorOutlierDetector>> detector() {
        return find(DETECTOR);
    }

    /** Returns the length of a window in steps, if it is set. */
    public OptionalInt window() {
        return findInteger(WINDOW);
    }

    /** Returns the steps from one window to the next. */
    public int stride() {
        return get(STRIDE);
    }

    /** Returns the number of known inputs. */
    public int inputs() {
        return get(INPUTS);
    }

    /** Returns the reservoir. */
    public Reservoir reservoir() {
        return get(RESERVOIR);
    }

    /** Returns the distance between read-outs. */
    public Distance distance() {
        return get(DISTANCE);
    }

    /** Returns the false-alarm rate. */
    public double falseAlarms() {
        return get(FALSE_ALARMS);
    }

    /** Returns whether the range of each channel is checked. */
    public boolean rangeCheck() {
        return get(RANGE_CHECK);
    }

    /** Returns the name of the column that labels the steps, if it is set. */
    public Optional<String> timeColumn() {
        return find(TIME_COLUMN);
    }

    /**
     * Learns from one normal stretch, with a row for each step and NaN for a missing value. Each window is held out in
     * turn to find the limit; an outlier detector learns the first half instead, and gets its limit from the second.
     *
     * @throws DataException if it is too short for a few windows
     */
    public FaultModel fit(UnlabeledData normal, Run run) {
        return FaultFit.fit(List.of(normal), this, run);
    }

    /**
     * Learns the windows of one normal stretch, their limit from a second, and the range from both.
     *
     * @throws DataException if one is too short for a few windows
     */
    public FaultModel fit(UnlabeledData normal, UnlabeledData second, Run run) {
        return FaultFit.fit(List.of(normal, second), this, run);
    }
}
