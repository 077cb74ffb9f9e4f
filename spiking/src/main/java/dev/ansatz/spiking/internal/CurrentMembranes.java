package dev.ansatz.spiking.internal;

import dev.ansatz.core.toolkit.math.Statistics;
import dev.ansatz.spiking.Neuron;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Membrane potentials for neurons that can reach their thresholds between arrivals, by a constant or a synaptic
 * current.
 *
 * <p>Solving for the next crossing after every arrival would be slow, so each neuron has a headroom: the distance from
 * its threshold down to a cheap upper bound on its potential. An arrival only subtracts the most that it can add. When
 * the headroom is used up the bound is taken again, and only if that reaches the threshold is a {@link Trajectory}
 * solved. The bound holds for ever if it can. Otherwise it holds for a short look-ahead, and the neuron is watched:
 * its bound is renewed when that time is over. The length of the look-ahead affects the cost, and not the spikes.
 */
final class CurrentMembranes implements Membranes {
    /** The look-ahead as a share of the median membrane time constant. */
    private static final double LOOK_AHEAD = 1.0 / 8;
    // Limits in ms, so that an extreme time constant neither stalls the run nor widens the search for a root.
    private static final double SHORTEST_LOOK_AHEAD = 0.05;
    private static final double LONGEST_LOOK_AHEAD = 100;

    private static final double NEVER = Double.POSITIVE_INFINITY;

    private final Levels[] levels;
    private final double[] firingLevels;
    private final double[] states;
    private final Propagator[] propagators;
    /** Whether all neurons share one propagator, and none has an order factor. */
    private final boolean uniform;

    private final boolean[] held;
    private final Sensitivities sensitivities;
    private final PoissonStream drive;
    private final double lookAhead;

    /** The neurons to be tested when the arrivals of this instant are complete. */
    private final NeuronSet candidates;

    private final NeuronSet watched;
    /** When the bounds of the watched neurons expire. */
    private double expiry = NEVER;
    /** Predicted crossings. One is void if it is no longer its neuron's entry in the next field. */
    private final EventQueue crossings = new EventQueue();

    private final double[] predicted;
    private double now;

    CurrentMembranes(ArrayNetwork network, Levels[] levels, PoissonStream drive) {
        int size = network.size();
        this.levels = levels;
        this.firingLevels = Arrays.stream(levels).mapToDouble(Levels::firing).toArray();
        this.states = new double[Propagator.STRIDE * size];
        this.propagators = new Propagator[size];
        this.held = new boolean[size];
        this.sensitivities = new Sensitivities(network);
        this.drive = drive;
        this.candidates = new NeuronSet(size);
        this.watched = new NeuronSet(size);
        this.predicted = new double[size];
        double[] taus = network.neurons().stream()
                .filter(Levels::firesBetweenArrivals)
                .mapToDouble(Neuron::tau)
                .toArray();
        this.lookAhead =
                Math.max(SHORTEST_LOOK_AHEAD, Math.min(LONGEST_LOOK_AHEAD, LOOK_AHEAD * Statistics.median(taus)));
        IntStream.range(0, size)
                .boxed()
                .collect(Collectors.groupingBy(neuron -> timeConstants(network.neuron(neuron))))
                .values()
                .forEach(group -> {
                    int[] members = group.stream().mapToInt(Integer::intValue).toArray();
                    Propagator shared = new Propagator(network.neuron(members[0]), members, states, lookAhead);
                    group.forEach(neuron -> propagators[neuron] = shared);
                });
        this.uniform = IntStream.range(0, size)
                .allMatch(neuron -> propagators[neuron] == propagators[0] && !sensitivities.matterTo(neuron));
        for (int neuron = 0; neuron < size; neuron++) {
            restart(neuron, network.potentials()[neuron] - levels[neuron].steady());
        }
    }

    private static List<Double> timeConstants(Neuron neuron) {
        return List.of(neuron.tau(), neuron.excitatoryTau(), neuron.inhibitoryTau());
    }

    @Override
    public void begin(double instant) {
        now = instant;
        for (double last = DecimalTime.endOfInstant(now); nextCrossing() <= last; crossings.removeNext()) {
            candidates.add(crossings.nextKey());
        }
    }

    @Override
    public void receive(int neuron, double weight) {
        if (sensitivities.matterTo(neuron)) {
            deliver(neuron, sensitivities.weigh(neuron, weight));
            candidates.add(neuron);
        } else {
            deliver(neuron, weight);
        }
    }

    @Override
    public void receive(int[] targets, double weight, int from, int to) {
        if (uniform) {
            propagators[0].at(now).receive(targets, weight, from, to, candidates);
        } else {
            Membranes.super.receive(targets, weight, from, to);
        }
    }

