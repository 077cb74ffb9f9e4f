package dev.ansatz.core.model;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.TableReader;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.learn.Model;
import dev.ansatz.core.learn.SequenceModel;
import dev.ansatz.core.learn.VectorModel;
import dev.ansatz.core.learn.VectorOutlierDetector;
import dev.ansatz.core.learn.VectorTransformer;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A model with the steps that lead to it from a table: finding columns, filling gaps, coding text, scaling.
 * {@link PipelineTrainer} makes one, and so does {@code ansatz fit}.
 */
public final class Pipeline implements Model {
    private final ColumnSelection columns;
    private final List<TableStep> tableSteps;
    private final List<VectorTransformer> transformers;
    private final VectorModel model;
    private final List<String> notices;
    private final FeatureSpace modelSpace;

    Pipeline(
            ColumnSelection columns,
            List<TableStep> tableSteps,
            List<VectorTransformer> transformers,
            VectorModel model,
            List<String> notices) {
        this.columns = columns;
        this.tableSteps = List.copyOf(tableSteps);
        this.transformers = List.copyOf(transformers);
        this.model = model;
        this.notices = List.copyOf(notices);

        List<String> names = columns.names();
        for (TableStep step : tableSteps) {
            names = step.namesAfter(names);
        }
        FeatureSpace space = FeatureSpace.of(names);
        for (VectorTransformer transformer : transformers) {
            space = transformer.outputSpace(requireFits(space, transformer));
        }
        this.modelSpace = requireFits(space, model);
    }

    /** Wraps a model that was fitted without a pipeline, so that it can find its features in a table. */
    public static Pipeline of(VectorModel model) {
        return new Pipeline(ColumnSelection.of(model.featureNames()), List.of(), List.of(), model, List.of());
    }

    /** Returns the names of the columns that a table must have. */
    public List<String> featureNames() {
        return columns.names();
    }

    /** Returns the reader, set to know this pipeline's header and to keep the spelling of its text columns. */
    public TableReader configure(TableReader reader) {
        // Without a header, names are made up from positions, which may differ in the new file.
        List<String> text = Stream.concat(columns.textNames().stream(), Stream.of(columns.id(), columns.group()))
                .filter(name -> columns.named() && !name.isEmpty())
                .toList();
        return reader.withExpectedNames(columns.names()).withTextColumns(text).withUnequalRows(first().takesSeries());
    }

    /**
     * Returns the last step. It takes rows as {@link #prepare} gives them, not as they are in the table.
     *
     * @throws IllegalArgumentException if it is of another type
     */
    public <M extends Model> M model(Class<M> type) {
        if (!type.isInstance(model)) {
            throw new IllegalArgumentException(
                    "the pipeline ends in a " + model.getClass().getSimpleName() + ", not a " + type.getSimpleName());
        }
        return type.cast(model);
    }

    /** Returns the features that the last step sees, and their way back to the table's units. */
    public FeatureSpace modelSpace() {
        return modelSpace;
    }

    /** Like {@link #predict(Table, Run)}, on every processor. */
    public Table predict(Table table) {
        return predict(table, Run.defaults());
    }

    /**
     * Returns a row for each row of the table: its id if it has one, then the last step's outputs. Columns are found by
     * name, in any order or letter case, and others are passed over. An outlier detector's outputs are missing for a
     * row with no values.
     *
     * @throws DataException if a column is missing, or has a word where training had numbers
     */
    public Table predict(Table table, Run run) {
        Table features = model instanceof SequenceModel ? steps(table) : encode(table);
        Table outputs = model instanceof SequenceModel ofSequences
                ? outputsByRow(ofSequences, features, run)
                : model.outputs(transform(features, run), run);
        for (String notice : outputs.notices()) {
            features = features.withNotice(notice);
        }
        if (model instanceof VectorOutlierDetector detector && !detector.judgesEmptyRows()) {
            int[] empty = EmptyRows.of(features(table));
            outputs = EmptyRows.cleared(outputs, empty);
            features = empty.length == 0 ? features : features.withNotice("a row with no values gets no verdict");
        }
        List<String> names = outputs.names();
        Stream<Column> id = columns.find(Role.ID, table).stream()
                .map(column -> Column.ofText(
                                names.contains(column.name()) ? column.name() + "_id" : column.name(), column.texts())
                        .withRole(Role.ID));
        return features.withColumns(
                Stream.concat(id, outputs.columns().stream()).toList());
    }

    /** Returns just the table's features, under their training names and in their training order. */
    public Table features(Table table) {
        return first().takesSeries() ? columns.selectSeries(table) : columns.select(table);
    }

