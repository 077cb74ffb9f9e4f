package dev.ansatz.revenue.internal.network;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Mlp;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * A network with one layer of tanh units, and perhaps a linear skip connection. Its weight vector holds the layers'
 * weights, then those of the skip connection.
 *
 * @param layers the hidden and the output layer
 * @param linearPath whether the inputs also reach the outputs directly
 */
public record Architecture(Mlp layers, boolean linearPath) {
    int size() {
        return layers.size() + (linearPath ? layers.inputs() * layers.outputs() : 0);
    }

    /** Returns random weights into the hidden units and zeros elsewhere, so that the outputs start at 0. */
    double[] initialWeights(SplittableRandom random) {
        double[] weights = new double[size()];
        for (int i = 0; i < layers.inputs() * layers.hidden(); i++) {
            weights[i] = random.nextGaussian() / Math.sqrt(layers.inputs());
        }
        return weights;
    }

    /** Returns 1 for each weight that decays, and 0 for each bias. */
    double[] decayMask() {
        double[] mask = new double[size()];
        Arrays.fill(mask, 1);
        layers.hiddenLayer(mask).rowsFrom(layers.inputs(), 1).clear();
        layers.outputLayer(mask).rowsFrom(layers.hidden(), 1).clear();
        return mask;
    }

    Mlp.Activities forward(double[] weights, Block rows, Arithmetic arithmetic) {
        Mlp.Activities activities = layers.forward(weights, rows, arithmetic);
        if (linearPath) {
            arithmetic.addProduct(rows, skipWeights(weights), activities.outputs());
        }
        return activities;
    }

    /** Returns a batch's summed loss. */
    double loss(double[] weights, TrainingBatch batch, NetworkLoss loss, Arithmetic arithmetic) {
        return loss.toDerivatives(forward(weights, batch.inputs(), arithmetic).outputs(), batch.targets());
    }

    /** Returns the gradient of a batch's summed loss, by backpropagation. */
    double[] gradient(double[] weights, TrainingBatch batch, NetworkLoss loss, Arithmetic arithmetic) {
        Mlp.Activities activities = forward(weights, batch.inputs(), arithmetic);
        Block derivatives = activities.outputs();
        loss.toDerivatives(derivatives, batch.targets());
        double[] gradient = Arrays.copyOf(layers.backward(weights, activities, derivatives, arithmetic), size());
        if (linearPath) {
            arithmetic.addProduct(batch.inputs().transposed(), derivatives, skipWeights(gradient));
        }
        return gradient;
    }

    /** Views the weights of the skip connection, with a row for each input. */
    Block skipWeights(double[] weights) {
        return Block.of(weights, layers.size(), layers.inputs(), layers.outputs());
    }
}
