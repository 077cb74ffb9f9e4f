package dev.ansatz.hmm.internal.learning;

import dev.ansatz.hmm.CategoricalEmissions;
import dev.ansatz.hmm.internal.inference.EmissionLikelihoods;
import dev.ansatz.hmm.internal.lanes.LaneEmissions;
import java.util.Arrays;

/** Categorical emissions on lanes, with the sums of a {@link CategoricalEstimator}. */
final class CategoricalLanes implements LaneEmissions {
    /** The index of a missing value, which comes after the symbols. */
    private final int missing;

    private final double[][] probabilities;
    private final double[][] counts;
    private final int[] symbols;

    CategoricalLanes(CategoricalEmissions emissions, int lanes) {
        this.missing = emissions.probabilities().columns();
        this.probabilities = new double[emissions.states()][];
        for (int state = 0; state < probabilities.length; state++) {
            probabilities[state] = Arrays.copyOf(emissions.probabilities().row(state), missing + 1);
            probabilities[state][missing] = 1;
        }
        this.counts = new double[emissions.states()][missing + 1];
        this.symbols = new int[lanes];
    }

    @Override
    public boolean isLogarithmic() {
        return false;
    }

    @Override
    public void evaluate(double[][] values, double[][] target) {
        read(values[0]);
        for (int state = 0; state < target.length; state++) {
            lookUp(probabilities[state], symbols, target[state]);
        }
    }

    @Override
    public void add(double[][] values, double[][] posteriors, int from, int to) {
        read(values[0]);
        for (int state = 0; state < counts.length; state++) {
            count(symbols, posteriors[state], counts[state]);
        }
    }

    @Override
    public double[] sums() {
        double[] sums = new double[missing * counts.length];
        for (int i = 0; i < sums.length; i++) {
            sums[i] = counts[i % counts.length][i / counts.length];
        }
        return sums;
    }

    private void read(double[] values) {
        for (int lane = 0; lane < symbols.length; lane++) {
            symbols[lane] = Double.isNaN(values[lane]) ? missing : EmissionLikelihoods.index(values[lane]);
        }
    }

    private static void lookUp(double[] table, int[] symbols, double[] target) {
        for (int lane = 0; lane < symbols.length; lane++) {
            target[lane] = table[symbols[lane]];
        }
    }

    private static void count(int[] symbols, double[] shares, double[] counts) {
        for (int lane = 0; lane < symbols.length; lane++) {
            counts[symbols[lane]] += shares[lane];
        }
    }
}
