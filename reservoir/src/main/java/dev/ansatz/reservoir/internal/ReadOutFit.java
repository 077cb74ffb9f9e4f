package dev.ansatz.reservoir.internal;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Runs a reservoir over a series, holding only a block of states at a time. */
public final class ReadOutFit {
    private ReadOutFit() {}

    /**
     * Returns for each of some rising horizons the read-outs of all channels. They share one run: a shorter horizon has
     * the pairs of a longer one, and a few more.
     */
    public static List<Matrix> readOuts(
            ReservoirWeights wiring, Block series, List<Integer> horizons, double penalty, Arithmetic arithmetic) {
        NormalEquations moments = new NormalEquations(wiring.size(), horizons.size() * series.columns());
        ReservoirWeights.State state = wiring.start(arithmetic);
        Deque<Matrix> readOuts = new ArrayDeque<>();
        int done = 0;
        for (int index = horizons.size() - 1; index >= 0; index--) {
            int pairs = series.rows() - horizons.get(index);
            add(state, series, done, pairs, horizons, moments, arithmetic);
            done = pairs;
            readOuts.push(moments.readOuts(index * series.columns(), series.columns(), penalty));
        }
        return List.copyOf(readOuts);
    }

    /** Returns the mean of z zᵀ over all steps. */
    static Matrix stateMoments(ReservoirWeights wiring, List<Block> series) {
        NormalEquations moments = new NormalEquations(wiring.size(), 0);
        Arithmetic arithmetic =
                Arithmetic.forJob(2.0 * series.stream().mapToLong(Block::rows).sum() * wiring.size() * wiring.size());
        series.forEach(one -> add(wiring.start(arithmetic), one, 0, one.rows(), List.of(), moments, arithmetic));
        return moments.ofStates();
    }

    /** Adds some steps, with each channel's value at each horizon as targets. One beyond the end is never used. */
    private static void add(
            ReservoirWeights.State state,
            Block series,
            int from,
            int to,
            List<Integer> horizons,
            NormalEquations moments,
            Arithmetic arithmetic) {
        int channels = series.columns();
        Block rows = Block.zeros(Math.min(NormalEquations.BLOCK_STEPS, to - from), moments.width());
        int firstTarget = rows.columns() - horizons.size() * channels;
        for (int first = from; first < to; first += NormalEquations.BLOCK_STEPS) {
            Block some = rows.rowsFrom(0, to - first);
            state.advance(series.rowsFrom(first, some.rows()), some);
            for (int index = 0; index < horizons.size(); index++) {
                int ahead = Math.min(series.rows(), first + horizons.get(index));
                series.rowsFrom(ahead, some.rows()).copyTo(some.columnsFrom(firstTarget + index * channels, channels));
            }
            moments.add(some, arithmetic);
        }
    }
}
