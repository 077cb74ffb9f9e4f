package dev.ansatz.competition.internal;

import dev.ansatz.competition.FeatureDetectors;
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
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.core.toolkit.solve.TrainingData;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The inputs of {@link Occlusion}, made once for any number of transformers. */
public final class OccludedImages {
    /** The most training images. */
    public static final int MOST_ROWS = 20_000;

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
        Matrix shrinking = Retina.shrinking(shapeOf(train.space()));
        Matrix whitening = Retina.whitening();
        LabeledData first = head(train, MOST_ROWS);
        Matrix white = first.features().times(shrinking, run).times(whitening, run);
        double unit = Inputs.fit(UnlabeledData.of(white), true, false).unit();
        this.clean = LabeledData.of(Retina.onAndOff(white, unit), first.labels());
        this.occluded = levels.stream()
                .map(level -> {
                    BiFunction<Occlusion.Stage, Matrix, Matrix> at =
                            (here, pixels) -> here == stage ? masked(pixels, level, seed) : pixels;
                    Matrix small = at.apply(
                            Occlusion.Stage.SHRUNK,
                            at.apply(Occlusion.Stage.ORIGINAL, test.features()).times(shrinking, run));
                    return Retina.onAndOff(at.apply(Occlusion.Stage.WHITENED, small.times(whitening, run)), unit);
                })
                .toList();
        this.truth = test.labels();
        this.run = run;
    }

    /** Returns the inputs of the first training images. */
    public UnlabeledData training(int rows) {
        return head(clean, rows).unlabeled();
    }

    /** Returns the accuracy at each level, for a way to code inputs. */
    public double[] accuracies(UnaryOperator<Matrix> coding) {
        return accuracies(coding, coding);
    }

    /** The same for a classifier that was fitted on other codes than it is tested on. */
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

    /** Draws detectors of these inputs, each as its positive less its negative part. */
    public static Figure picture(String title, FeatureDetectors detectors, int count) {
        int pixels = Retina.SIDE * Retina.SIDE;
        Matrix both = detectors.patterns();
        return DetectorMethods.images(
                title,
                Matrix.of(
                        Math.min(count, both.rows()),
                        pixels,
                        (unit, j) -> both.get(unit, j) - both.get(unit, pixels + j)),
                new ImageShape(Retina.SIDE, Retina.SIDE));
    }

    /** A pixel that is lost at one level is lost at all higher ones. */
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
                    + " values, which is no square image; name the label with --label, and other"
                    + " columns with --ignore");
        }
        return space.image().orElse(new ImageShape(side, side));
    }
}
