package dev.ansatz.revenue.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.RegressionData;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.learn.VectorModel;
import dev.ansatz.core.spi.BasicMethod;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.spi.Option;
import dev.ansatz.core.spi.Report;
import dev.ansatz.revenue.NeuralNetwork;
import dev.ansatz.revenue.RandomForest;
import dev.ansatz.revenue.internal.forest.ForestModels;
import dev.ansatz.revenue.internal.network.NetworkModels;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * {@code forest}, {@code mlp} and {@code ripper}. The first two each have a twin for classes, with the same options.
 */
public final class LearnerMethods {
    private static final String TWIN = "-classifier";

    private LearnerMethods() {}

    /** Returns the report under the name of the method's twin. */
    public static FitReport asClassifier(FitReport report) {
        return FitReport.of(report.method() + TWIN, report.options());
    }

    /** A trainer whose model is known to be of the class that its format stores. */
    record Typed<D, T, M extends VectorModel>(T options, Function<T, Trainer<D, ?>> trainer, Class<M> type)
            implements Trainer<D, M> {
        @Override
        public M fit(D data, Run run) {
            return type.cast(trainer.apply(options).fit(data, run));
        }
    }

    /** A method whose public trainer promises only a regressor or a classifier. */
    abstract static class Learner<D, T, M extends VectorModel> extends BasicMethod<D, Typed<D, T, M>, M> {
        Learner(
                String description,
                Input<D> input,
                T defaults,
                Function<T, Trainer<D, ?>> trainer,
                List<Option<T>> options,
                ModelFormat<M> format) {
            super(
                    format.kind(),
                    description,
                    input,
                    new Typed<>(defaults, trainer, format.type()),
                    options.stream()
                            .map(option -> option.<Typed<D, T, M>>within(
                                    Typed::options, changed -> new Typed<>(changed, trainer, format.type())))
                            .toList(),
                    format);
        }

        @Override
        public Optional<String> forClasses() {
            return name().endsWith(TWIN) ? Optional.empty() : Optional.of(name() + TWIN);
        }

        /** Starts the report of a fit with these options. */
        public FitReport reportOf(T options) {
            return startReport(
                    new Typed<>(options, defaults().trainer(), defaults().type()));
        }
    }

    private static List<Option<RandomForest>> forestOptions() {
        return List.of(
                Option.integer("trees", "Number of trees.", RandomForest::trees, RandomForest::withTrees),
                Option.optionalInteger(
                        "tries",
                        "Features tried at a node; auto is a third, or for classes the root.",
                        RandomForest::tries,
                        RandomForest::withTries),
                Option.optionalInteger(
                        "min-leaf",
                        "Fewest rows of a leaf; auto is 5, or for classes 1.",
                        RandomForest::minLeaf,
                        RandomForest::withMinLeaf),
                Option.seed(RandomForest::seed, RandomForest::withSeed));
    }

    private static List<Option<NeuralNetwork>> networkOptions() {
        return List.of(
                Option.integer(
                        "hidden",
                        "Hidden units of each of the five networks.",
                        NeuralNetwork::hidden,
                        NeuralNetwork::withHidden),
                Option.real(
                        "decay",
                        "Weight of the squared weights, beside the summed loss.",
                        NeuralNetwork::decay,
                        NeuralNetwork::withDecay),
                Option.integer(
                        "max-iterations",
                        "Most epochs.",
                        NeuralNetwork::maxIterations,
                        NeuralNetwork::withMaxIterations),
                Option.seed(NeuralNetwork::seed, NeuralNetwork::withSeed));
    }

    /** {@code forest}. */
    public static final class Forest extends Learner<RegressionData, RandomForest, ForestModels.Numbers> {
        /** For the service loader. */
        public Forest() {
            super(
                    "Random forest, for a numeric label or for classes",
                    Input.TARGETS,
                    RandomForest.defaults(),
                    forest -> forest,
                    forestOptions(),
                    ForestModels.Numbers.FORMAT);
        }

        @Override
        public Report describe(ForestModels.Numbers model, FeatureSpace space) {
            return model.forest().describe(model.featureNames());
        }
    }

    /** {@code forest-classifier}. */
    public static final class ForestClassifier extends Learner<LabeledData, RandomForest, ForestModels.Classes> {
        /** For the service loader. */
        public ForestClassifier() {
            super(
                    "The same, also for classes that are numbers",
                    Input.LABELED,
                    RandomForest.defaults(),
                    RandomForest::classifier,
                    forestOptions(),
                    ForestModels.Classes.FORMAT);
        }

        @Override
        public Report describe(ForestModels.Classes model, FeatureSpace space) {
            return model.forest().describe(model.featureNames());
        }
    }

    /** {@code mlp}. */
    public static final class Mlp extends Learner<RegressionData, NeuralNetwork, NetworkModels.Numbers> {
        /** For the service loader. */
        public Mlp() {
            super(
                    "Five small networks trained by RPROP, for a numeric label or for classes",
                    Input.TARGETS,
                    NeuralNetwork.defaults(),
                    network -> network,
                    networkOptions(),
                    NetworkModels.Numbers.FORMAT);
        }

        @Override
        public Report describe(NetworkModels.Numbers model, FeatureSpace space) {
            return NetworkModels.describe(model.featureNames(), model.committee(), model.report());
        }
    }

    /** {@code mlp-classifier}. */
    public static final class MlpClassifier extends Learner<LabeledData, NeuralNetwork, NetworkModels.Classes> {
        /** For the service loader. */
        public MlpClassifier() {
            super(
                    "The same, also for classes that are numbers",
                    Input.LABELED,
                    NeuralNetwork.defaults(),
                    NeuralNetwork::classifier,
                    networkOptions(),
                    NetworkModels.Classes.FORMAT);
        }

        @Override
        public Report describe(NetworkModels.Classes model, FeatureSpace space) {
            return NetworkModels.describe(model.featureNames(), model.committee(), model.report());
        }
    }
}
