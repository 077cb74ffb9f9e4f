package dev.ansatz.revenue.internal.network;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Mlp;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * A layer of tanh units, perhaps with a linear path beside it. The weights are the layer's, then those of the path.
 *
 * @param layers the hidden and the output layer
 * @param linearPath whether the inputs also reach the outputs directly
 */
public record Shape(Mlp layers, boolean linearPath) {
    int size() {
        return layers.size() + (linearPath ? layers.inputs() * layers.outputs() : 0);
    }

    /** Only the hidden units' weights are not 0, so the outputs start at 0. */
    double[] start(SplittableRandom random) {
        double[] weights = new double[size()];
        for (int i = 0; i < layers.inputs() * layers.hidden(); i++) {
            weights[i] = random.nextGaussian() / Math.sqrt(layers.inputs());
        }
        return weights;
    }

    /** Returns 1 for each weight that decays, and 0 for each bias. */
    double[] decaying() {
        double[] mask = new double[size()];
        Arrays.fill(mask, 1);
        layers.hiddenLayer(mask).rowsFrom(layers.inputs(), 1).clear();
        layers.outputLayer(mask).rowsFrom(layers.hidden(), 1).clear();
        return mask;
    }

    Mlp.Activities forward(double[] weights, Block rows, Arithmetic arithmetic) {
        Mlp.Activities activities = layers.forward(weights, rows, arithmetic);
        if (linearPath) {
            arithmetic.addProduct(rows, path(weights), activities.outputs());
        }
        return activities;
    }

    double[] gradient(double[] weights, Batch batch, Loss loss, Arithmetic arithmetic) {
        Mlp.Activities activities = forward(weights, batch.inputs(), arithmetic);
        Block slopes = activities.outputs();
        loss.toSlopes(slopes, batch.targets());
        double[] gradient = Arrays.copyOf(layers.backward(weights, activities, slopes, arithmetic), size());
        if (linearPath) {
            arithmetic.addProduct(batch.inputs().transposed(), slopes, path(gradient));
        }
        return gradient;
    }

    Block path(double[] weights) {
        return Block.of(weights, layers.size(), layers.inputs(), layers.outputs());
    }
}
