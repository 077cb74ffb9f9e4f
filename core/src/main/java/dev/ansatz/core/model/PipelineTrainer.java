package dev.ansatz.core.model;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Scaling;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.learn.Model;
import dev.ansatz.core.learn.OutlierDetector;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.learn.VectorModel;
import dev.ansatz.core.learn.VectorTransformer;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Method;
import dev.ansatz.core.spi.Plugins;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.core.toolkit.partition.RowSampling;
import dev.ansatz.core.toolkit.partition.data.PartitionedRows;
import dev.ansatz.core.toolkit.partition.data.PartitionedSequences;
import dev.ansatz.core.toolkit.partition.data.PartitionedTable;
import dev.ansatz.core.toolkit.partition.data.PartitionedTrainer;
import dev.ansatz.core.toolkit.partition.data.RowPartition;
import dev.ansatz.core.toolkit.solve.TrainingData;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Fits a {@link Pipeline}: every step, from gap filling to the model, learns from the given table alone. Under
 * cross-validation nothing is therefore fitted on a test fold. Instances are immutable.
 */
public final class PipelineTrainer implements Trainer<Table, Pipeline>, PartitionedTrainer<PartitionedTable, Pipeline> {
    private final Stage<?, ? extends VectorModel> last;
    private final List<Stage<?, ? extends VectorTransformer>> extractors;
    private final @Nullable Scaling scaling;
    private final Missing missing;

    /** A trainer with the kind of data that it takes. */
    private record Stage<D, M extends Model>(Input<D> input, Trainer<D, M> trainer) {
        M fit(UnlabeledData features, Table table, Run run) {
            return trainer.fit(input.assemble(() -> features, table), run);
        }

        M fitUnprepared(Table table, Run run) {
            return trainer.fit(input.assemble(table::unlabeled, table), run);
        }

        Scaling usualScaling() {
            if (!input.allowsTransformers() || input.keepsMissing()) {
                return Scaling.NONE;
            }
            return method().map(this::scalingBy).orElse(Scaling.STANDARD);
        }

        boolean detectsOutliers() {
            return input == Input.UNLABELED
                    && method().filter(method -> OutlierDetector.class.isAssignableFrom(
                                    method.format().type()))
                            .isPresent();
        }

        /** Returns the method of the command line that has this kind of trainer, if there is one. */
        private Optional<Method<?, ?, ?>> method() {
            return Plugins.methods().values().stream()
                    .filter(method -> method.defaults().getClass() == trainer.getClass())
                    .findFirst();
        }

        /** The caller has checked that the trainer is of the method's class. */
        @SuppressWarnings("unchecked")
        private <E, N extends VectorModel, T extends Trainer<E, N>> Scaling scalingBy(Method<E, T, N> method) {
            return method.scaling((T) trainer);
        }

        /** The input tells which kind of parts the trainer takes. */
        @SuppressWarnings("unchecked")
        <P> M fitPartitions(P parts, Run run) {
            return ((PartitionedTrainer<P, M>) trainer).fitPartitions(parts, run);
        }
    }

    /** The fitted steps before the last, with the features as they are between and after them. */
    private record Prepared(
            List<TableStep> tableSteps, List<VectorTransformer> transformers, Table features, UnlabeledData rows) {
        /** A wild value must not shape an outlier detector, but it is just what the detector should see afterwards. */
        List<TableStep> stepsBefore(VectorModel model) {
            return tableSteps.stream()
                    .filter(step -> !(step instanceof WildValues && model instanceof OutlierDetector<?>))
                    .toList();
        }
    }

    private PipelineTrainer(
            Stage<?, ? extends VectorModel> last,
            List<Stage<?, ? extends VectorTransformer>> extractors,
            @Nullable Scaling scaling,
            Missing missing) {
        this.last = last;
        this.extractors = extractors;
        this.scaling = scaling;
        this.missing = missing;
    }

    /** Returns a trainer that fills gaps, codes text, standardises, and then fits a classifier to the table's label. */
    public static <M extends VectorModel> PipelineTrainer of(Trainer<LabeledData, M> classifier) {
        return of(Input.LABELED, classifier);
    }

    /** Like {@link #of(Trainer)}, for a method that takes any kind of data. */
    public static <D, M extends VectorModel> PipelineTrainer of(Input<D> input, Trainer<D, M> trainer) {
        return new PipelineTrainer(new Stage<>(input, trainer), List.of(), null, Missing.MEDIAN);
    }

