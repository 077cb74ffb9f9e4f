package dev.ansatz.coreset.internal.oneclass;

import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.spi.BasicMethod;
import dev.ansatz.core.spi.Option;
import dev.ansatz.core.spi.PlottedRows;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.options.Assignments;
import dev.ansatz.coreset.Cvdd;
import dev.ansatz.coreset.OneClassModel;
import dev.ansatz.coreset.OneClassTrainer;
import dev.ansatz.coreset.Svdd;
import dev.ansatz.coreset.Trends;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code svdd} and {@code cvdd}, as plug-ins. */
public final class OneClassMethods {
    private static final String NONE = "none";
    private static final String LIMIT = "COLUMN:LIMIT";

    private OneClassMethods() {}

    /** What the two have in common. */
    abstract static class Family<T extends OneClassTrainer<T>> extends BasicMethod<UnlabeledData, T, OneClassModel> {
        Family(String name, String description, T defaults) {
            super(name, description, Input.UNLABELED, defaults, OneClassMethods.<T>options(), OneClassFormat.FORMAT);
        }

        @Override
        public Report describe(OneClassModel model, FeatureSpace space) {
            return OneClassDescription.of((Detector) model, space, Optional.empty());
        }

        @Override
        public Report describe(OneClassModel model, FeatureSpace space, PlottedRows rows) {
            return OneClassDescription.of((Detector) model, space, Optional.of(rows));
        }

        @Override
        public int keptRows(OneClassModel model) {
            return model.vectorWeights().length;
        }
    }

    /** {@code svdd}. */
    public static final class SvddMethod extends Family<Svdd> {
        /** For the service loader. */
        public SvddMethod() {
            super("svdd", "Outlier detection from normal rows and prior knowledge, solved exactly", Svdd.defaults());
        }
    }

    /** {@code cvdd}. */
    public static final class CvddMethod extends Family<Cvdd> {
        /** For the service loader. */
        public CvddMethod() {
            super("cvdd", "Outlier detection from normal rows and prior knowledge, with few terms", Cvdd.defaults());
        }
    }

    private static <T extends OneClassTrainer<T>> List<Option<T>> options() {
        return Stream.concat(OneClassMethods.<T>boundaryOptions().stream(), OneClassMethods.<T>solverOptions().stream())
                .toList();
    }

    private static <T extends OneClassTrainer<T>> List<Option<T>> boundaryOptions() {
        return List.of(
                Option.optionalReal(
                        "sigma",
                        "Width of the Gaussians after scaling; auto follows the distances between neighbouring rows.",
                        OneClassTrainer::sigma,
                        OneClassTrainer::withSigma),
                Option.real(
                        "false-alarms",
                        "Share of new normal rows that may be flagged.",
                        OneClassTrainer::falseAlarms,
                        OneClassTrainer::withFalseAlarms),
                Option.real(
                        "nu",
                        "Share of the training rows that may be junk. Above 0, isolated rows are not learned from.",
                        OneClassTrainer::nu,
                        OneClassTrainer::withNu),
                Option.repeatable(
                        "rises",
                        LIMIT,
                        "Raising this column as far as the limit never makes a row odder. Repeatable.",
                        trainer -> join(trainer.rises()),
                        (trainer, text) -> withLimits(trainer, text, 1)),
                Option.repeatable(
                        "falls",
                        LIMIT,
                        "Lowering this column as far as the limit never makes a row odder. Repeatable.",
                        trainer -> join(trainer.falls()),
                        (trainer, text) -> withLimits(trainer, text, -1)),
                Option.repeatable(
                        "range",
                        "COLUMN:LOW..HIGH",
                        "A row outside this range is an outlier; one end may be left out. Repeatable.",
                        OneClassMethods::ranges,
                        OneClassMethods::withRanges),
                Option.choice(
                        "trends",
                        "How --rises and --falls are imposed.",
                        Trends.class,
                        OneClassTrainer::trends,
                        OneClassTrainer::withTrends));
    }

    private static <T extends OneClassTrainer<T>> List<Option<T>> solverOptions() {
        return List.of(
                Option.integer(
                        "max-vectors",
                        "Most training rows in the core set.",
                        OneClassTrainer::maxVectors,
                        OneClassTrainer::withMaxVectors),
                Option.real("c", "Price of a row's squared slack.", OneClassTrainer::c, OneClassTrainer::withC),
                Option.real(
                        "knot-c",
                        "Price of a knot's squared slack, with --trends knots.",
                        OneClassTrainer::knotC,
                        OneClassTrainer::withKnotC),
                Option.real(
                        "epsilon",
                        "Share by which a row or the knowledge may miss its constraint.",
                        OneClassTrainer::epsilon,
                        OneClassTrainer::withEpsilon),
                Option.integer(
                        "max-iterations",
                        "Most rounds of adding terms.",
                        OneClassTrainer::maxIterations,
                        OneClassTrainer::withMaxIterations),
                Option.real(
                        "tolerance",
                        "Relative precision of each round's solution.",
                        OneClassTrainer::tolerance,
                        OneClassTrainer::withTolerance),
                Option.seed(OneClassTrainer::seed, OneClassTrainer::withSeed));
    }

    private static String join(Map<String, Double> limits) {
        return limits.isEmpty() ? NONE : Assignments.join(limits, ':');
    }

    private static <T extends OneClassTrainer<T>> T withLimits(T trainer, String text, int sign) {
        T result = trainer;
        for (Map.Entry<String, Double> limit :
                Assignments.parse(text, ':', LIMIT, Option::parseReal).entrySet()) {
            result = sign > 0
                    ? result.withRises(limit.getKey(), limit.getValue())
                    : result.withFalls(limit.getKey(), limit.getValue());
        }
        return result;
    }

    private static String ranges(OneClassTrainer<?> trainer) {
        return trainer.validRanges().isEmpty()
                ? NONE
                : trainer.validRanges().entrySet().stream()
                        .map(range -> range.getKey() + ":"
                                + range.getValue().stream()
                                        .map(end -> end.isInfinite() ? "" : NumberText.shortest(end))
                                        .collect(Collectors.joining("..")))
                        .collect(Collectors.joining(","));
    }

    private static <T extends OneClassTrainer<T>> T withRanges(T trainer, String text) {
        T result = trainer;
        for (Map.Entry<String, String> range :
                Assignments.parse(text, ':', "COLUMN:LOW..HIGH", ends -> ends).entrySet()) {
            String[] ends = range.getValue().split("\\.\\.", -1);
            if (ends.length != 2) {
                throw new IllegalArgumentException(Messages.quote(text) + " is not of the form COLUMN:LOW..HIGH");
            }
            result = result.withValidRange(
                    range.getKey(),
                    ends[0].isBlank() ? Double.NEGATIVE_INFINITY : Option.parseReal(ends[0]),
                    ends[1].isBlank() ? Double.POSITIVE_INFINITY : Option.parseReal(ends[1]));
        }
        return result;
    }
}
