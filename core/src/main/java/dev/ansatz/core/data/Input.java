package dev.ansatz.core.data;

import java.util.function.BiFunction;

/**
 * A kind of data that a trainer takes, with the way to make it from a table's prepared features.
 *
 * @param <D> the type of the data
 */
public final class Input<D> {
    /** Rows of numbers, each with a class. */
    public static final Input<LabeledData> LABELED =
            new Input<>(true, (features, table) -> features.withLabels(table.labels()));

    /** Rows of numbers. */
    public static final Input<UnlabeledData> UNLABELED = new Input<>(false, (features, table) -> features);

    private final boolean needsLabel;
    private final BiFunction<UnlabeledData, Table, D> assembly;

    private Input(boolean needsLabel, BiFunction<UnlabeledData, Table, D> assembly) {
        this.needsLabel = needsLabel;
        this.assembly = assembly;
    }

    /** Tells whether the table must have a label. */
    public boolean needsLabel() {
        return needsLabel;
    }

    /** Joins prepared features with whatever else is needed from the table that they came from. */
    public D assemble(UnlabeledData features, Table table) {
        return assembly.apply(features, table);
    }
}
