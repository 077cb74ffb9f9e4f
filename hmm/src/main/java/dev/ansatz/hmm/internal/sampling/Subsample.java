package dev.ansatz.hmm.internal.sampling;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.Span;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.hmm.internal.Subsequences;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What one sweep sees of the data: one subsequence at the lag from each sequence.
 *
 * @param observations their rows, one subsequence after another
 * @param spans where each lies; each has at least two rows
 */
record Subsample(Block observations, List<Span> spans) {
    /**
     * Returns the subsamples of all shifts in a random order. A sequence shorter than two lags has fewer subsequences
     * of two steps than there are shifts, and repeats them.
     */
    static List<Subsample> allOf(Sequences data, int lag, long seed) {
        int[] used = IntStream.range(0, data.size())
                .filter(s -> data.get(s).rows() > lag)
                .toArray();
        int shifts = Arrays.stream(used)
                .map(s -> Math.min(lag, data.get(s).rows() - lag))
                .max()
                .orElseThrow(() -> Subsequences.tooShort(lag));
        return Arrays.stream(Seeds.permutation(shifts, Seeds.stream(seed, -1)))
                .mapToObj(shift -> of(data.pieces(Arrays.stream(used)
                        .mapToObj(s -> new Sequences.Piece(
                                s,
                                shift % (data.get(s).rows() - lag),
                                data.get(s).rows(),
                                lag))
                        .toList())))
                .toList();
    }

    private static Subsample of(Sequences pieces) {
        Block observations = Block.zeros(
                Memory.requireMatrix(pieces.steps(), 1), pieces.featureNames().size());
        List<Span> spans = new ArrayList<>();
        for (int s = 0, first = 0; s < pieces.size(); first += pieces.get(s++).rows()) {
            spans.add(new Span(first, pieces.get(s).rows()));
            pieces.get(s)
                    .view()
                    .copyTo(observations.rowsFrom(first, pieces.get(s).rows()));
        }
        return new Subsample(observations, spans);
    }

    Sequences sequences() {
        return Sequences.of(spans.stream()
                .map(span -> Matrix.wrap(
                        observations.rowsFrom(span.first(), span.size()).copy()))
                .toList());
    }

    static void requireNoWeights(Sequences data) {
        if (IntStream.range(0, data.size()).anyMatch(s -> data.weight(s) != 1)) {
            throw new DataException(
                    "the sampler draws one path for each sequence, so it takes no weights; repeat a sequence instead");
        }
    }
}
