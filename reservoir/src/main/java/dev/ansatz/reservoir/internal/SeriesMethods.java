package dev.ansatz.reservoir.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.BasicMethod;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.spi.Option;
import dev.ansatz.core.spi.PlottedRows;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.LeadingDirections;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.reservoir.Distance;
import dev.ansatz.reservoir.ModelSpace;
import dev.ansatz.reservoir.ModelSpaceClassifier;
import dev.ansatz.reservoir.ReadOutModel;
import dev.ansatz.reservoir.ReadOuts;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** {@code reservoir} and {@code model-space}. */
public final class SeriesMethods {
    private SeriesMethods() {}

    private static List<Option<ReadOuts>> options() {
        return List.of(
                Option.integer(
                        "channels",
                        "Channels of one length that follow each other in a row.",
                        ReadOuts::channels,
                        ReadOuts::withChannels),
                Option.integer(
                        "units",
                        "Units of the reservoir.",
                        options -> options.reservoir().units(),
                        (options, count) ->
                                options.withReservoir(options.reservoir().withUnits(count))),
                Option.text(
                        "input-scales",
                        "X,Y",
                        "Factors on the input weight; each gives views.",
                        options -> joined(options.inputScales()),
                        (options, text) -> options.withInputScales(
                                parts(text).mapToDouble(Option::parseReal).toArray())),
                Option.text(
                        "horizons",
                        "N,M",
                        "Steps ahead that the read-outs predict; each gives views.",
                        options -> joined(options.horizons()),
                        (options, text) -> options.withHorizons(
                                parts(text).mapToInt(Option::parseInteger).toArray())),
                Option.real("penalty", "Ridge penalty of the read-outs.", ReadOuts::penalty, ReadOuts::withPenalty),
                Option.choice(
                        "distance",
                        "Over which states two read-outs are compared.",
                        Distance.class,
                        ReadOuts::distance,
                        ReadOuts::withDistance));
    }

    private static Stream<String> parts(String text) {
        return Stream.of(text.split(",", -1));
    }

    private static String joined(List<? extends Number> values) {
        return values.stream()
                .map(value -> NumberText.shortest(value.doubleValue()))
                .collect(Collectors.joining(","));
    }

    private static Report.Builder describeViews(ReadOutEmbedding map) {
        ReadOuts options = map.options();
        int horizons = options.horizons().size();
        double[] medians = map.medianDistances();
        Table views = Table.of(
                Column.ofNumbers(
                        "input scale",
                        IntStream.range(0, medians.length)
                                .mapToDouble(view -> options.inputScales().get(view / horizons))
                                .toArray()),
                Column.ofNumbers(
                        "horizon",
                        IntStream.range(0, medians.length)
                                .mapToDouble(view -> options.horizons().get(view % horizons))
                                .toArray()),
                Column.ofNumbers("median distance", medians));
        return Report.titled(Messages.count(medians.length, "view") + " through "
                        + options.reservoir().units() + " units")
                .table("Each view is divided by its median distance in training:", views)
                .export(views);
    }

    /** {@code reservoir}. */
    public static final class Features extends BasicMethod<UnlabeledData, ReadOuts, ReadOutModel> {
        /** For the service loader. */
        public Features() {
            super(
                    "reservoir",
                    "Transformer, also for --features: a series in each row becomes the read-outs that predict it",
                    Input.SERIES,
                    ReadOuts.defaults(),
                    SeriesMethods.options(),
                    ReadOutEmbedding.FORMAT);
        }

        @Override
        public Report describe(ReadOutModel model, FeatureSpace space) {
            return describeViews((ReadOutEmbedding) model).build();
        }
    }

    /** {@code model-space}. */
    public static final class Classes extends BasicMethod<LabeledData, ModelSpace, ModelSpaceClassifier> {
        /** For the service loader. */
        public Classes() {
            super(
                    "model-space",
                    "Classifier of series, a row each, by the models that predict them",
                    Input.LABELED_SERIES,
                    ModelSpace.defaults(),
                    SeriesMethods.options().stream()
                            .map(option -> option.within(ModelSpace::readOuts, ModelSpace.defaults()::withReadOuts))
                            .toList(),
                    SeriesClassifier.FORMAT);
        }

        @Override
        public Fields summary(ModelSpaceClassifier model) {
            return Fields.empty().with("gamma", model.gamma()).with("alpha", model.alpha());
        }

        /** Each training series is kept as its point, which the kernel needs. */
        @Override
        public int keptRows(ModelSpaceClassifier model) {
            return ((SeriesClassifier) model).ridge().points().rows();
        }

        @Override
        public Report describe(ModelSpaceClassifier given, FeatureSpace space) {
            SeriesClassifier model = (SeriesClassifier) given;
            List<String> labels = Arrays.stream(model.ridge().labels(Run.defaults()))
                    .mapToObj(model.classes()::get)
                    .toList();
            return describe(model, "The training series", model.ridge().points(), labels);
        }

        @Override
        public Report describe(ModelSpaceClassifier given, FeatureSpace space, PlottedRows rows) {
            SeriesClassifier model = (SeriesClassifier) given;
            return describe(
                    model,
                    "The given series",
                    model.points(rows.features(), Run.defaults()),
                    rows.labels().isEmpty()
                            ? Collections.nCopies(rows.features().rows(), "series")
                            : rows.labels());
        }

        /** Draws points on the principal axes of the training series. */
        private static Report describe(SeriesClassifier model, String subject, Matrix points, List<String> labels) {
            Block known = model.ridge().points().view();
            double[] mean = Matrices.meanRow(known);
            Matrix plane = Matrix.wrap(Arithmetic.scalar()
                    .product(
                            Matrices.centred(points.view(), mean, 1),
                            LeadingDirections.of(Matrices.centred(known, mean, 1), 2)
                                    .transposed()));
            List<String> names = Stream.concat(model.classes().stream(), labels.stream())
                    .distinct()
                    .toList();
            List<Figure.Series> series = IntStream.range(0, names.size())
                    .filter(label -> labels.contains(names.get(label)))
                    .mapToObj(label -> {
                        Matrix members = plane.selectRows(IntStream.range(0, plane.rows())
                                .filter(row -> labels.get(row).equals(names.get(label)))
                                .toArray());
                        return new Figure.Series(
                                names.get(label),
                                plane.rows() > 300 ? Figure.Style.DOTS : Figure.Style.MARKS,
                                label,
                                members.column(0),
                                members.column(1));
                    })
                    .toList();
            String values = model.shape().segments() == 0
                    ? ""
                    : " The values themselves " + (model.shape().readOutWeight() > 0 ? "join" : "replace")
                            + " the read-outs.";
            return describeViews(model.map())
                    .note("Kernel ridge on " + known.rows() + " series, with γ = "
                            + NumberText.shortest(model.ridge().gamma()) + " and α = "
                            + NumberText.shortest(model.ridge().alpha()) + "." + values)
                    .figure(new Figure.Plot(
                            subject + " in the model space", "first principal axis", "second principal axis", series))
                    .build();
        }
    }
}
