package dev.ansatz.core.data;

import java.util.function.BiFunction;
import java.util.function.Supplier;

/**
 * A kind of data that a trainer takes, with the way to make it from a table's prepared features.
 *
 * @param <D> the type of the data
 */
public final class Input<D> {
    /** Rows of numbers, each with a class. */
    public static final Input<LabeledData> LABELED = new Input<>(Layout.ROWS, true, Input::labeled);

    /** Rows of numbers, each with a number to predict. */
    public static final Input<RegressionData> TARGETS =
            new Input<>(Layout.ROWS, true, (features, table) -> RegressionData.of(features.get(), table.targets()));

    /** Rows of numbers. */
    public static final Input<UnlabeledData> UNLABELED = new Input<>(Layout.ROWS, false, Input::unlabeled);

    /**
     * A square matrix of proximities, with a class for each row. A trainer gets the columns of its own rows only, also
     * in a fold, and they are never scaled.
     */
    public static final Input<LabeledData> PROXIMITIES = new Input<>(Layout.SQUARE, true, Input::labeled);

    /** A row for each time step. A trainer gets the table's own values, with their missing values. */
    public static final Input<Sequences> SEQUENCES =
            new Input<>(Layout.STEPS, false, (features, table) -> table.sequences());

    /** Rows of numbers as they are in the table, with NaN for a missing value. */
    public static final Input<UnlabeledData> WITH_MISSING = new Input<>(Layout.RAW_ROWS, false, Input::unlabeled);

    /** A series in each row, as it is in the table. Rows may differ in length, and the shorter ones end in NaN. */
    public static final Input<UnlabeledData> SERIES = new Input<>(Layout.SERIES, false, Input::unlabeled);

    /** Like {@link #SERIES}, each with a class. */
    public static final Input<LabeledData> LABELED_SERIES = new Input<>(Layout.SERIES, true, Input::labeled);

    private enum Layout {
        ROWS,
        RAW_ROWS,
        SERIES,
        SQUARE,
        STEPS
    }

    private final Layout layout;
    private final boolean needsLabel;
    private final BiFunction<Supplier<UnlabeledData>, Table, D> assembly;

    private Input(Layout layout, boolean needsLabel, BiFunction<Supplier<UnlabeledData>, Table, D> assembly) {
        this.layout = layout;
        this.needsLabel = needsLabel;
        this.assembly = assembly;
    }

    /** Tells whether the table must have a label. */
    public boolean needsLabel() {
        return needsLabel;
    }

    /**
     * Tells whether a transformer may precede the trainer. Scaling also needs an input that does not keep missing
     * values.
     */
    public boolean allowsTransformers() {
        return layout == Layout.ROWS || keepsMissing();
    }

    /**
     * Tells whether a trainer gets the table's own values, without imputation, coding or scaling.
     */
    public boolean keepsMissing() {
        return layout == Layout.RAW_ROWS || isSeries();
    }

    /**
     * Tells whether each row is a series, of any length.
     */
    public boolean isSeries() {
        return layout == Layout.SERIES;
    }

    /**
     * Tells whether the rows are time steps, which are neither dropped, filled nor coded.
     */
    public boolean isSequential() {
        return layout == Layout.STEPS;
    }

    /**
     * Returns a training table with just the features that a trainer may see.
     */
    public Table visiblePart(Table table) {
        return layout == Layout.SQUARE ? ProximityColumns.ofOwnRows(table) : table;
    }

    /**
     * Joins prepared features, if they are needed, with the rest of the table that they came from.
     */
    public D assemble(Supplier<UnlabeledData> features, Table table) {
        return assembly.apply(features, table);
    }

    private static UnlabeledData unlabeled(Supplier<UnlabeledData> features, Table table) {
        return features.get().withRowNames(table.rowNames());
    }

    private static LabeledData labeled(Supplier<UnlabeledData> features, Table table) {
        return unlabeled(features, table).withLabels(table.labels());
    }
    /** Returns a trainer's preferred scaling, or none if this kind of data must keep the table's own values. */
    public Scaling scalingFor(Scaling preferred) {
        return !allowsTransformers() || keepsMissing() ? Scaling.NONE : preferred;
    }
}
