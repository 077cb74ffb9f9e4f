package dev.ansatz.hmm.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.toolkit.Memory;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Splits sequences at a lag time τ. Each gives τ subsequences, of every τ-th row from row 0, from row 1 and so on, so
 * that every row is in exactly one.
 */
public final class Subsequences {
    private Subsequences() {}

    /** Returns the subsequences, sequence after sequence. */
    public static Sequences of(Sequences data, int lag) {
        return lag == 1
                ? data
                : data.pieces(IntStream.range(0, data.size())
                        .boxed()
                        .flatMap(s -> IntStream.range(
                                        0, Math.min(lag, data.get(s).rows()))
                                .mapToObj(shift -> new Sequences.Piece(
                                        s, shift, data.get(s).rows(), lag)))
                        .toList());
    }

    /** Splits a path of states as its sequence is split. */
    public static Stream<int[]> of(int[] path, int lag) {
        return lag == 1
                ? Stream.of(path)
                : IntStream.range(0, Math.min(lag, path.length))
                        .mapToObj(shift -> IntStream.rangeClosed(0, (path.length - 1 - shift) / lag)
                                .map(step -> path[shift + step * lag])
                                .toArray());
    }

    /** Returns for each row of the sequences its place among the rows of the subsequences. */
    static int[] places(Sequences data, int lag) {
        int[] places = new int[Memory.requireMatrix(data.steps(), 1)];
        int place = 0;
        for (int s = 0; s < data.size(); s++) {
            int first = place;
            int rows = data.get(s).rows();
            for (int shift = 0; shift < Math.min(lag, rows); shift++) {
                for (long row = shift; row < rows; row += lag) {
                    places[first + (int) row] = place++;
                }
            }
        }
        return places;
    }

    /** Returns the error for a lag that no sequence is longer than. */
    public static DataException tooShort(int lag) {
        return new DataException(
                "no sequence has two steps at a lag of " + lag + "; lower option `lag`, or give longer sequences");
    }
}
