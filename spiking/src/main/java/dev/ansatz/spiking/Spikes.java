package dev.ansatz.spiking;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.spiking.internal.DecimalTime;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Spikes, each a time and a neuron, sorted by time and then by neuron. Instances are immutable. */
public final class Spikes {
    private static final double SECOND = 1000;
    private static final int BYTES_PER_SPIKE = 64;

    private final double[] times;
    private final int[] neurons;

    private Spikes(double[] times, int[] neurons) {
        this.times = times;
        this.neurons = neurons;
    }

    /** Returns these spikes, which may come in any order. */
    public static Spikes of(double[] times, int[] neurons) {
        if (times.length != neurons.length) {
            throw new DataException("there are " + Messages.count(times.length, "time") + " for "
                    + Messages.count(neurons.length, "neuron") + "; give one of each for a spike");
        }
        for (int i = 0; i < times.length; i++) {
            if (!Double.isFinite(times[i]) || neurons[i] < 0) {
                throw new DataException("spike " + (i + 1) + " is of neuron " + neurons[i] + " at " + times[i]
                        + "; give a neuron from 0 and a finite time");
            }
        }
        Comparator<Integer> rising =
                Comparator.<Integer>comparingDouble(i -> times[i] + 0.0).thenComparingInt(i -> neurons[i]);
        if (IntStream.range(1, times.length).allMatch(i -> times[i - 1] < times[i] || rising.compare(i - 1, i) <= 0)) {
            return new Spikes(times.clone(), neurons.clone());
        }
        int[] order = IntStream.range(0, times.length)
                .boxed()
                .sorted(rising)
                .mapToInt(i -> i)
                .toArray();
        return new Spikes(
                Arrays.stream(order).mapToDouble(i -> times[i]).toArray(),
                Arrays.stream(order).map(i -> neurons[i]).toArray());
    }

    /** Returns spikes of one neuron. */
    public static Spikes at(int neuron, double... times) {
        return of(times, IntStream.range(0, times.length).map(i -> neuron).toArray());
    }

    /** Returns spikes of one neuron at 0, 1000/rate, ... up to before the duration. */
    public static Spikes regular(int neuron, double rate, double duration) {
        requireRoom(Require.positive("rate", rate), duration);
        return at(
                neuron,
                LongStream.iterate(0, k -> k + 1)
                        .mapToDouble(k -> k * SECOND / rate)
                        .takeWhile(time -> time < duration)
                        .toArray());
    }

    /** Returns Poisson spikes of one neuron in [0, duration). */
    public static Spikes poisson(int neuron, double rate, double duration, RandomGenerator random) {
        requireRoom(Require.nonNegative("rate", rate), duration);
        DoubleUnaryOperator next = time -> time + random.nextExponential() * SECOND / Math.abs(rate);
        return at(
                neuron,
                DoubleStream.iterate(next.applyAsDouble(0), time -> time < duration, next)
                        .toArray());
    }

    /** Returns the spikes of all the parts. */
    public static Spikes merged(List<Spikes> parts) {
        return of(
                parts.stream()
                        .flatMapToDouble(part -> Arrays.stream(part.times))
                        .toArray(),
                parts.stream().flatMapToInt(part -> Arrays.stream(part.neurons)).toArray());
    }

    /** Returns the same spikes this much later. */
    public Spikes delayed(double milliseconds) {
        return of(
                Arrays.stream(times)
                        .map(time -> DecimalTime.plus(time, milliseconds))
                        .toArray(),
                neurons);
    }

    /** Returns the number of spikes. */
    public int size() {
        return times.length;
    }

    /** Returns the time of a spike, counted from 0. */
    public double time(int spike) {
        return times[spike];
    }

    /** Returns the neuron of a spike, counted from 0. */
    public int neuron(int spike) {
        return neurons[spike];
    }

    /** Returns when one neuron fired. */
    public double[] timesOf(int neuron) {
        return IntStream.range(0, size())
                .filter(spike -> neurons[spike] == neuron)
                .mapToDouble(this::time)
                .toArray();
    }

    /** Returns the columns time and neuron. */
    public Table toTable() {
        return Table.of(
                Column.ofNumbers("time", times),
                Column.ofNumbers(
                        "neuron", Arrays.stream(neurons).asDoubleStream().toArray()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Spikes that && Arrays.equals(times, that.times) && Arrays.equals(neurons, that.neurons);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(times) + Arrays.hashCode(neurons);
    }

    @Override
    public String toString() {
        return Messages.count(size(), "spike");
    }

    private static void requireRoom(double rate, double duration) {
        Memory.require("this spike train", BYTES_PER_SPIKE * rate * Require.nonNegative("duration", duration) / SECOND);
    }
}
