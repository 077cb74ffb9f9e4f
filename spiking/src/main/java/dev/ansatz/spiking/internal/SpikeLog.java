package dev.ansatz.spiking.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.Memory;
import dev.ansatz.core.internal.Words;
import dev.ansatz.spiking.Spikes;
import java.util.Arrays;

/** The spikes of one run, up to a limit. */
final class SpikeLog {
    private final int limit;
    private double[] times = new double[64];
    private int[] neurons = new int[times.length];
    private int count;

    SpikeLog(int limit) {
        this.limit = limit;
    }

    void add(double time, int neuron) {
        if (count == times.length) {
            times = Arrays.copyOf(times, Memory.requireMatrix(count, 2));
            neurons = Arrays.copyOf(neurons, times.length);
        }
        times[count] = time;
        neurons[count++] = neuron;
    }

    void requireWithinLimit() {
        if (count > limit) {
            throw new DataException(
                    "the run passed the limit of " + limit + " spike events at " + Words.rounded(times[count - 1], 6)
                            + " ms; if a loop is running away, give its neurons a refractory period or"
                            + " weaker weights; if not, raise the limit (--max-spikes)");
        }
    }

    Spikes spikes() {
        return Spikes.of(Arrays.copyOf(times, count), Arrays.copyOf(neurons, count));
    }
}
