package dev.ansatz.hmm.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What the symbols 0, 1 and so on of categorical emissions stand for in the data: texts, other numbers, or themselves.
 *
 * @param names the texts, or none
 * @param values the numbers in rising order, or none
 */
public record Alphabet(List<String> names, double[] values) implements Serializable {
    /** The symbols stand for themselves, or the emissions have none. */
    public static final Alphabet PLAIN = new Alphabet(List.of(), new double[0]);

    /**
     * Sequences as the emissions take them.
     *
     * @param sequences with a missing value in place of each symbol outside the alphabet
     * @param unseen the weighted number of those symbols
     */
    record Coded(Sequences sequences, double unseen) {}

    /** Returns the symbol that an observation is, or −1 if it is outside an alphabet of this size. */
    public int symbolOf(double observation, int size) {
        if (values.length > 0) {
            return Math.max(-1, Arrays.binarySearch(values, observation + 0.0));
        }
        return observation >= 0 && observation < size && observation == Math.rint(observation) ? (int) observation : -1;
    }

    /** Returns the observation that a symbol stands for. */
    double valueOf(double symbol) {
        return values.length > 0 ? values[(int) symbol] : symbol;
    }

    /** Returns a label for each symbol, or none if they stand for themselves. */
    List<String> labels() {
        return values.length > 0
                ? Arrays.stream(values).mapToObj(NumberText::shortest).toList()
                : names;
    }

    /**
     * Returns training sequences as symbols.
     *
     * @throws DataException if one is outside the alphabet, which only a model to start from can cause
     */
    public Sequences encode(Sequences data) {
        if (values.length == 0 || data.featureNames().size() != 1) {
            return data.inAlphabet(names);
        }
        return mapped(data, value -> {
                    int symbol = symbolOf(value, values.length);
                    if (symbol < 0) {
                        throw new DataException(
                                NumberText.shortest(value) + " is not among the symbols " + Messages.list(labels()));
                    }
                    return symbol;
                })
                .withSymbols(labels());
    }

    /** Returns any sequences of one feature as symbols of an alphabet of this size. */
    Coded encodeKnown(Sequences data, int size) {
        Sequences numbered = names.isEmpty()
                ? data
                : data.inAlphabet(Stream.concat(names.stream(), data.symbols().stream())
                        .distinct()
                        .toList());
        if (values.length == 0 && numbered.alphabetSize() > 0 && numbered.alphabetSize() <= size) {
            return new Coded(numbered, 0);
        }
        Sequences known = mapped(numbered, value -> symbolOf(value, size) < 0 ? Double.NaN : symbolOf(value, size));
        return new Coded(known, numbered.observedSteps() - known.observedSteps());
    }

    private static Sequences mapped(Sequences data, DoubleUnaryOperator change) {
        return Sequences.of(IntStream.range(0, data.size())
                        .mapToObj(data::get)
                        .map(rows -> Matrix.of(
                                rows.rows(),
                                1,
                                (step, j) -> Double.isNaN(rows.get(step, 0))
                                        ? Double.NaN
                                        : change.applyAsDouble(rows.get(step, 0))))
                        .toList())
                .withWeights(IntStream.range(0, data.size())
                        .mapToDouble(data::weight)
                        .toArray())
                .withFeatureNames(data.featureNames());
    }
}
