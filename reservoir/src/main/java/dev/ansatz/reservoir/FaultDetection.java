package dev.ansatz.reservoir;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.internal.Require;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.learn.VectorOutlierDetector;
import dev.ansatz.reservoir.internal.Watch;
import dev.ansatz.reservoir.internal.Windowing;

/**
 * Learns what is normal for a stream. A read-out is fitted to each sliding window, and an outlier detector learns the
 * read-outs of one normal stretch. The threshold comes from a second, since overlapping windows are too few independent
 * samples for the detector's own. Chen, Tiňo, Rodan and Yao (2014), <cite>Learning in the model space for cognitive
 * fault diagnosis</cite>. Instances are immutable.
 */
public final class FaultDetection {
    private final Trainer<UnlabeledData, ? extends VectorOutlierDetector> detector;
    private final Windowing windowing;
    private final Distance distance;
    private final double falseAlarms;

    private FaultDetection(
            Trainer<UnlabeledData, ? extends VectorOutlierDetector> detector,
            Windowing windowing,
            Distance distance,
            double falseAlarms) {
        this.detector = detector;
        this.windowing = windowing;
        this.distance = distance;
        this.falseAlarms = Require.share("falseAlarms", falseAlarms);
    }

    /**
     * Returns the trainer for windows of 200 steps, one in every 10, with the sampled distance and 1 % of false alarms.
     */
    public static FaultDetection using(Trainer<UnlabeledData, ? extends VectorOutlierDetector> detector) {
        return new FaultDetection(detector, new Windowing(Reservoir.longMemory(), 200, 10, 0), Distance.SAMPLED, 0.01);
    }

    /** Sets the steps of a window, and those from one window to the next. */
    public FaultDetection withWindow(int steps, int stride) {
        return with(new Windowing(windowing.reservoir(), steps, stride, windowing.inputs()));
    }

    /** Says that the first columns are known inputs, from which the others are predicted. With 0, all predict all. */
    public FaultDetection withInputs(int columns) {
        return with(new Windowing(windowing.reservoir(), windowing.steps(), windowing.stride(), columns));
    }

    /** Sets the reservoir. */
    public FaultDetection withReservoir(Reservoir reservoir) {
        return with(new Windowing(reservoir, windowing.steps(), windowing.stride(), windowing.inputs()));
    }

    /** Sets the distance. */
    public FaultDetection withDistance(Distance value) {
        return new FaultDetection(detector, windowing, value, falseAlarms);
    }

    /** Sets the share of the second stretch's windows that lie above the threshold. */
    public FaultDetection withFalseAlarms(double share) {
        return new FaultDetection(detector, windowing, distance, share);
    }

    /**
     * Learns from two normal stretches, with a row for each step.
     *
     * @throws DataException if one is too short for a few windows
     */
    public FaultModel fit(UnlabeledData normal, UnlabeledData second, Run run) {
        return Watch.fit(normal, second, windowing, distance, points -> detector.fit(points, run), falseAlarms, run);
    }

    private FaultDetection with(Windowing changed) {
        return new FaultDetection(detector, changed, distance, falseAlarms);
    }
}