    /** A refractory neuron takes the arrival too: its currents go on, and its potential is set on release. */
    private void deliver(int neuron, double weight) {
        Propagator propagator = propagators[neuron].at(now);
        propagator.receive(neuron, weight);
        double headroom = states[Propagator.STRIDE * neuron + Propagator.HEADROOM] - propagator.rise(weight);
        setHeadroom(neuron, headroom);
        if (headroom <= 0) {
            candidates.add(neuron);
        }
    }

    @Override
    public void absorbDrive(double limit) {
        for (; drive.nextTime() < limit; drive.advance()) {
            int neuron = drive.nextTarget();
            double rise = propagators[neuron].rise(drive.nextWeight());
            if (states[Propagator.STRIDE * neuron + Propagator.HEADROOM] <= rise || sensitivities.matterTo(neuron)) {
                return;
            }
            now = drive.nextTime();
            deliver(neuron, drive.nextWeight());
        }
    }

    @Override
    public void collectFiring(boolean[] muted, NeuronSet firing) {
        for (int i = 0; i < candidates.size(); i++) {
            int neuron = candidates.get(i);
            sensitivities.endInstant(neuron);
            if (held[neuron]) {
                continue;
            }
            if (propagators[neuron].at(now).potential(neuron) < firingLevels[neuron]) {
                predict(neuron);
            } else if (muted[neuron]) {
                predicted[neuron] = NEVER;
            } else {
                firing.add(neuron);
            }
        }
        candidates.clear();
    }

    @Override
    public double nextCrossing() {
        while (crossings.nextTime() < NEVER && crossings.nextTime() != predicted[crossings.nextKey()]) {
            crossings.removeNext();
        }
        return crossings.nextTime();
    }

    @Override
    public double expiry() {
        return expiry;
    }

    @Override
    public void renewBounds() {
        now = expiry;
        expiry = endOfLookAhead();
        // A refractory neuron keeps its place, so that the states go on being read in their order.
        watched.retain(neuron -> held[neuron] || bound(neuron));
        if (watched.size() == 0) {
            expiry = NEVER;
        }
    }

    @Override
    public void unmute(int neuron, double time) {
        now = time;
        if (!held[neuron]) {
            predict(neuron);
        }
    }

    /** Replaces what was known of a neuron's future. */
    private void predict(int neuron) {
        predicted[neuron] = NEVER;
        if (watched.size() == 0) {
            expiry = endOfLookAhead();
        }
        if (bound(neuron)) {
            watched.add(neuron);
        }
    }

    /** Sets a neuron's headroom, queues any crossing before the expiry, and tells whether it must be watched. */
    private boolean bound(int neuron) {
        Propagator propagator = propagators[neuron].at(now);
        double potential = propagator.potential(neuron);
        double level = firingLevels[neuron];
        // A steady potential above the threshold leaves no lasting headroom.
        double lasting = level > 0 ? level - propagator.boundForEver(neuron, potential) : 0;
        if (lasting > 0) {
            setHeadroom(neuron, lasting);
            return false;
        }
        double headroom = level - propagator.boundAhead(neuron, potential);
        if (headroom <= 0) {
            headroom = level - propagator.boundByInput(neuron, potential);
        }
        setHeadroom(neuron, headroom);
        if (headroom <= 0) {
            queueCrossing(neuron, propagator.trajectory(neuron).crossing(levels[neuron].threshold(), expiry - now));
        }
        return true;
    }

    private void queueCrossing(int neuron, double span) {
        if (span < NEVER) {
            predicted[neuron] = Math.max(now + span, Math.nextUp(DecimalTime.endOfInstant(now)));
            crossings.add(predicted[neuron], neuron, now);
        }
    }

    private double endOfLookAhead() {
        return Math.max(now + lookAhead, Math.nextUp(now));
    }

    private void setHeadroom(int neuron, double headroom) {
        states[Propagator.STRIDE * neuron + Propagator.HEADROOM] = headroom;
    }

    @Override
    public void hold(int neuron) {
        held[neuron] = true;
        predicted[neuron] = NEVER;
        setHeadroom(neuron, Double.POSITIVE_INFINITY);
    }

    @Override
    public void release(int neuron) {
        restart(neuron, levels[neuron].reset());
    }

    @Override
    public double potential(int neuron, double time) {
        return held[neuron] ? levels[neuron].reset() : propagators[neuron].potentialAt(neuron, time);
    }

    @Override
    public void rest(double time) {
        now = time;
        Arrays.fill(states, 0);
        for (int neuron = 0; neuron < levels.length; neuron++) {
            restart(neuron, levels[neuron].start());
        }
    }

    private void restart(int neuron, double potential) {
        held[neuron] = false;
        sensitivities.restore(neuron);
        propagators[neuron].at(now).setPotential(neuron, potential);
        predict(neuron);
    }
}
