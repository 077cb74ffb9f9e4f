package dev.ansatz.core.internal.simd;

import static dev.ansatz.core.internal.simd.VectorTiles.DEPTH;
import static dev.ansatz.core.internal.simd.VectorTiles.ROWS;
import static dev.ansatz.core.internal.simd.VectorTiles.WIDTH;

import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Factor;
import java.util.ArrayList;
import java.util.List;

/**
 * The factor B, packed into panels as wide as a register tile. A strip of a few rows of A stays in the first-level
 * cache while a patch of panels streams past it from the second.
 */
final class VectorFactor implements Factor {
    private static final int PATCH_WIDTH = 256;
    private static final int MOST_SLABS = 4;

    /** Some columns of a slab, row-major and padded with zeros to the width of a tile. */
    private record Panel(double[] values, int firstColumn, int columns) {}

    /** As many rows of a patch as a strip of A has columns. */
    private record Slab(int firstRow, int rows, List<Panel> panels) {}

    /** A part of B that fits the second-level cache. A thin one is deep, so that A is read in long pieces. */
    private record Patch(List<Slab> slabs) {}

    private final List<Patch> patches = new ArrayList<>();
    private final int mostSlabs;

    VectorFactor(Block b) {
        for (int column = 0; column < b.columns(); column += PATCH_WIDTH) {
            int width = Math.min(PATCH_WIDTH, b.columns() - column);
            int depth = DEPTH * Math.min(MOST_SLABS, PATCH_WIDTH / width);
            for (int top = 0; top < b.rows(); top += depth) {
                List<Slab> slabs = new ArrayList<>();
                for (int row = top; row < Math.min(b.rows(), top + depth); row += DEPTH) {
                    Block rows = b.rowsFrom(row, DEPTH);
                    slabs.add(new Slab(row, rows.rows(), panels(rows, column, column + width)));
                }
                patches.add(new Patch(slabs));
            }
        }
        mostSlabs =
                patches.stream().mapToInt(patch -> patch.slabs().size()).max().orElse(0);
    }

    private static List<Panel> panels(Block rows, int firstColumn, int endColumn) {
        List<Panel> panels = new ArrayList<>();
        for (int column = firstColumn; column < endColumn; column += WIDTH) {
            panels.add(panel(rows, column, Block.zeros(rows.rows(), WIDTH)));
        }
        return panels;
    }

    @Override
    public void addProduct(Block a, Block c) {
        long[][] strips = new long[mostSlabs][ROWS * DEPTH];
        double[] edge = new double[ROWS * WIDTH];
        for (Patch patch : patches) {
            List<Slab> slabs = patch.slabs();
            for (int first = 0; first < a.rows(); first += ROWS) {
                // Row by row, not slab by slab: memory delivers one long run several times faster than many short ones.
                for (int row = first; row < Math.min(a.rows(), first + ROWS); row++) {
                    for (int slab = 0; slab < slabs.size(); slab++) {
                        load(a, row, slabs.get(slab), strips[slab], (row - first) * DEPTH);
                    }
                }
                for (int slab = 0; slab < slabs.size(); slab++) {
                    for (Panel panel : slabs.get(slab).panels()) {
                        addTile(strips[slab], panel, c, first, edge);
                    }
                }
            }
        }
    }

    /**
     * Adds A·B where A is so small that laying out all of B would cost more than the product. One panel serves
     * throughout.
     */
    static void addSmallProduct(Block a, Block b, Block c) {
        long[][] strips = new long[(a.rows() + ROWS - 1) / ROWS][(ROWS - 1) * DEPTH + a.columns()];
        Slab all = new Slab(0, a.columns(), List.of());
        for (int row = 0; row < a.rows(); row++) {
            load(a, row, all, strips[row / ROWS], row % ROWS * DEPTH);
        }
        Block padded = Block.zeros(b.rows(), WIDTH);
        double[] edge = new double[ROWS * WIDTH];
        for (int column = 0; column < b.columns(); column += WIDTH) {
            Panel panel = panel(b, column, padded);
            for (int strip = 0; strip < strips.length; strip++) {
                addTile(strips[strip], panel, c, strip * ROWS, edge);
            }
        }
    }

    private static Panel panel(Block b, int column, Block room) {
        Block source = b.columnsFrom(column, WIDTH);
        source.copyTo(room);
        return new Panel(room.values(), column, source.columns());
    }

    /** Copies a part of a row of A as raw bits. Below a short strip old rows remain, whose products are never used. */
    private static void load(Block a, int row, Slab slab, long[] strip, int to) {
        double[] values = a.values();
        int step = a.columnStep();
        int from = a.start(row) + slab.firstRow() * step;
        for (int k = 0; k < slab.rows(); k++) {
            strip[to + k] = Double.doubleToRawLongBits(values[from + k * step]);
        }
    }

    /** Adds strip·panel to a tile of C. One that reaches over the edge of C is worked on in a copy. */
    private static void addTile(long[] strip, Panel panel, Block c, int firstRow, double[] edge) {
        int rows = Math.min(ROWS, c.rows() - firstRow);
        int corner = c.start(firstRow) + panel.firstColumn();
        if (rows == ROWS && panel.columns() == WIDTH) {
            VectorTiles.add(strip, panel.values(), c.values(), corner, c.rowStep());
            return;
        }
        for (int row = 0; row < rows; row++) {
            System.arraycopy(c.values(), corner + row * c.rowStep(), edge, row * WIDTH, panel.columns());
        }
        VectorTiles.add(strip, panel.values(), edge, 0, WIDTH);
        for (int row = 0; row < rows; row++) {
            System.arraycopy(edge, row * WIDTH, c.values(), corner + row * c.rowStep(), panel.columns());
        }
    }
}
