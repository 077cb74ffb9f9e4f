package dev.ansatz.spiking.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.spiking.DelayLearning;
import dev.ansatz.spiking.Neuron;
import dev.ansatz.spiking.Spikes;
import dev.ansatz.spiking.Stdp;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Processes the events of a simulation in time order. Apart from growing its queues and the log, it allocates nothing.
 */
final class EventLoop {
    private static final int INSTANTS_BETWEEN_CHECKS = 1 << 12;

    private final ArrayNetwork network;
    private final Levels[] levels;
    private final SynapticWeights weights;
    private final double[] refractory;
    private final Membranes membranes;
    private final PoissonStream drive;
    /**
     * The next bundle that each travelling spike reaches, and under the key ~neuron the end of each refractory period.
     */
    private EventQueue events = new EventQueue();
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

    private Connectivity connectivity;
    /** Whether delays have been allowed to learn. From then on a spike is one event for each synapse. */
    private boolean unbundled;

    private @Nullable Stdp stdp;
    private @Nullable StdpTraces plasticity;
    private @Nullable DelayShifts delayShifts;
    private double time;

    EventLoop(ArrayNetwork network, SynapticWeights weights, long seed) {
        this.network = network;
        this.levels = network.levels();
        this.connectivity = network.connectivity();
        this.weights = weights;
        this.refractory =
                network.neurons().stream().mapToDouble(Neuron::refractory).toArray();
        this.drive = new PoissonStream(network.drives(), Seeds.stream(seed, 1));
        this.membranes = Membranes.of(network, levels, drive);
        this.releases = new double[network.size()];
        this.muted = new boolean[network.size()];
        this.firing = new NeuronSet(network.size());
        Arrays.stream(connectivity.firstBundles()).filter(end -> end > 0).forEach(end -> lastBundles.set(end - 1));
    }

    double time() {
        return time;
    }

    double potential(int neuron) {
        return levels[neuron].steady() + membranes.potential(neuron, time);
    }

    void force(Spikes spikes) {
        for (int spike = 0; spike < spikes.size(); spike++) {
            forced.add(spikes.time(spike) + 0.0, spikes.neuron(spike), 0);
        }
    }

    void mute(int neuron, boolean value) {
        if (muted[neuron] && !value) {
            membranes.unmute(neuron, time);
        }
        muted[neuron] = value;
    }

    /** Returns the synapses with their present weights and delays. */
    Connectivity snapshot() {
        Connectivity present = connectivity.withWeights(weights.snapshot());
        return unbundled ? present.sorted() : present;
    }

    void learn(Stdp rule) {
        stdp = rule;
        plasticity = new StdpTraces(rule, network, connectivity, weights);
    }

    void learn(DelayLearning rule) {
        if (!unbundled) {
            unbundle();
        }
        delayShifts = new DelayShifts(rule, connectivity, weights);
    }

    void freeze() {
        stdp = null;
        plasticity = null;
        delayShifts = null;
    }

    /** Gives each synapse a delay of its own, and each spike under way an event for each synapse that it has left. */
    private void unbundle() {
        Connectivity single = connectivity.unbundled();
        EventQueue split = new EventQueue();
        for (; events.nextTime() < Double.POSITIVE_INFINITY; events.removeNext()) {
            int key = events.nextKey();
            double emitted = events.nextOrigin();
            if (key < 0) {
                split.add(events.nextTime(), key, emitted);
                continue;
            }
            int end = connectivity.bundleStarts()[lastBundles.nextSetBit(key) + 1];
            for (int synapse = connectivity.bundleStarts()[key]; synapse < end; synapse++) {
                split.add(DecimalTime.plus(emitted, single.delays()[synapse]), synapse, emitted);
            }
        }
        events = split;
        connectivity = single;
        unbundled = true;
        lastBundles.set(0, single.delays().length);
        if (stdp != null) {
            learn(stdp);
        }
    }

    void rest() {
        events.clear();
        membranes.rest(time);
        if (plasticity != null) {
            plasticity.forget();
        }
        if (delayShifts != null) {
            delayShifts.forget();
        }
    }

    /** Processes every event before the end. */
    void runUntil(double end, SpikeLog log, Run run) {
        for (long instants = 1; ; instants++) {
            double queued = Math.min(events.nextTime(), forced.nextTime());
            double crossing = membranes.nextCrossing();
            // A crossing that only rounding separates from a queued event takes that event's exact time.
            double known = DecimalTime.endOfInstant(crossing) < queued ? crossing : queued;
            double expiry = membranes.expiry();
            membranes.absorbDrive(Math.min(Math.min(known, expiry), end));
            double instant = Math.min(known, drive.nextTime());
            if (Math.min(instant, expiry) >= end) {
                time = Math.max(time, end);
                return;
            }
            if (expiry < instant) {
                membranes.renewBounds();
                time = expiry;
            } else {
                simulate(instant, log);
                time = Math.nextUp(instant);
                log.requireWithinLimit();
            }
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
        if (unbundled || weights.areEqualIn(bundle)) {
            membranes.receive(connectivity.targets(), weights.values()[from], from, to);
        } else {
            membranes.receive(connectivity.targets(), weights.values(), from, to);
        }
        if (plasticity != null) {
            plasticity.arrive(bundle, now);
        }
        if (delayShifts != null) {
            delayShifts.arrive(bundle, now);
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
        int first = connectivity.firstBundles()[neuron];
        int end = connectivity.firstBundles()[neuron + 1];
        // Sorted bundles need only the first event, since each passes the spike on to the next.
        for (int bundle = first; bundle < (unbundled ? end : Math.min(end, first + 1)); bundle++) {
            events.add(DecimalTime.plus(now, connectivity.delays()[bundle]), bundle, now);
        }
        if (delayShifts != null) {
            delayShifts.fire(neuron, now);
        }
        if (plasticity != null) {
            plasticity.fire(neuron, now);
        }
    }
}
