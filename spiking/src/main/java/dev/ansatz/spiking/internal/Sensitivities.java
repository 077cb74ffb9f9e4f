package dev.ansatz.spiking.internal;

import dev.ansatz.spiking.Neuron;
import java.util.Arrays;

/** The factor on each neuron's arrivals that its order factor has left. Arrivals of one instant share a rank. */
final class Sensitivities {
    private final double[] orderFactors;
    private final boolean ranked;
    private final double[] present;
    private final double[] next;

    Sensitivities(ArrayNetwork network) {
        this.orderFactors =
                network.neurons().stream().mapToDouble(Neuron::orderFactor).toArray();
        this.ranked = Arrays.stream(orderFactors).anyMatch(factor -> factor < 1);
        this.present = new double[orderFactors.length];
        Arrays.fill(present, 1);
        this.next = present.clone();
    }

    boolean matterTo(int neuron) {
        return ranked && orderFactors[neuron] < 1;
    }

    /** Counts an arrival, and returns the weight with which it acts. */
    double weigh(int neuron, double weight) {
        next[neuron] *= orderFactors[neuron];
        return present[neuron] * weight;
    }

    void endInstant(int neuron) {
        present[neuron] = next[neuron];
    }

    void restore(int neuron) {
        present[neuron] = 1;
        next[neuron] = 1;
    }
}
