package dev.ansatz.hmm.internal;

import dev.ansatz.core.data.Sequences;
import java.util.ArrayList;
import java.util.List;

/**
 * Splits sequences into shards that are each worth a thread. The split depends only on their lengths and the number of
 * states, so results do not depend on the threads.
 */
public final class SequenceShards {
    private static final int MOST_SHARDS = 32;
    private static final double LEAST_WORK = 1e6;

    private SequenceShards() {}

    /** Returns at least one group of whole sequences, in order. */
    public static List<Sequences> of(Sequences sequences, int states) {
        double stepsEach =
                Math.max((double) sequences.steps() / MOST_SHARDS, LEAST_WORK / (100 + 6.0 * states * states));
        List<Sequences> shards = new ArrayList<>();
        List<Sequences.Piece> pieces = new ArrayList<>();
        long steps = 0;
        for (int s = 0; s < sequences.size(); s++) {
            if (steps >= stepsEach) {
                shards.add(sequences.pieces(pieces));
                pieces.clear();
                steps = 0;
            }
            pieces.add(new Sequences.Piece(s, 0, sequences.get(s).rows(), 1));
            steps += sequences.get(s).rows();
        }
        shards.add(sequences.pieces(pieces));
        return shards;
    }
}
