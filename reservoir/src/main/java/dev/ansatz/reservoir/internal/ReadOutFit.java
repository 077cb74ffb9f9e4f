package dev.ansatz.reservoir.internal;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Fits the read-outs of one series. It runs the reservoir over it, holding only a block of states at a time. */
public final class ReadOutFit {
    private ReadOutFit() {}

    /**
     * Returns for each of some rising horizons the read-outs of all channels. They share one run of the reservoir,
     * since a shorter horizon has all the pairs of state and target that a longer one has, and a few more.
     */
    public static List<Matrix> readOuts(
            ReservoirWeights reservoirWeights,
            Block series,
            List<Integer> horizons,
            double penalty,
            Arithmetic arithmetic) {
        NormalEquations equations = new NormalEquations(reservoirWeights.size(), horizons.size() * series.columns());
        ReservoirWeights.State state = reservoirWeights.start(arithmetic);
        Deque<Matrix> readOuts = new ArrayDeque<>();
        int done = 0;
        for (int index = horizons.size() - 1; index >= 0; index--) {
            int pairs = series.rows() - horizons.get(index);
            add(state, series, done, pairs, horizons, equations, arithmetic);
            done = pairs;
            readOuts.push(equations.readOuts(index * series.columns(), series.columns(), penalty));
        }
        return List.copyOf(readOuts);
    }

    /** Returns the mean of z zᵀ over the states z of all steps. */
    static Matrix stateMoments(ReservoirWeights reservoirWeights, List<Block> series) {
        NormalEquations equations = new NormalEquations(reservoirWeights.size(), 0);
        Arithmetic arithmetic = Arithmetic.forJob(
                2.0 * series.stream().mapToLong(Block::rows).sum() * reservoirWeights.size() * reservoirWeights.size());
        series.forEach(
                one -> add(reservoirWeights.start(arithmetic), one, 0, one.rows(), List.of(), equations, arithmetic));
        return equations.ofStates();
    }

    /**
     * Adds the steps of a range to the equations, with each channel's value at each horizon as a target. Targets beyond
     * the end of the series are never solved for.
     */
    private static void add(
            ReservoirWeights.State state,
            Block series,
            int from,
            int to,
            List<Integer> horizons,
            NormalEquations equations,
            Arithmetic arithmetic) {
        int channels = series.columns();
        Block rows = Block.zeros(Math.min(NormalEquations.BLOCK_STEPS, to - from), equations.width());
        int firstTarget = rows.columns() - horizons.size() * channels;
        for (int first = from; first < to; first += NormalEquations.BLOCK_STEPS) {
            Block some = rows.rowsFrom(0, to - first);
            state.advance(series.rowsFrom(first, some.rows()), some);
            for (int index = 0; index < horizons.size(); index++) {
                int ahead = Math.min(series.rows(), first + horizons.get(index));
                series.rowsFrom(ahead, some.rows()).copyTo(some.columnsFrom(firstTarget + index * channels, channels));
            }
            equations.add(some, arithmetic);
        }
    }
}
