package dev.ansatz.occupancy.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Mlp;
import dev.ansatz.core.toolkit.solve.Adam;
import dev.ansatz.occupancy.CellClass;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A multilayer perceptron that is trained on equally many cells of each class. Its outputs are then corrected by the
 * classes' prior probabilities, without which occluded cells would be called dynamic.
 *
 * @param shape the sizes of its layers
 * @param weights its weights, with the logarithms of the priors in the output biases
 */
record CellNetwork(Mlp shape, double[] weights) {
    private static final int HIDDEN = 32;
    private static final int CLASSES = CellClass.values().length;
    private static final int CELLS_PER_CLASS = 15_000;
    private static final int EPOCHS = 20;
    private static final int BATCH = 256;
    private static final double RATE = 0.01;

    /** Trains the network with Adam on the cross-entropy, at a rate that falls so that the weights settle. */
    static CellNetwork fit(SceneList scenes, CellFeatures features, SplittableRandom random, Run run) {
        List<int[]> members = Stream.of(CellClass.values()).map(scenes::cellsOf).toList();
        long[] neighbourhoods = members.stream()
                .flatMapToInt(cells -> IntStream.generate(() -> cells[random.nextInt(cells.length)])
                        .limit(CELLS_PER_CLASS))
                .boxed()
                .flatMapToLong(cell -> Arrays.stream(scenes.neighbourhood(cell)))
                .toArray();
        Matrix inputs = Matrix.wrap(features.of(neighbourhoods, new HashMap<>()));
        Mlp shape = new Mlp(inputs.columns(), HIDDEN, CLASSES);
        double[] weights = shape.randomWeights(random);
        Adam adam = new Adam(weights.length, 0);
        for (int epoch = 0; epoch < EPOCHS; epoch++) {
            run.report("network", epoch, EPOCHS);
            int[] order = Seeds.permutation(inputs.rows(), random);
            for (int first = 0; first < order.length; first += BATCH) {
                adam.step(
                        weights,
                        gradient(
                                shape,
                                weights,
                                inputs,
                                Arrays.copyOfRange(order, first, Math.min(order.length, first + BATCH))),
                        RATE * (EPOCHS - epoch) / EPOCHS);
            }
        }
        IntStream.range(0, CLASSES)
                .forEach(index -> shape.outputLayer(weights)
                        .add(
                                HIDDEN,
                                index,
                                Math.log((double) members.get(index).length / scenes.size() / Scene.CELLS)));
        return new CellNetwork(shape, weights);
    }

    static CellNetwork read(Fields fields, int inputs) {
        Mlp shape = new Mlp(inputs, HIDDEN, CLASSES);
        return new CellNetwork(shape, fields.numbers("weights", shape.size()));
    }

    Block scores(Block inputs) {
        return shape.forward(weights, inputs, Arithmetic.forJob(1e5 * inputs.rows()))
                .outputs();
    }

    private static double[] gradient(Mlp shape, double[] weights, Matrix inputs, int[] batch) {
        Arithmetic arithmetic = Arithmetic.fastest();
        Mlp.Activities activities =
                shape.forward(weights, inputs.selectRows(batch).view(), arithmetic);
        Block errors = activities.outputs();
        Arithmetic.scalar().softmax(errors);
        IntStream.range(0, batch.length).forEach(row -> errors.add(row, batch[row] / CELLS_PER_CLASS, -1));
        Arrays.setAll(errors.values(), i -> errors.values()[i] / batch.length);
        return shape.backward(weights, activities, errors, arithmetic);
    }
}
