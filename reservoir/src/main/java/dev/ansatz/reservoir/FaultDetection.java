package dev.ansatz.reservoir;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.learn.VectorOutlierDetector;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.reservoir.internal.FaultFit;
import dev.ansatz.reservoir.internal.FaultOptions;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;

/**
 * Learns what is normal for a stream, in two ways. Its dynamics are the read-outs that are fitted to sliding windows:
 * Chen, Tiňo, Rodan and Yao (2014), <cite>Learning in the model space for cognitive fault diagnosis</cite>. Its range
 * is that of each channel's values, moving means and changes, which shows the spikes and shifts that a read-out
 * overlooks. Instances are immutable.
 */
public final class FaultDetection {
    private final FaultOptions options;

    private FaultDetection(FaultOptions options) {
        this.options = options;
    }

    /**
     * Returns the trainer that scores a window by its sampled distance to the nearest normal one, with 1 % of false
     * alarms, and checks the range. A window has 200 steps, or an eighth of a shorter stream, and one ends every 10.
     */
    public static FaultDetection defaults() {
        return new FaultDetection(new FaultOptions());
    }

    /** Like {@link #defaults()}, but an outlier detector learns and scores the windows. */
    public static FaultDetection using(Trainer<UnlabeledData, ? extends VectorOutlierDetector> detector) {
        return defaults().with(copy -> copy.detector = detector);
    }

    /** Sets the steps of a window, and those from one window to the next. */
    public FaultDetection withWindow(int steps, int stride) {
        return with(copy -> copy.window = OptionalInt.of(Require.atLeast("window", 2, steps)))
                .withStride(stride);
    }

    /** Sets the steps from one window to the next. */
    public FaultDetection withStride(int steps) {
        return with(copy -> copy.stride = Require.atLeast("stride", 1, steps));
    }

    /** Says that the first columns are known inputs, from which the others are predicted. With 0, all predict all. */
    public FaultDetection withInputs(int columns) {
        return with(copy -> copy.inputs = Require.atLeast("inputs", 0, columns));
    }

    /** Sets the reservoir. */
    public FaultDetection withReservoir(Reservoir reservoir) {
        return with(copy -> copy.reservoir = reservoir);
    }

    /** Sets the distance. */
    public FaultDetection withDistance(Distance value) {
        return with(copy -> copy.distance = value);
    }

    /** Sets the largest share of held-out normal windows whose dynamics may raise an alarm. */
    public FaultDetection withFalseAlarms(double share) {
        return with(copy -> copy.falseAlarms = Require.share("falseAlarms", share));
    }

    /** Turns the check of the range on or off. Without it, a verdict's score is the window's own, as in the paper. */
    public FaultDetection withRangeCheck(boolean on) {
        return with(copy -> copy.rangeCheck = on);
    }

    /** Names the column that labels the steps of a stream. It is no channel; the model only remembers its name. */
    public FaultDetection withTimeColumn(String name) {
        return with(copy -> copy.timeColumn = name);
    }

    /**
     * Learns from one normal stretch, with a row for each step and NaN for a missing value. Each window is held out in
     * turn to find the limit; an outlier detector learns the first half instead, and gets its limit from the second.
     *
     * @throws DataException if it is too short for a few windows
     */
    public FaultModel fit(UnlabeledData normal, Run run) {
        return FaultFit.fit(List.of(normal), options, run);
    }

    /**
     * Learns the windows of one normal stretch, their limit from a second, and the range from both.
     *
     * @throws DataException if one is too short for a few windows
     */
    public FaultModel fit(UnlabeledData normal, UnlabeledData second, Run run) {
        return FaultFit.fit(List.of(normal, second), options, run);
    }

    private FaultDetection with(Consumer<FaultOptions> change) {
        FaultOptions copy = options.copy();
        change.accept(copy);
        return new FaultDetection(copy);
    }
}