    /**
     * Sets the scaling. The default is that of the command line: what suits the method, mostly {@link
     * Scaling#STANDARD}.
     */
    public PipelineTrainer withScaling(Scaling value) {
        return new PipelineTrainer(last, extractors, value, missing);
    }

    /** Sets what is done about gaps. The default is {@link Missing#MEDIAN}. */
    public PipelineTrainer withMissing(Missing value) {
        return new PipelineTrainer(last, extractors, scaling, value);
    }

    /** Adds a transformer after the scaling and any earlier transformers. */
    public <D, M extends VectorTransformer> PipelineTrainer withFeatures(Input<D> input, Trainer<D, M> trainer) {
        List<Stage<?, ? extends VectorTransformer>> more = new ArrayList<>(extractors);
        more.add(new Stage<>(input, trainer));
        return new PipelineTrainer(
                last, List.copyOf(more), more.get(0).input().keepsMissing() ? Scaling.NONE : scaling, missing);
    }

    /**
     * Returns the table as it will be learned from, with a notice for each change: without the rows that are dropped,
     * and with empty columns, ids and times set aside. A fit does this itself; call it before making folds, so that
     * dropped rows are not scored either.
     */
    public Table screen(Table table) {
        Table screened = Screening.apply(table, screenedInput(), missing);
        return missing == Missing.MEDIAN && last.detectsOutliers() ? Screening.withoutEmptyRows(screened) : screened;
    }

    /** Fits to rows of numbers, in which NaN is a missing value, with a class or a number to predict for each. */
    public Pipeline fit(double[][] rows, List<?> labels) {
        Table features = Table.of(Matrix.of(rows));
        Column label = last.input() == Input.TARGETS && labels.stream().allMatch(Number.class::isInstance)
                ? Column.ofNumbers(
                        "label",
                        labels.stream()
                                .mapToDouble(value -> ((Number) value).doubleValue())
                                .toArray())
                : Column.ofText("label", labels.stream().map(Object::toString).toList());
        return fit(
                features.withColumns(Stream.concat(features.columns().stream(), Stream.of(label.withRole(Role.LABEL)))
                        .toList()));
    }

    /** Like {@link #fit(double[][], List)}, for classes with names. */
    public Pipeline fit(double[][] rows, String[] labels) {
        return fit(rows, List.of(labels));
    }

    /** Like {@link #fit(double[][], List)}, for numbered classes. */
    public Pipeline fit(double[][] rows, int[] labels) {
        return fit(rows, Arrays.stream(labels).boxed().toList());
    }

    /** Like {@link #fit(double[][], List)}, for numbers to predict. */
    public Pipeline fit(double[][] rows, double[] targets) {
        return fit(rows, Arrays.stream(targets).boxed().toList());
    }

    @Override
    public Pipeline fit(Table table, Run run) {
        run.checkCancelled();
        requireSuitableScaling();
        Table screened = last.input().visiblePart(screen(table));
        ColumnSelection columns = ColumnSelection.of(screened);
        if (last.input().isSequential()) {
            WildValues codes = WildValues.fit(screened, last.input(), run);
            if (missing == Missing.REFUSE) {
                codes.requireNoneIn(screened);
            }
            Table steps = codes.transform(screened);
            return new Pipeline(
                    columns, List.of(codes), List.of(), last.fitUnprepared(steps, run), noticesSince(table, steps));
        }
        Prepared prepared = prepareScreened(screened, scaling(), run);
        VectorModel model = last.fit(prepared.rows(), screened, run);
        return new Pipeline(
                columns,
                prepared.stepsBefore(model),
                prepared.transformers(),
                model,
                noticesSince(table, prepared.features()));
    }

    /**
     * Fits on a cluster. The fillings of gaps come from the sample, and all else from every row.
     */
    @Override
    public Pipeline fitPartitions(PartitionedTable table, Run run) {
        requireSuitableScaling();
        Table screened = screen(table.sample());
        Prepared prepared = prepareScreened(screened, Scaling.NONE, run);
        PartitionedRows rows = PartitionedPipeline.encode(
                table,
                screened,
                prepared.tableSteps(),
                prepared.rows(),
                last.input().needsLabel());
        List<VectorTransformer> transformers = new ArrayList<>();
        Scaling chosen = scaling();
        if (chosen != Scaling.NONE) {
            Scaler scaler = scaler(chosen, rows.parts().map(RowPartition::features), prepared.rows());
            transformers.add(scaler);
            rows = PartitionedPipeline.scaled(rows, scaler);
        }
        VectorModel model = last.fitPartitions(rows, run);
        return new Pipeline(
                ColumnSelection.of(screened),
                prepared.stepsBefore(model),
                transformers,
                model,
                RowSampling.concat(table.notices(), noticesSince(table.sample(), prepared.features())));
    }

