package dev.ansatz.occupancy.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.occupancy.CellClass;
import dev.ansatz.occupancy.Scenes;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The one implementation of {@link Scenes}. Its cells are numbered through all scenes.
 *
 * @param scenes the scenes
 */
public record SceneList(List<Scene> scenes) implements Scenes {
    @Override
    public int size() {
        return scenes.size();
    }

    /** Returns the cells of a class, of which there must be some. */
    int[] cellsOf(CellClass wanted) {
        int[] cells = IntStream.range(0, size() * Scene.CELLS)
                .filter(cell -> scenes.get(cell / Scene.CELLS).truth().get(cell % Scene.CELLS) == wanted)
                .toArray();
        if (cells.length == 0) {
            throw new DataException("no cell of the scenes is " + EnumNames.of(wanted)
                    + "; simulate more, on a plan with walls and room to walk");
        }
        return cells;
    }

    long window(int cell) {
        return scenes.get(cell / Scene.CELLS).windows()[cell % Scene.CELLS];
    }

    long[] neighbourhood(int cell) {
        return scenes.get(cell / Scene.CELLS).neighbourhoods(IntStream.of(cell % Scene.CELLS));
    }
}
