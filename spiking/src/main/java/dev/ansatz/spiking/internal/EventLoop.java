package dev.ansatz.spiking.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.spiking.Neuron;
import dev.ansatz.spiking.Spikes;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Processes the events of a simulation in time order. Apart from growing its queues and the log, it allocates nothing.
 */
final class EventLoop {
    private static final int INSTANTS_BETWEEN_CHECKS = 1 << 12;

    private final Connectivity connectivity;
    private final SynapticWeights weights;
    private final double[] refractory;
    private final Membranes membranes;
    private final PoissonStream drive;
    /**
     * The next bundle that each travelling spike reaches, and under the key ~neuron the end of each refractory period.
     */
    private final EventQueue events = new EventQueue();
    /**
     * The forced spikes. They have their own queue, so that many inputs far ahead do not deepen the heap of the events.
     */
    private final EventQueue forced = new EventQueue();

    private final BitSet lastBundles = new BitSet();
    /** When each neuron's latest refractory period ends. */
    private final double[] releases;

    private final boolean[] muted;
    private final NeuronSet firing;
    /** The bundles that spikes reach in this instant. */
    private int[] arriving = new int[16];

    private @Nullable StdpTraces plasticity;
    private double time;

    EventLoop(ArrayNetwork network, SynapticWeights weights, long seed) {
        this.connectivity = network.connectivity();
        this.weights = weights;
        this.refractory =
                network.neurons().stream().mapToDouble(Neuron::refractory).toArray();
        this.drive = new PoissonStream(network.drives(), Seeds.stream(seed, 1));
        this.membranes =
                ScaledMembranes.suits(network) ? new ScaledMembranes(network, drive) : new PlainMembranes(network);
        this.releases = new double[network.size()];
        this.muted = new boolean[network.size()];
        this.firing = new NeuronSet(network.size());
        Arrays.stream(connectivity.firstBundles()).filter(end -> end > 0).forEach(end -> lastBundles.set(end - 1));
    }

    double time() {
        return time;
    }

    double potential(int neuron) {
        return membranes.potential(neuron, time);
    }

    void force(Spikes spikes) {
        for (int spike = 0; spike < spikes.size(); spike++) {
            forced.add(spikes.time(spike) + 0.0, spikes.neuron(spike), 0);
        }
    }

    void mute(int neuron, boolean value) {
        muted[neuron] = value;
    }

    void setPlasticity(@Nullable StdpTraces value) {
        plasticity = value;
    }

    void rest() {
        events.clear();
        membranes.rest(time);
        if (plasticity != null) {
            plasticity.forget();
        }
    }

    /** Processes every event before the end. */
    void runUntil(double end, SpikeLog log, Run run) {
        for (long instants = 1; ; instants++) {
            double queued = Math.min(events.nextTime(), forced.nextTime());
            membranes.absorbDrive(Math.min(queued, end));
            double instant = Math.min(queued, drive.nextTime());
            if (instant >= end) {
                time = Math.max(time, end);
                return;
            }
            simulate(instant, log);
            time = Math.nextUp(instant);
            log.requireWithinLimit();
            if (instants % INSTANTS_BETWEEN_CHECKS == 0) {
                run.checkCancelled();
            }
        }
    }

    /** Processes one instant: the ends of refractory periods, the arrivals, and then the spikes. */
    private void simulate(double now, SpikeLog log) {
        membranes.begin(now);
        double last = DecimalTime.endOfInstant(now);
        // All releases of an instant come before its arrivals, whichever way their times were rounded.
        int arrivals = 0;
        while (events.nextTime() <= last) {
            if (events.nextKey() < 0) {
                release(~events.nextKey(), last);
            } else {
                arriving = arrivals < arriving.length ? arriving : Arrays.copyOf(arriving, 2 * arrivals);
                arriving[arrivals++] = takeArrival();
            }
        }
        for (int i = 0; i < arrivals; i++) {
            arrive(arriving[i], now);
        }
        for (; drive.nextTime() == now; drive.advance()) {
            membranes.receive(drive.nextTarget(), drive.nextWeight());
        }
        membranes.collectFiring(muted, firing);
        for (; forced.nextTime() <= last; forced.removeNext()) {
            firing.add(forced.nextKey());
        }
        firing.sort();
        for (int i = 0; i < firing.size(); i++) {
            fire(firing.get(i), now);
            log.add(now, firing.get(i));
        }
        firing.clear();
    }

    private void release(int neuron, double last) {
        events.removeNext();
        // A forced spike may have begun a new refractory period since this one was queued.
        if (releases[neuron] <= last) {
            membranes.release(neuron);
        }
    }

    /** Returns the bundle that the next event reaches, and sends its spike on to the next one. */
    private int takeArrival() {
        int bundle = events.nextKey();
        double emitted = events.nextOrigin();
        if (lastBundles.get(bundle)) {
            events.removeNext();
        } else {
            events.replaceNext(DecimalTime.plus(emitted, connectivity.delays()[bundle + 1]), bundle + 1, emitted);
        }
        return bundle;
    }

    private void arrive(int bundle, double now) {
        int from = connectivity.bundleStarts()[bundle];
        int to = connectivity.bundleStarts()[bundle + 1];
        if (weights.areEqualIn(bundle)) {
            membranes.receive(connectivity.targets(), weights.values()[from], from, to);
        } else {
            membranes.receive(connectivity.targets(), weights.values(), from, to);
        }
        if (plasticity != null) {
            plasticity.arrive(bundle, now);
        }
    }

    private void fire(int neuron, double now) {
        releases[neuron] = DecimalTime.plus(now, refractory[neuron]);
        if (releases[neuron] > DecimalTime.endOfInstant(now)) {
            membranes.hold(neuron);
            events.add(releases[neuron], ~neuron, now);
        } else {
            membranes.release(neuron);
        }
        int bundle = connectivity.firstBundles()[neuron];
        if (bundle < connectivity.firstBundles()[neuron + 1]) {
            events.add(DecimalTime.plus(now, connectivity.delays()[bundle]), bundle, now);
        }
        if (plasticity != null) {
            plasticity.fire(neuron, now);
        }
    }
}
