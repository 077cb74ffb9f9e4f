package dev.ansatz.core.data;

import dev.ansatz.core.DataException;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.ClassOrder;
import dev.ansatz.core.toolkit.Messages;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Rows of finite numbers, each with a class. Instances are immutable. */
public final class LabeledData implements LabeledRows<LabeledData> {
    private final UnlabeledData rows;
    private final List<String> labels;
    private final List<String> classes;

    private final List<String> groups;

    LabeledData(UnlabeledData rows, List<String> labels, List<String> groups) {
        if (labels.size() != rows.size()) {
            throw new DataException("there are " + Messages.count(rows.size(), "row") + " but "
                    + Messages.count(labels.size(), "label") + "; give one label for each row");
        }
        this.rows = rows;
        this.groups = groups;
        this.labels = List.copyOf(labels);
        this.classes = ClassOrder.of(labels);
    }

    /**
     * Returns the rows with their labels. The features are called x1, x2 and so on.
     *
     * @throws DataException if the counts differ or a value is not finite
     */
    public static LabeledData of(Matrix features, List<String> labels) {
        return UnlabeledData.of(features).withLabels(labels);
    }

    @Override
    public Matrix features() {
        return rows.features();
    }

    /** Returns the features' names and units. */
    public FeatureSpace space() {
        return rows.space();
    }

    @Override
    public List<String> labels() {
        return labels;
    }

    @Override
    public List<String> groups() {
        return groups;
    }

    /** Returns each label once: numbers by value, then words by their characters. */
    public List<String> classes() {
        return classes;
    }

    /** Returns each row's index in {@link #classes()}. */
    public int[] classIndices() {
        return ClassOrder.indices(labels, classes);
    }

    /** Returns the indices of each class's rows, in the order of {@link #classes()}. */
    public List<int[]> rowsByClass() {
        List<IntStream.Builder> members =
                Stream.generate(IntStream::builder).limit(classes.size()).toList();
        int[] classOfRow = classIndices();
        IntStream.range(0, classOfRow.length)
                .forEach(row -> members.get(classOfRow[row]).add(row));
        return members.stream().map(builder -> builder.build().toArray()).toList();
    }

    /** Returns the rows without their labels. */
    public UnlabeledData unlabeled() {
        return rows;
    }

    @Override
    public int size() {
        return labels.size();
    }

    /** Returns these rows, in this order. */
    public LabeledData selectRows(int... chosen) {
        return new LabeledData(
                rows.selectRows(chosen),
                Arrays.stream(chosen).mapToObj(labels::get).toList(),
                groups.isEmpty()
                        ? groups
                        : Arrays.stream(chosen).mapToObj(groups::get).toList());
    }

    @Override
    public Split<LabeledData> split(int[] train, int[] test) {
        return new Split<>(selectRows(train), selectRows(test));
    }
}
