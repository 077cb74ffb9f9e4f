package dev.ansatz.core.data;

import dev.ansatz.core.DataException;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.ClassOrder;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.Block;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * Sequences of observations. Each is a matrix with a row for each time step, and may be empty. NaN is a missing
 * value: time passes, but that feature is not seen. Symbols are the whole numbers from 0, in one column. Instances are
 * immutable.
 */
public final class Sequences implements Data<Sequences> {
    /** Stands for a missing step among symbols that are given as {@code int}. */
    public static final int GAP = -1;

    private static final int LARGEST_ALPHABET = 1 << 20;

    private final List<Matrix> matrices;
    private final double[] weights;
    private final Meaning meaning;

    /** What the values stand for. A selection keeps it, so that all folds agree on the alphabet. */
    private record Meaning(List<String> featureNames, boolean symbolic, int alphabetSize, List<String> symbols) {}

    private Sequences(List<Matrix> matrices, double[] weights, Meaning meaning) {
        this.matrices = List.copyOf(matrices);
        this.weights = weights;
        this.meaning = meaning;
    }

    /** Like {@link #of(List)}. */
    public static Sequences of(Matrix... sequences) {
        return of(List.of(sequences));
    }

    /**
     * Returns sequences of rows, whose features are called x1, x2 and so on.
     *
     * @throws DataException if they differ in width, or a value is infinite
     */
    public static Sequences of(List<Matrix> sequences) {
        int width = sequences.stream().mapToInt(Matrix::columns).max().orElse(0);
        double largest = width == 1 ? -1 : Double.POSITIVE_INFINITY;
        for (int s = 0; s < sequences.size(); s++) {
            Matrix sequence = sequences.get(s);
            if (sequence.rows() > 0 && sequence.columns() != width) {
                throw new DataException("sequence " + (s + 1) + " has " + Messages.count(sequence.columns(), "value")
                        + " in a step, but another has " + width + "; give all the same features");
            }
            double[] values = sequence.view().values();
            for (int i = 0; i < values.length; i++) {
                if (Double.isInfinite(values[i])) {
                    throw new DataException("sequence " + (s + 1) + ", step " + (i / width + 1) + " holds " + values[i]
                            + "; give a finite number, or NaN for a missing value");
                }
                if (!Double.isNaN(values[i])) {
                    largest = values[i] >= 0 && values[i] == Math.rint(values[i])
                            ? Math.max(largest, values[i])
                            : Double.POSITIVE_INFINITY;
                }
            }
        }
        double[] ones = DoubleStream.generate(() -> 1).limit(sequences.size()).toArray();
        return new Sequences(
                sequences,
                ones,
                new Meaning(
                        Names.numbered(width), false, largest < LARGEST_ALPHABET ? (int) largest + 1 : 0, List.of()));
    }

    /** Returns sequences of one value at each step. */
    public static Sequences ofValues(double[]... sequences) {
        return of(Arrays.stream(sequences)
                .map(values -> Matrix.of(values.length, 1, (step, j) -> values[step]))
                .toList());
    }

    /** Returns sequences of symbols, with {@link #GAP} where none was seen. */
    public static Sequences ofSymbols(int[]... sequences) {
        Sequences plain = of(Arrays.stream(sequences)
                .map(symbols ->
                        Matrix.of(symbols.length, 1, (step, j) -> symbols[step] == GAP ? Double.NaN : symbols[step]))
                .toList());
        return plain.asSymbols();
    }

    /** Returns the same whole numbers, declared to be symbols. */
    Sequences asSymbols() {
        return with(new Meaning(featureNames(), true, alphabetSize(), List.of()));
    }

    /** Returns a copy in which each sequence counts this many times. */
    public Sequences withWeights(double... values) {
        if (values.length != size()) {
            throw new DataException("there are " + Messages.count(size(), "sequence") + " but "
                    + Messages.count(values.length, "weight") + "; give one for each");
        }
        return new Sequences(
                matrices,
                Arrays.stream(values)
                        .map(weight -> Require.positive("a weight", weight))
                        .toArray(),
                meaning);
    }

    /** Returns a copy whose features have these names. */
    public Sequences withFeatureNames(List<String> names) {
        if (steps() > 0 && names.size() != featureNames().size()) {
            throw new DataException(
                    "a step has " + Messages.count(featureNames().size(), "value") + ", but there are "
                            + Messages.count(names.size(), "name"));
        }
        return with(new Meaning(List.copyOf(names), isSymbolic(), alphabetSize(), symbols()));
    }