    /** Returns the table's sequences, for a last step that takes those. */
    public Sequences sequences(Table table) {
        Table rows = steps(table);
        return Timeline.of(rows)
                .stepsOf(rows)
                .sequences(model(SequenceModel.class).symbols());
    }

    /** Returns the table's rows as the last step takes them. */
    public Matrix prepare(Table table, Run run) {
        return transform(encode(table), run);
    }

    /**
     * Returns the same steps before another model, such as the last one with its threshold moved.
     *
     * @throws IllegalArgumentException if it takes other features
     */
    public Pipeline withModel(VectorModel other) {
        return new Pipeline(columns, tableSteps, transformers, other, notices);
    }

    /**
     * Predicts for one row of named values. A numeric feature takes a number or its plain text, such as "1.5", and a
     * text feature takes anything. Null is a gap.
     *
     * @throws DataException if a name is missing, or has no number where training had one
     */
    public Prediction predict(Map<String, ? extends @Nullable Object> row) {
        return new Prediction(predict(columns.tableOf(row)));
    }

    /** Predicts for one row, given as its features' values in training order. NaN is a missing value. */
    public Prediction predict(double[] row) {
        return new Prediction(predict(new double[][] {row}));
    }

    /** Like {@link #predict(Table)}, for rows given as their features' values in training order. */
    public Table predict(double[][] rows) {
        Matrix values = Matrix.of(rows);
        List<String> names = featureNames();
        if (values.columns() != names.size()) {
            return predict(Table.of(values));
        }
        return predict(Table.of(IntStream.range(0, names.size())
                .mapToObj(j -> Column.ofNumbers(names.get(j), values.column(j)))
                .toList()));
    }

    /** Returns the last step's report, with what the other steps noticed. */
    @Override
    public FitReport report() {
        return model.report().withNotices(notices);
    }

    List<String> ownNotices() {
        return notices;
    }

    List<Model> steps() {
        List<Model> steps = new ArrayList<>(List.of(columns));
        steps.addAll(tableSteps);
        steps.addAll(transformers);
        steps.add(model);
        return steps;
    }

    /** Returns the features with the columns that separate the sequences and date their steps. */
    private Table steps(Table table) {
        Table features = Screening.noticeBlankLines(encode(table));
        Optional<Column> group = columns.find(Role.GROUP, table);
        if (group.isEmpty() && !columns.group().isEmpty()) {
            features = features.withNotice(table.source() + " has no column " + Messages.quote(columns.group())
                    + ", so it is taken as one sequence");
        }
        List<Column> all = new ArrayList<>(features.columns());
        Stream.concat(group.stream(), columns.find(Role.ID, table).stream())
                .filter(column -> all.stream().noneMatch(other -> other.name().equals(column.name())))
                .forEachOrdered(all::add);
        return features.withColumns(all);
    }

    private static Table outputsByRow(SequenceModel model, Table rows, Run run) {
        Timeline timeline = Timeline.of(rows);
        Table outputs = timeline.rowsOf(outputsInOrder(model, timeline.stepsOf(rows), run));
        for (String notice : timeline.notices()) {
            outputs = outputs.withNotice(notice);
        }
        return outputs;
    }

    /** The rows of several sequences may alternate in a table. */
    private static Table outputsInOrder(SequenceModel model, Table steps, Run run) {
        int[] places = new int[steps.size()];
        int place = 0;
        for (int[] rows : steps.rowsBySequence()) {
            for (int row : rows) {
                places[row] = place++;
            }
        }
        return model.outputs(steps.sequences(model.symbols()), run).selectRows(places);
    }

    private VectorModel first() {
        return transformers.isEmpty() ? model : transformers.get(0);
    }

    private Table encode(Table table) {
        Table features = features(table);
        for (TableStep step : tableSteps) {
            features = model instanceof VectorOutlierDetector
                    ? step.transformForDetector(features)
                    : step.transform(features);
        }
        return features;
    }

    private Matrix transform(Table features, Run run) {
        Matrix rows = (first().takesMissing() ? features.unlabeledWithMissing() : features.unlabeled()).features();
        for (VectorTransformer transformer : transformers) {
            rows = transformer.transform(rows, run);
        }
        return rows;
    }

    private static FeatureSpace requireFits(FeatureSpace space, VectorModel step) {
        if (!space.names().equals(step.featureNames())) {
            throw new IllegalArgumentException("a step expects the features " + Messages.list(step.featureNames())
                    + ", but gets " + Messages.list(space.names()));
        }
        return space;
    }
}
