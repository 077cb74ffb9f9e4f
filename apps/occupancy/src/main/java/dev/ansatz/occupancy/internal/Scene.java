package dev.ansatz.occupancy.internal;

import dev.ansatz.occupancy.CellClass;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * A square of cells after 20 scans, row by row from the bottom.
 *
 * @param windows what the robot saw of each
 * @param truth the class of each
 * @param front the cells in which a beam ended on a person
 */
public record Scene(long[] windows, List<CellClass> truth, BitSet front) {
    /** The cells along an edge. */
    public static final int SIDE = 80;

    /** The number of cells. */
    public static final int CELLS = SIDE * SIDE;

    /** Returns the windows of the 3 x 3 cells round each of some cells. The border is repeated. */
    public long[] neighbourhoods(IntStream cells) {
        IntUnaryOperator inside = index -> Math.max(0, Math.min(SIDE - 1, index));
        return cells.flatMap(cell -> IntStream.range(0, CellWindow.NEIGHBOURHOOD)
                        .map(i -> inside.applyAsInt(cell / SIDE + i / 3 - 1) * SIDE
                                + inside.applyAsInt(cell % SIDE + i % 3 - 1)))
                .mapToLong(cell -> windows[cell])
                .toArray();
    }
}