    /**
     * Fits a model of sequences on a cluster. The steps, of which a few will do, show the columns.
     */
    public Pipeline fitPartitions(PartitionedSequences sequences, Table steps, Run run) {
        requireSuitableScaling();
        return new Pipeline(
                ColumnSelection.of(steps), List.of(), List.of(), last.fitPartitions(sequences, run), List.of());
    }

    /**
     * Fits the steps before the last to a table, and returns all its rows as they come out. It serves a second table
     * that a trainer needs, such as the source of an alignment.
     */
    public UnlabeledData prepare(Table table, Run run, Consumer<String> notices) {
        Prepared prepared = prepareScreened(Screening.apply(table, screenedInput(), Missing.REFUSE), scaling(), run);
        noticesSince(table, prepared.features()).forEach(notices);
        return prepared.rows();
    }

    private Prepared prepareScreened(Table screened, Scaling chosen, Run run) {
        Table features = screened.withColumns(screened.columns(Role.FEATURE));
        List<TableStep> tableSteps = new ArrayList<>();
        boolean asTheyAre = firstInput().keepsMissing();
        if (!asTheyAre && firstInput() != Input.PROXIMITIES) {
            WildValues wild = WildValues.fit(screened, screenedInput(), run);
            if (missing == Missing.REFUSE) {
                wild.requireNoneIn(features);
            } else {
                tableSteps.add(wild);
                features = wild.transform(features);
            }
        }
        if (missing != Missing.REFUSE && !asTheyAre) {
            Imputer filler = Imputer.fit(features, run);
            tableSteps.add(filler);
            features = filler.transform(features);
        }
        if (features.columns().stream().anyMatch(Column::isText) && !asTheyAre) {
            OneHot coding = OneHot.fit(features);
            tableSteps.add(coding);
            // The notices of the coding itself quote rare values, and are for prediction.
            features =
                    features.withColumns(coding.transform(features).columns()).withNotice(coding.notice());
        }

        UnlabeledData rows =
                asTheyAre && missing != Missing.REFUSE ? features.unlabeledWithMissing() : features.unlabeled();
        TrainingData.requireShape(rows.features());
        List<VectorTransformer> transformers = new ArrayList<>();
        if (chosen != Scaling.NONE) {
            rows = pass(scaler(chosen, Partitions.whole(rows.features().view()), rows), rows, transformers, run);
        }
        for (Stage<?, ? extends VectorTransformer> extractor : extractors) {
            rows = pass(extractor.fit(rows, screened, run), rows, transformers, run);
        }
        return new Prepared(tableSteps, transformers, features, rows);
    }

    /** Returns the user's choice, or else what the command line would choose for the first method. */
    private Scaling scaling() {
        return scaling != null ? scaling : (extractors.isEmpty() ? last : extractors.get(0)).usualScaling();
    }

    private Input<?> screenedInput() {
        return firstInput().isSeries() ? firstInput() : last.input();
    }

    private static Scaler scaler(Scaling scaling, Partitions<Block> rows, UnlabeledData sample) {
        return scaling == Scaling.ROBUST
                ? Scaler.fitRobustly(rows, sample)
                : Scaler.fit(rows, sample.space().names());
    }

    private void requireSuitableScaling() {
        if (!last.input().allowsTransformers() && (scaling() != Scaling.NONE || !extractors.isEmpty())) {
            throw new DataException(
                    "proximities and sequences are taken as they are; leave out --scale and --features");
        }
        if (firstInput().keepsMissing() && scaling() != Scaling.NONE) {
            throw new DataException(
                    "this method takes the values as they are, and finds their scale itself; leave out --scale");
        }
    }

    private Input<?> firstInput() {
        return (extractors.isEmpty() ? last : extractors.get(0)).input();
    }

    /** What the given table already carried is about its file, and is no part of the model. */
    private static List<String> noticesSince(Table given, Table prepared) {
        return prepared.notices().stream().skip(given.notices().size()).toList();
    }

    private static UnlabeledData pass(
            VectorTransformer step, UnlabeledData rows, List<VectorTransformer> steps, Run run) {
        steps.add(step);
        return UnlabeledData.of(step.transform(rows.features(), run), step.outputSpace(rows.space()));
    }
}
