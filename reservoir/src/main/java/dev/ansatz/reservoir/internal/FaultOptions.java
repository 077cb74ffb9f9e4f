package dev.ansatz.reservoir.internal;

import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.learn.VectorOutlierDetector;
import dev.ansatz.reservoir.Distance;
import dev.ansatz.reservoir.Reservoir;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The options behind {@link dev.ansatz.reservoir.FaultDetection}, which changes only fresh copies of them. */
public final class FaultOptions {
    /** Without one, a window is scored by its distance to the nearest normal one. */
    public @Nullable Trainer<UnlabeledData, ? extends VectorOutlierDetector> detector;

    public Reservoir reservoir = Reservoir.longMemory();
    public OptionalInt window = OptionalInt.empty();
    public int stride = 10;
    public int inputs;
    public Distance distance = Distance.SAMPLED;
    public double falseAlarms = 0.01;
    public boolean rangeCheck = true;
    public @Nullable String timeColumn;

    /** Returns a copy. */
    public FaultOptions copy() {
        FaultOptions copy = new FaultOptions();
        copy.detector = detector;
        copy.reservoir = reservoir;
        copy.window = window;
        copy.stride = stride;
        copy.inputs = inputs;
        copy.distance = distance;
        copy.falseAlarms = falseAlarms;
        copy.rangeCheck = rangeCheck;
        copy.timeColumn = timeColumn;
        return copy;
    }
}
