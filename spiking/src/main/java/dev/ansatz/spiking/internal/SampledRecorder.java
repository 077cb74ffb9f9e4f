package dev.ansatz.spiking.internal;

import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.spiking.Recorder;
import java.util.Arrays;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;

/** Records a quantity at the times start, start + interval, and so on. */
final class SampledRecorder implements Recorder {
    private final double start;
    private final double interval;
    private final DoubleSupplier quantity;
    private double[] values = new double[16];
    private int count;

    SampledRecorder(double start, double interval, DoubleSupplier quantity) {
        this.start = start;
        this.interval = interval;
        this.quantity = quantity;
    }

    double due() {
        return timeOf(count);
    }

    void takeIfDue(double time) {
        if (due() <= time) {
            if (count == values.length) {
                values = Arrays.copyOf(values, Memory.requireMatrix(count, 2));
            }
            values[count++] = quantity.getAsDouble();
        }
    }

    @Override
    public double[] times() {
        return IntStream.range(0, count).mapToDouble(this::timeOf).toArray();
    }

    @Override
    public double[] values() {
        return Arrays.copyOf(values, count);
    }

    private double timeOf(int sample) {
        return DecimalTime.plus(start, sample * interval);
    }
}
