package dev.ansatz.occupancy.internal;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An unbounded sparse grid, stored as square tiles that are allocated when they are first touched.
 *
 * @param <T> what holds the cells of a tile
 */
final class Tiles<T> {
    static final int SIDE = 32;
    static final int CELLS = SIDE * SIDE;

    private static final int SHIFT = Integer.numberOfTrailingZeros(SIDE);

    /** The lower left cell of a tile. */
    record Corner(int x, int y) {}

    private final Map<Corner, T> tiles = new HashMap<>();
    private final Supplier<T> fresh;

    // The last tile is cached, since a ray stays in one for many cells.
    private @Nullable T last;
    private int lastX;
    private int lastY;

    Tiles(Supplier<T> fresh) {
        this.fresh = fresh;
    }

    static int indexOf(int x, int y) {
        return (y & (SIDE - 1)) * SIDE + (x & (SIDE - 1));
    }

    /** Returns the tile of a cell, and allocates it if need be. */
    T at(int x, int y) {
        if (last == null || lastX != x >> SHIFT || lastY != y >> SHIFT) {
            lastX = x >> SHIFT;
            lastY = y >> SHIFT;
            last = tiles.computeIfAbsent(new Corner(x & -SIDE, y & -SIDE), unseen -> fresh.get());
        }
        return last;
    }

    @Nullable
    T find(int x, int y) {
        return tiles.get(new Corner(x & -SIDE, y & -SIDE));
    }

    void forEach(BiConsumer<Corner, T> action) {
        tiles.forEach(action);
    }
}
