package dev.ansatz.spiking.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.spiking.DelayLearning;
import dev.ansatz.spiking.Network;
import dev.ansatz.spiking.Population;
import dev.ansatz.spiking.Recorder;
import dev.ansatz.spiking.Simulation;
import dev.ansatz.spiking.Spikes;
import dev.ansatz.spiking.Stdp;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;

/**
 * The {@link Simulation} of a network: it checks arguments, samples recorders and reports progress around the {@link
 * EventLoop}.
 */
final class EventDrivenSimulation implements Simulation {
    private static final int DEFAULT_SPIKE_LIMIT = 10_000_000;
    private static final int PROGRESS_STEPS = 100;

    private final ArrayNetwork network;
    private final SynapticWeights weights;
    private final EventLoop loop;
    private double shortestDelay;
    private final List<SampledRecorder> recorders = new ArrayList<>();
    private int spikeLimit = DEFAULT_SPIKE_LIMIT;

    EventDrivenSimulation(ArrayNetwork network, long seed) {
        this.network = network;
        this.weights = new SynapticWeights(network.connectivity());
        this.loop = new EventLoop(network, weights, seed);
        this.shortestDelay =
                Arrays.stream(network.connectivity().delays()).min().orElse(Double.POSITIVE_INFINITY);
    }

    @Override
    public double time() {
        return loop.time();
    }

    @Override
    public Simulation force(Spikes spikes) {
        IntStream.range(0, spikes.size()).forEach(spike -> NeuronNumbers.checked(spikes.neuron(spike), network.size()));
        if (spikes.size() > 0 && spikes.time(0) < time()) {
            throw new DataException(
                    "neuron " + spikes.neuron(0) + " is to fire at " + NumberText.shortest(spikes.time(0))
                            + " ms, but the time is already " + NumberText.shortest(time()) + "; delay the spikes");
        }
        loop.force(spikes);
        return this;
    }

    @Override
    public Simulation mute(Population population, boolean muted) {
        NeuronNumbers.checked(population.neuron(population.size() - 1), network.size());
        population.neurons().forEach(neuron -> loop.mute(neuron, muted));
        return this;
    }

    @Override
    public Simulation limitSpikes(int limit) {
        spikeLimit = Require.atLeast("the limit on spikes", 1, limit);
        return this;
    }

    @Override
    public Spikes run(double duration, Run run) {
        double start = time();
        double end = Require.finite(
                "the end of the run", DecimalTime.plus(start, Require.nonNegative("duration", duration)));
        if (shortestDelay < 2 * (DecimalTime.endOfInstant(end) - end)) {
            throw new DataException(
                    "the delay " + NumberText.shortest(shortestDelay) + " ms is lost in rounding at the time "
                            + NumberText.shortest(end) + " ms; give a longer delay or a shorter run");
        }
        SpikeLog log = new SpikeLog(spikeLimit);
        for (int step = 1; step <= PROGRESS_STEPS; step++) {
            runSampling(step == PROGRESS_STEPS ? end : start + duration / PROGRESS_STEPS * step, log, run);
            run.report("simulating", step, PROGRESS_STEPS);
        }
        return log.spikes();
    }

    /** Runs up to a time, and pauses whenever a recorder is due. */
    private void runSampling(double end, SpikeLog log, Run run) {
        while (true) {
            double due = end;
            for (SampledRecorder recorder : recorders) {
                due = Math.min(due, recorder.due());
            }
            if (due == end) {
                loop.runUntil(end, log, run);
                return;
            }
            loop.runUntil(Math.nextUp(due), log, run);
            for (SampledRecorder recorder : recorders) {
                recorder.takeIfDue(due);
            }
        }
    }

    @Override
    public Simulation rest() {
        loop.rest();
        return this;
    }

    @Override
    public Simulation learn(Stdp rule) {
        loop.learn(rule);
        return this;
    }

    @Override
    public Simulation learn(DelayLearning rule) {
        loop.learn(rule);
        shortestDelay = Math.min(shortestDelay, DelayShifts.SHORTEST);
        return this;
    }

    @Override
    public Simulation freeze() {
        loop.freeze();
        return this;
    }

    @Override
    public Simulation applyHebb(Spikes window, double rate) {
        double[] counts = new double[network.size()];
        IntStream.range(0, window.size())
                .forEach(spike -> counts[NeuronNumbers.checked(window.neuron(spike), counts.length)]++);
        weights.applyHebb(counts, Magnitudes.checked("rate", Require.nonNegative("rate", rate)));
        return this;
    }

    @Override
    public Simulation clipWeights(double maximum) {
        weights.clip(Require.positive("maximum", maximum));
        return this;
    }

    @Override
    public Simulation rescaleWeights(double sum) {
        weights.rescale(Magnitudes.checked("sum", Require.positive("sum", sum)));
        return this;
    }

    @Override
    public double potential(int neuron) {
        return loop.potential(NeuronNumbers.checked(neuron, network.size()));
    }

    @Override
    public Recorder recordPotential(int neuron, double interval) {
        NeuronNumbers.checked(neuron, network.size());
        return sample(interval, () -> loop.potential(neuron));
    }

    @Override
    public Recorder recordWeight(int pre, int post, double interval) {
        int[] synapses = network.connectivity().between(pre, post).toArray();
        if (synapses.length == 0) {
            throw new DataException("there is no synapse from neuron " + pre + " to neuron " + post);
        }
        return sample(
                interval,
                () -> Arrays.stream(synapses)
                        .mapToDouble(synapse -> weights.values()[synapse])
                        .sum());
    }

    @Override
    public Network network() {
        return network.with(loop.snapshot());
    }

    private Recorder sample(double interval, DoubleSupplier quantity) {
        SampledRecorder samples = new SampledRecorder(time(), Require.positive("interval", interval), quantity);
        recorders.add(samples);
        return samples;
    }
}
