package dev.ansatz.competition.internal;

import dev.ansatz.competition.Occlusion;
import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.baseline.Lda;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.ImageShape;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.eval.ConfusionMatrix;
import dev.ansatz.core.learn.VectorClassifier;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.core.toolkit.solve.TrainingData;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The training images and occluded test images of {@link Occlusion}, preprocessed once for all transformers. */
public final class OccludedImages {
    /** The maximum number of training images. */
    public static final int MOST_ROWS = 20_000;

    /** The width and height of a preprocessed image. */
    public static final int SIDE = ImagePreprocessing.SIDE;

    private static final int CLASSIFIER_ROWS = 10_000;
    private static final double SHRINKAGE = 1e-3;

    private final LabeledData clean;
    private final List<Matrix> occluded;
    private final List<String> truth;
    private final Run run;

    /** Prepares the training images, and the test images at each level. */
    public OccludedImages(
            LabeledData train, LabeledData test, List<Double> levels, Occlusion.Stage stage, long seed, Run run) {
        TrainingData.requireClasses(train);
        TrainingData.requireRows(test.features());
        Matrices.requireUsable(test.features(), train.space().names());
        Matrix shrinking = ImagePreprocessing.shrinking(shapeOf(train.space()));
        Matrix whitening = ImagePreprocessing.whitening();
        LabeledData first = head(train, MOST_ROWS);
        Matrix white = first.features().times(shrinking, run).times(whitening, run);
        double unit = InputScaling.fit(UnlabeledData.of(white), true, false).unit();
        this.clean = LabeledData.of(ImagePreprocessing.onAndOff(white, unit), first.labels());
        this.occluded = levels.stream()
                .map(level -> {
                    BiFunction<Occlusion.Stage, Matrix, Matrix> at =
                            (here, pixels) -> here == stage ? masked(pixels, level, seed) : pixels;
                    Matrix small = at.apply(
                            Occlusion.Stage.SHRUNK,
                            at.apply(Occlusion.Stage.ORIGINAL, test.features()).times(shrinking, run));
                    return ImagePreprocessing.onAndOff(
                            at.apply(Occlusion.Stage.WHITENED, small.times(whitening, run)), unit);
                })
                .toList();
        this.truth = test.labels();
        this.run = run;
    }

    /** Returns the inputs of the first training images. */
    public UnlabeledData training(int rows) {
        return head(clean, rows).unlabeled();
    }

    /** Returns the accuracy at each level, of a linear discriminant on the codes that this function gives. */
    public double[] accuracies(UnaryOperator<Matrix> encoding) {
        return accuracies(encoding, encoding);
    }

    /** Returns the accuracy at each level, with one encoding for training the classifier and another for testing it. */
    public double[] accuracies(UnaryOperator<Matrix> inTraining, UnaryOperator<Matrix> inTest) {
        LabeledData first = head(clean, CLASSIFIER_ROWS);
        VectorClassifier classifier = Lda.defaults()
                .withShrinkage(SHRINKAGE)
                .fit(LabeledData.of(inTraining.apply(first.features()), first.labels()), run);
        return occluded.stream()
                .mapToDouble(inputs -> ConfusionMatrix.of(
                                truth,
                                classifier
                                        .outputs(inTest.apply(inputs), run)
                                        .column("prediction")
                                        .texts())
                        .accuracy())
                .toArray();
    }

    /** Sets a random share of the pixels to 0. For one seed, a higher level drops a superset of the pixels. */
    private static Matrix masked(Matrix pixels, double level, long seed) {
        SplittableRandom random = Seeds.stream(seed, 0);
        return Matrix.of(
                pixels.rows(), pixels.columns(), (row, j) -> random.nextDouble() < level ? 0 : pixels.get(row, j));
    }

    private static LabeledData head(LabeledData data, int rows) {
        return data.selectRows(IntStream.range(0, Math.min(rows, data.size())).toArray());
    }

    private static ImageShape shapeOf(FeatureSpace space) {
        int side = (int) Math.sqrt(space.names().size());
        if (space.image().isEmpty() && side * side != space.names().size()) {
            throw new DataException("a row has " + space.names().size()
                    + " values, which is no square image; name the label with option `label`,"
                    + " and other columns with option `ignore`");
        }
        return space.image().orElse(new ImageShape(side, side));
    }
}
