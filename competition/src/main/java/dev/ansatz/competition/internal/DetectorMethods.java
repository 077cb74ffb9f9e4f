package dev.ansatz.competition.internal;

import dev.ansatz.competition.DetectorTrainer;
import dev.ansatz.competition.FastIca;
import dev.ansatz.competition.FeatureDetectors;
import dev.ansatz.competition.Hebbian;
import dev.ansatz.competition.Pcbc;
import dev.ansatz.competition.SparseNmf;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.ImageShape;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.BasicMethod;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.spi.Option;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.Messages;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** {@code pcbc}, {@code hebbian}, {@code nmfsc} and {@code fastica}. */
public final class DetectorMethods {
    private static final int MOST_IMAGES = 288;
    private static final int MOST_CURVES = 8;

    private DetectorMethods() {}

    /** Draws each row as an image. */
    public static Figure images(String title, Matrix patterns, ImageShape shape) {
        List<Matrix> images = IntStream.range(0, Math.min(MOST_IMAGES, patterns.rows()))
                .mapToObj(unit -> Matrix.of(
                        shape.height(),
                        shape.width(),
                        (row, column) -> patterns.get(unit, row * shape.width() + column)))
                .toList();
        return new Figure.Images(title, images, (int) Math.ceil(Math.sqrt(1.3 * images.size())));
    }

    abstract static class DetectorMethod<T extends DetectorTrainer<T>>
            extends BasicMethod<UnlabeledData, T, FeatureDetectors> {
        DetectorMethod(
                String name,
                String what,
                Input<UnlabeledData> input,
                T defaults,
                String usualPasses,
                List<Option<T>> own) {
            super(
                    name,
                    "Transformer, also for --features: " + what,
                    input,
                    defaults,
                    Stream.concat(own.stream(), DetectorMethod.<T>shared(usualPasses).stream())
                            .toList(),
                    Detectors.FORMAT);
        }

        private static <T extends DetectorTrainer<T>> List<Option<T>> shared(String usualPasses) {
            return List.of(
                    Option.optionalInteger(
                            "components",
                            "Number of detectors; auto is one for each input, up to 288.",
                            T::components,
                            T::withComponents),
                    Option.optionalInteger(
                            "max-iterations",
                            "Most passes over the rows; auto is " + usualPasses + ".",
                            T::maxIterations,
                            T::withMaxIterations),
                    Option.toggle(
                            "split-signs",
                            "Make two inputs of each value, its positive and its negative part.",
                            T::splitSigns,
                            T::withSplitSigns),
                    Option.text(
                            "shape",
                            "HxW",
                            "The size of the images, for drawing.",
                            trainer -> trainer.shape().map(ImageShape::toString).orElse("auto"),
                            (trainer, text) ->
                                    text.equals("auto") ? trainer : trainer.withShape(ImageShape.parse(text))),
                    Option.seed(T::seed, T::withSeed));
        }

        @Override
        public Fields summary(FeatureDetectors model) {
            return Fields.empty().with("components", model.patterns().rows());
        }

        @Override
        public Report describe(FeatureDetectors model, FeatureSpace space) {
            Matrix patterns = model.patterns();
            List<String> names = model.outputSpace(space).names();
            List<String> strongest = IntStream.range(0, patterns.rows())
                    .mapToObj(unit -> strongest(patterns.row(unit), model.featureNames()))
                    .toList();
            return Report.titled(Messages.count(names.size(), "feature detector"))
                    .table(
                            "What each stands for; --csv prints the whole patterns:",
                            Table.of(Column.ofText("detector", names), Column.ofText("strongest features", strongest)))
                    .export(Table.ofRows("detector", names, model.featureNames(), patterns))
                    .figure(((Detectors) model)
                            .shape()
                            .map(shape -> images("The learned features", patterns, shape))
                            .orElseGet(() -> curves(patterns, names)))
                    .build();
        }
    }

    private static String strongest(double[] pattern, List<String> features) {
        return IntStream.range(0, pattern.length)
                .boxed()
                .sorted(Comparator.comparingDouble(j -> -Math.abs(pattern[j])))
                .limit(4)
                .map(j -> (pattern[j] < 0 ? "less " : "") + features.get(j))
                .collect(Collectors.joining(", "));
    }

    private static Figure curves(Matrix patterns, List<String> names) {
        double[] places =
                IntStream.rangeClosed(1, patterns.columns()).asDoubleStream().toArray();
        return new Figure.Plot(
                "The first learned features",
                "feature",
                "weight",
                IntStream.range(0, Math.min(MOST_CURVES, names.size()))
                        .mapToObj(unit ->
                                new Figure.Series(names.get(unit), Figure.Style.LINE, unit, places, patterns.row(unit)))
                        .toList());
    }

    /** {@code pcbc}. */
    public static final class PcbcMethod extends DetectorMethod<Pcbc> {
        /** For the service loader. */
        public PcbcMethod() {
            super(
                    "pcbc",
                    "parts that compete by predictive coding",
                    Input.UNLABELED,
                    Pcbc.defaults(),
                    "as many as show 20000 rows",
                    List.of());
        }
    }

    /** {@code hebbian}. */
    public static final class HebbianMethod extends DetectorMethod<Hebbian> {
        /** For the service loader. */
        public HebbianMethod() {
            super(
                    "hebbian",
                    "Hebbian detectors that inhibit each other",
                    Input.UNLABELED,
                    Hebbian.defaults(),
                    "as many as show 20000 rows",
                    List.of(
                            Option.choice(
                                    "learners",
                                    "Which detectors learn from a row.",
                                    Hebbian.Learners.class,
                                    Hebbian::learners,
                                    Hebbian::withLearners),
                            Option.toggle(
                                    "competition",
                                    "Keep the inhibition after learning.",
                                    Hebbian::competition,
                                    Hebbian::withCompetition)));
        }
    }

    /** {@code nmfsc}. */
    public static final class NmfMethod extends DetectorMethod<SparseNmf> {
        /** For the service loader. */
        public NmfMethod() {
            super(
                    "nmfsc",
                    "sparse non-negative factors",
                    Input.WITH_MISSING,
                    SparseNmf.defaults(),
                    "30",
                    List.of(Option.real(
                            "sparseness",
                            "That of each row's code, below 1; with 0 it is free.",
                            SparseNmf::sparseness,
                            SparseNmf::withSparseness)));
        }
    }

    /** {@code fastica}. */
    public static final class IcaMethod extends DetectorMethod<FastIca> {
        /** For the service loader. */
        public IcaMethod() {
            super(
                    "fastica",
                    "independent components",
                    Input.UNLABELED,
                    FastIca.defaults(),
                    "200",
                    List.of(Option.real(
                            "tolerance",
                            "Stop when no component turns by more, as 1 - |cos|.",
                            FastIca::tolerance,
                            FastIca::withTolerance)));
        }
    }
}
