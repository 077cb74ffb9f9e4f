package dev.ansatz.spiking.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.spiking.Spikes;
import java.util.Arrays;

/** Collects the spikes of one run, up to a limit. */
final class SpikeLog {
    /** The heap needed for each spike, given that the arrays double as they grow and are copied twice at the end. */
    private static final int BYTES_PER_SPIKE = 80;

    private final int limit;
    private double[] times = new double[64];
    private int[] neurons = new int[times.length];
    private final long roomInHeap = Runtime.getRuntime().maxMemory() / BYTES_PER_SPIKE;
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
        if (count > limit || count > roomInHeap) {
            String advice =
                    "; if a loop is running away, give its neurons a refractory period or weaker weights; if not, ";
            String when = " spike events at " + NumberText.rounded(times[count - 1], 6) + " ms";
            throw new DataException(
                    count > limit
                            ? "the run passed the limit of " + limit + when + advice
                                    + "raise the limit with option `max-spikes`"
                            : "the heap is full with " + count + when + advice + "raise -Xmx");
        }
    }

    Spikes spikes() {
        return Spikes.of(Arrays.copyOf(times, count), Arrays.copyOf(neurons, count));
    }
}
