package dev.ansatz.core.toolkit.math;

import java.util.Arrays;
import java.util.random.RandomGenerator;

/**
 * The shape of a network with one hidden layer of tanh units and linear outputs. Its weights are one array: a row of
 * hidden weights for each input and one of biases, then a row of output weights for each hidden unit and one of biases.
 *
 * @param inputs the number of inputs
 * @param hidden the number of hidden units
 * @param outputs the number of outputs
 */
public record Mlp(int inputs, int hidden, int outputs) {
    /** The activations for some rows. */
    public record Activities(Block inputs, Block hidden, Block outputs) {}

    /** Returns the number of weights. */
    public int size() {
        return (inputs + 1) * hidden + (hidden + 1) * outputs;
    }

    /** Views the weights of the hidden layer. */
    public Block hiddenLayer(double[] weights) {
        return Block.of(weights, 0, inputs + 1, hidden);
    }

    /** Views the weights of the output layer. */
    public Block outputLayer(double[] weights) {
        return Block.of(weights, (inputs + 1) * hidden, hidden + 1, outputs);
    }

    /** Returns normal weights with a variance of 1 over the number of a unit's inputs. */
    public double[] randomWeights(RandomGenerator random) {
        double[] weights = new double[size()];
        Arrays.setAll(weights, i -> random.nextGaussian() / Math.sqrt(i < (inputs + 1) * hidden ? inputs : hidden));
        return weights;
    }

    /** Computes the activations of each row. */
    public Activities forward(double[] weights, Block rows, Arithmetic arithmetic) {
        Block inner = affine(rows, hiddenLayer(weights), arithmetic);
        arithmetic.tanh(inner.values(), 0, inner.values().length);
        return new Activities(rows, inner, affine(inner, outputLayer(weights), arithmetic));
    }

    /** Returns the gradient of a loss by the weights, given its gradient by each output of each row. */
    public double[] backward(double[] weights, Activities activities, Block byOutput, Arithmetic arithmetic) {
        double[] gradient = new double[size()];
        addLayerGradient(activities.hidden(), byOutput, outputLayer(gradient), arithmetic);
        Block byHidden = arithmetic.product(
                byOutput, outputLayer(weights).rowsFrom(0, hidden).transposed());
        double[] tanh = activities.hidden().values();
        double[] deltas = byHidden.values();
        for (int i = 0; i < tanh.length; i++) {
            deltas[i] *= 1 - tanh[i] * tanh[i];
        }
        addLayerGradient(activities.inputs(), byHidden, hiddenLayer(gradient), arithmetic);
        return gradient;
    }

    /** Returns the weighted sums of a layer, whose last row holds the biases. */
    public static Block affine(Block rows, Block layer, Arithmetic arithmetic) {
        Block sums = Block.zeros(rows.rows(), layer.columns());
        for (int row = 0; row < rows.rows(); row++) {
            sums.setRow(row, layer, rows.columns());
        }
        arithmetic.addProduct(rows, layer.rowsFrom(0, rows.columns()), sums);
        return sums;
    }

    private static void addLayerGradient(Block below, Block bySum, Block layer, Arithmetic arithmetic) {
        arithmetic.addProduct(below.transposed(), bySum, layer.rowsFrom(0, below.columns()));
        for (int row = 0; row < bySum.rows(); row++) {
            layer.addToRow(below.columns(), 1, bySum, row, arithmetic);
        }
    }
}