    /** Returns a copy whose symbols 0, 1 and so on have these names. They settle the size of the alphabet. */
    public Sequences withSymbols(List<String> names) {
        if (names.size() < alphabetSize()) {
            throw new DataException("the symbols go up to " + (alphabetSize() - 1) + ", but there are only "
                    + Messages.count(names.size(), "name"));
        }
        return with(new Meaning(featureNames(), true, names.size(), List.copyOf(names)));
    }

    /**
     * Returns the same sequences with their symbols numbered as in another alphabet. If either side has no names, the
     * numbers stay.
     *
     * @throws DataException if the alphabet lacks one of the symbols
     */
    public Sequences inAlphabet(List<String> names) {
        if (names.isEmpty() || symbols().isEmpty() || names.equals(symbols())) {
            return this;
        }
        int[] codes = ClassOrder.indices(symbols(), names);
        for (int symbol = 0; symbol < codes.length; symbol++) {
            if (codes[symbol] < 0) {
                throw new DataException(
                        Messages.quote(symbols().get(symbol)) + " is not among the symbols " + Messages.list(names));
            }
        }
        List<Matrix> recoded = matrices.stream()
                .map(part -> Matrix.of(
                        part.rows(),
                        1,
                        (step, j) -> Double.isNaN(part.get(step, 0)) ? Double.NaN : codes[(int) part.get(step, 0)]))
                .toList();
        return new Sequences(recoded, weights, new Meaning(featureNames(), true, names.size(), List.copyOf(names)));
    }

    /** Returns the number of sequences. */
    @Override
    public int size() {
        return matrices.size();
    }

    /** Returns the number of steps in all sequences, missing ones included. */
    public long steps() {
        return matrices.stream().mapToLong(Matrix::rows).sum();
    }

    /** Returns the number of steps without a missing value, each counted by the weight of its sequence. */
    public double observedSteps() {
        return stepsLacking(0);
    }

    /** Like {@link #observedSteps}, with the steps that have only some of their values. */
    public double stepsWithValues() {
        return stepsLacking(Math.max(0, featureNames().size() - 1));
    }

    /** Returns one sequence. */
    public Matrix get(int index) {
        return matrices.get(index);
    }

    /** Returns how many times a sequence counts. */
    public double weight(int index) {
        return weights[index];
    }

    /** Returns the names of the features. */
    public List<String> featureNames() {
        return meaning.featureNames();
    }

    /** Tells whether the values were given as symbols. */
    public boolean isSymbolic() {
        return meaning.symbolic();
    }

    /** Returns one more than the largest symbol, or 0 if the values cannot be symbols. */
    public int alphabetSize() {
        return meaning.alphabetSize();
    }

    /** Returns the names of the symbols, if they have any. */
    public List<String> symbols() {
        return meaning.symbols();
    }

    /** Returns other sequences with the same meaning: each is some steps of one of these, and has its weight. */
    public Sequences pieces(List<Piece> pieces) {
        return new Sequences(
                pieces.stream().map(piece -> piece.of(get(piece.sequence()))).toList(),
                pieces.stream().mapToDouble(piece -> weight(piece.sequence())).toArray(),
                meaning);
    }

    @Override
    public Split<Sequences> split(int[] train, int[] test) {
        return new Split<>(select(train), select(test));
    }

    /**
     * Some steps of one sequence.
     *
     * @param sequence its index
     * @param first the first step
     * @param end the step before which the piece ends
     * @param stride the distance between the steps that are taken
     */
    public record Piece(int sequence, int first, int end, int stride) {
        private Matrix of(Matrix whole) {
            int steps = end <= first ? 0 : (end - first - 1) / stride + 1;
            return steps == whole.rows()
                    ? whole
                    : Matrix.of(steps, whole.columns(), (step, j) -> whole.get(first + step * stride, j));
        }
    }

    /** Returns the weighted number of steps that lack at most this many values. */
    private double stepsLacking(int most) {
        double total = 0;
        for (int s = 0; s < size(); s++) {
            Block rows = get(s).view();
            int counted = 0;
            for (int step = 0; step < rows.rows(); step++) {
                int missing = 0;
                for (int j = 0; j < rows.columns(); j++) {
                    missing += Double.isNaN(rows.get(step, j)) ? 1 : 0;
                }
                counted += missing <= most ? 1 : 0;
            }
            total += weights[s] * counted;
        }
        return total;
    }

    private Sequences select(int[] chosen) {
        return pieces(Arrays.stream(chosen)
                .mapToObj(index -> new Piece(index, 0, get(index).rows(), 1))
                .toList());
    }

    private Sequences with(Meaning other) {
        return new Sequences(matrices, weights, other);
    }
}
