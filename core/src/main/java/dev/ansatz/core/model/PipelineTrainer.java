package dev.ansatz.core.model;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Scaling;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.learn.Task;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.learn.VectorModel;
import dev.ansatz.core.learn.VectorTransformer;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.partition.data.PartitionedRows;
import dev.ansatz.core.toolkit.partition.data.PartitionedTable;
import dev.ansatz.core.toolkit.partition.data.PartitionedTrainer;
import dev.ansatz.core.toolkit.partition.data.RowPartition;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Fits a {@link Pipeline}: every step, from imputation to the model, learns from the given table alone. Under
 * cross-validation nothing is therefore fitted on a test fold. Instances are immutable.
 */
public final class PipelineTrainer implements Trainer<Table, Pipeline>, PartitionedTrainer<PartitionedTable, Pipeline> {
    private final Stage<?, ? extends VectorModel> last;
    private final Preprocessor preprocessor;

    private PipelineTrainer(Stage<?, ? extends VectorModel> last, Preprocessor preprocessor) {
        this.last = last;
        this.preprocessor = preprocessor;
    }

    /** Returns a trainer that imputes, codes text, standardises, and then fits a classifier to the table's label. */
    public static <M extends VectorModel> PipelineTrainer of(Trainer<LabeledData, M> classifier) {
        return of(Input.LABELED, classifier);
    }

    /** Like {@link #of(Trainer)}, for a method that takes any kind of data. */
    public static <D, M extends VectorModel> PipelineTrainer of(Input<D> input, Trainer<D, M> trainer) {
        Stage<D, M> last = new Stage<>(input, trainer);
        return new PipelineTrainer(last, Preprocessor.before(last));
    }

    /**
     * Sets the scaling. The default is that of the command line: what suits the method, mostly {@link
     * Scaling#STANDARD}.
     */
    public PipelineTrainer withScaling(Scaling value) {
        return new PipelineTrainer(last, preprocessor.withScaling(value));
    }

    /** Sets what is done about missing values. The default is {@link Missing#MEDIAN}. */
    public PipelineTrainer withMissing(Missing value) {
        return new PipelineTrainer(last, preprocessor.withMissing(value));
    }

    /** Adds a transformer after the scaling and any earlier transformers. */
    public <D, M extends VectorTransformer> PipelineTrainer withFeatures(Input<D> input, Trainer<D, M> trainer) {
        return new PipelineTrainer(last, preprocessor.withFeatures(input, trainer));
    }

    /**
     * Returns the table as it will be learned from. A fit does this itself; call it before making folds, so that
     * dropped rows are not scored either.
     */
    public ScreenedTable screen(Table table) {
        return preprocessor.screen(table);
    }

    /** Returns the scaling that a fit to this table applies. The default differs for a sparse table. */
    public Scaling scalingFor(Table table) {
        return preprocessor.scalingFor(table);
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
        return fit(screen(table), run);
    }

    /** Like {@link #fit(Table, Run)}, for what {@link #screen} has returned. */
    public Pipeline fit(ScreenedTable screened, Run run) {
        run.checkCancelled();
        Scaling scaling = scalingFor(screened.table());
        Table table = last.input().visiblePart(screened.table());
        ScreenedTable visible = screened.changedTo(table);
        if (last.input().isSequential()) {
            Preprocessing masking = preprocessor.fitToSteps(visible, run);
            Table steps = masking.encode(table, false);
            return new Pipeline(
                    masking.withNotices(visible.changedTo(steps).notices()), last.fit(steps::unlabeled, steps, run));
        }
        Preprocessor.Fitted fitted = preprocessor.fitWithRows(visible, scaling, run);
        return join(fitted.steps(), last.fit(fitted::rows, table, run));
    }

    /**
     * Fits on a cluster. Screening, masking, imputation and coding learn from the sample, and the scaling and the model
     * from every row. Transformers are not supported.
     */
    @Override
    public Pipeline fitPartitions(PartitionedTable table, Run run) {
        Scaling scaling = preprocessor.scaling();
        if (scaling == Scaling.TF_IDF) {
            throw new DataException("tf-idf is fitted on one machine only; choose another option `scale`");
        }
        if (last.input().isSequential()) {
            return fitSteps(table, run);
        }
        ScreenedTable sample = screen(table.sample());
        Preprocessor.Fitted unscaled = preprocessor.fitWithRows(sample, Scaling.NONE, run);
        Preprocessing steps = unscaled.steps();
        PartitionedRows rows = PartitionedPipeline.encode(
                table,
                sample.table(),
                steps.tableSteps(),
                unscaled.rows(),
                last.input().needsLabel());
        if (!steps.transformers().isEmpty()) {
            throw new DataException("a transformer is fitted on one machine only; leave out option `features`");
        }
        if (scaling != Scaling.NONE) {
            Scaler scaler = Scaler.fit(scaling, rows.partitions().map(RowPartition::features), unscaled.rows());
            steps = new Preprocessing(steps.columns(), steps.tableSteps(), List.of(scaler), steps.notices());
            rows = PartitionedPipeline.scaled(rows, scaler);
        }
        return join(steps, last.fitPartitions(rows, run)).withEarlierNotices(table.notices());
    }

    /** Fits to sequences on a cluster. The sample shows which columns are times, and which values are codes. */
    private Pipeline fitSteps(PartitionedTable table, Run run) {
        ScreenedTable screened = screen(table.sample());
        Table visible = last.input().visiblePart(screened.table());
        Preprocessing masking = preprocessor.fitToSteps(screened.changedTo(visible), run);
        Table sample = masking.encode(visible, false);
        PartitionedSteps steps = new PartitionedSteps(table, sample, masking.tableSteps());
        return new Pipeline(
                masking.withNotices(steps.withoutFalseGaps(
                        screened.changedTo(visible).changedTo(sample).notices())),
                last.fitPartitions(steps.sequences(), run));
    }

    /** Joins the steps and the model. A wild value must not shape an outlier detector, but must reach it later. */
    private static Pipeline join(Preprocessing steps, VectorModel model) {
        return new Pipeline(
                Task.of(model.getClass()) == Task.OUTLIER_DETECTION ? steps.withoutMasking() : steps, model);
    }
}
