package dev.ansatz.core.data;

import java.util.function.BiFunction;

/**
 * A kind of data that a trainer takes, with the way to make it from a table's prepared features.
 *
 * @param <D> the type of the data
 */
public final class Input<D> {
    /** Rows of numbers, each with a class. */
    public static final Input<LabeledData> LABELED = new Input<>(true, false, Input::labeled);

    /** Rows of numbers. */
    public static final Input<UnlabeledData> UNLABELED = new Input<>(false, false, (features, table) -> features);

    /**
     * A square matrix of proximities, with a class for each row. A trainer gets the columns of its own rows only, also
     * in a fold, and they are never scaled.
     */
    public static final Input<LabeledData> PROXIMITIES = new Input<>(true, true, Input::labeled);

    private final boolean needsLabel;
    private final boolean square;
    private final BiFunction<UnlabeledData, Table, D> assembly;

    private Input(boolean needsLabel, boolean square, BiFunction<UnlabeledData, Table, D> assembly) {
        this.square = square;
        this.needsLabel = needsLabel;
        this.assembly = assembly;
    }

    /** Tells whether the table must have a label. */
    public boolean needsLabel() {
        return needsLabel;
    }

    /** Tells whether the features keep their meaning when they are scaled or transformed. */
    public boolean allowsScaling() {
        return !square;
    }

    /** Returns a training table with just the features that a trainer may see. */
    public Table visiblePart(Table table) {
        return square ? ProximityColumns.ofOwnRows(table) : table;
    }

    /** Joins prepared features with whatever else is needed from the table that they came from. */
    public D assemble(UnlabeledData features, Table table) {
        return assembly.apply(features.withRowNames(table.rowNames()), table);
    }

    private static LabeledData labeled(UnlabeledData features, Table table) {
        return features.withLabels(table.labels());
    }
}
