package dev.ansatz.core.eval;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.ClassOrder;
import dev.ansatz.core.toolkit.Memory;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How often each true class was taken for each predicted one. Instances are immutable. */
public final class ConfusionMatrix {
    private final List<String> classes;
    private final int[][] counts;

    private ConfusionMatrix(List<String> classes, int[][] counts) {
        this.classes = classes;
        this.counts = counts;
    }

    /**
     * Counts pairs of a true and a predicted label.
     *
     * @throws DataException if the lists are empty or differ in length
     */
    public static ConfusionMatrix of(List<String> truth, List<String> predicted) {
        if (truth.isEmpty() || truth.size() != predicted.size()) {
            throw new DataException(
                    "scoring needs a prediction for each label, but got " + predicted.size() + " for " + truth.size());
        }
        List<String> classes =
                ClassOrder.of(Stream.concat(truth.stream(), predicted.stream()).toList());
        int[] trueClass = ClassOrder.indices(truth, classes);
        int[] predictedClass = ClassOrder.indices(predicted, classes);
        Memory.requireMatrix(classes.size(), classes.size());
        int[][] counts = new int[classes.size()][classes.size()];
        for (int row = 0; row < trueClass.length; row++) {
            counts[trueClass[row]][predictedClass[row]]++;
        }
        return new ConfusionMatrix(classes, counts);
    }

    /** Returns every class that is true or predicted somewhere. */
    public List<String> classes() {
        return classes;
    }

    /** Returns how many rows of one class were predicted as another. */
    public int count(String truth, String predicted) {
        int row = classes.indexOf(truth);
        int column = classes.indexOf(predicted);
        return row < 0 || column < 0 ? 0 : counts[row][column];
    }

    /** Returns the share of rows that were predicted right. */
    public double accuracy() {
        double right = IntStream.range(0, counts.length).map(c -> counts[c][c]).sum();
        return right / IntStream.range(0, counts.length).map(this::rowsOf).sum();
    }

    /** Returns, for each class that has rows, the share of them that was predicted right. */
    public Map<String, Double> recalls() {
        Map<String, Double> recalls = new LinkedHashMap<>();
        IntStream.range(0, counts.length)
                .filter(c -> rowsOf(c) > 0)
                .forEach(c -> recalls.put(classes.get(c), (double) counts[c][c] / rowsOf(c)));
        return Collections.unmodifiableMap(recalls);
    }

    /** Returns the mean of the recalls, in which a rare class counts as much as a common one. */
    public double balancedAccuracy() {
        return recalls().values().stream()
                .mapToDouble(recall -> recall)
                .average()
                .orElseThrow();
    }

    /** Returns how many rows truly are of a class. */
    public int rowsOf(String label) {
        return classes.contains(label) ? rowsOf(classes.indexOf(label)) : 0;
    }

    private int rowsOf(int c) {
        return Arrays.stream(counts[c]).sum();
    }
}
