package dev.ansatz.spiking;

import java.util.ArrayList;
import java.util.List;

/** Integrates one neuron by the classical Runge-Kutta method in small steps, and finds its spikes by bisection. */
final class FineSteps {
    private static final double STEP = 0.004;

    private final Neuron neuron;
    private final List<Double> spikes = new ArrayList<>();
    /** The potential, the excitatory current and the inhibitory current. */
    private double[] state;

    private double time;
    private double release;

    FineSteps(Neuron neuron, double start) {
        this.neuron = neuron;
        this.state = new double[] {start, 0, 0};
    }

    void runUntil(double end) {
        while (time < end) {
            double step = Math.min(STEP, (time < release ? Math.min(release, end) : end) - time);
            double[] next = after(step);
            if (next[0] >= neuron.threshold()) {
                double low = 0;
                for (int i = 0; i < 50; i++) {
                    double middle = (low + step) / 2;
                    if (after(middle)[0] >= neuron.threshold()) {
                        step = middle;
                    } else {
                        low = middle;
                    }
                }
                next = after(step);
            }
            state = next;
            time += step;
            fireIfDue();
        }
    }

    void receive(double weight) {
        if ((weight > 0 ? neuron.excitatoryTau() : neuron.inhibitoryTau()) > 0) {
            state[weight > 0 ? 1 : 2] += weight;
        } else if (time >= release) {
            state[0] += weight;
            fireIfDue();
        }
    }

    double potential() {
        return state[0];
    }

    double[] spikes() {
        return spikes.stream().mapToDouble(Double::doubleValue).toArray();
    }

    private void fireIfDue() {
        if (state[0] >= neuron.threshold()) {
            spikes.add(time);
            state[0] = neuron.reset();
            release = time + neuron.refractory();
        }
    }

    private double[] after(double step) {
        double[] first = slope(state);
        double[] second = slope(plus(state, step / 2, first));
        double[] third = slope(plus(state, step / 2, second));
        double[] fourth = slope(plus(state, step, third));
        return plus(state, step / 6, plus(plus(first, 1, fourth), 2, plus(second, 1, third)));
    }

    private double[] slope(double[] at) {
        return new double[] {
            time < release ? 0 : (neuron.rest() + neuron.current() - at[0] + at[1] + at[2]) / neuron.tau(),
            at[1] == 0 ? 0 : -at[1] / neuron.excitatoryTau(),
            at[2] == 0 ? 0 : -at[2] / neuron.inhibitoryTau()
        };
    }

    private static double[] plus(double[] base, double factor, double[] other) {
        return new double[] {base[0] + factor * other[0], base[1] + factor * other[1], base[2] + factor * other[2]};
    }
}
