package dev.ansatz.occupancy.paper;

import dev.ansatz.core.data.Table;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.occupancy.CellClass;
import dev.ansatz.occupancy.internal.Scene;
import dev.ansatz.occupancy.internal.SceneList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Scores the classification of some scenes by macro F1, and by the shares called dynamic among people's fronts and
 * among occluded cells (shadows). Accuracy would flatter, since most cells are plainly unknown.
 */
final class CellScore {
    static final List<CellClass> CLASSES = List.of(CellClass.values());

    private final Block counts = Block.zeros(CLASSES.size(), CLASSES.size());
    private final IntSummaryStatistics front = new IntSummaryStatistics();
    private final IntSummaryStatistics shadow = new IntSummaryStatistics();

    CellScore(SceneList scenes, List<CellClass[]> classes) {
        for (int index = 0; index < scenes.size(); index++) {
            Scene scene = scenes.scenes().get(index);
            for (int cell = 0; cell < Scene.CELLS; cell++) {
                CellClass truth = scene.truth().get(cell);
                CellClass found = classes.get(index)[cell];
                counts.add(CLASSES.indexOf(truth), CLASSES.indexOf(found), 1);
                if (scene.front().get(cell) || (truth == CellClass.UNKNOWN && scene.windows()[cell] != 0)) {
                    (scene.front().get(cell) ? front : shadow).accept(found == CellClass.DYNAMIC ? 1 : 0);
                }
            }
        }
    }

    double macroF1() {
        return IntStream.range(0, CLASSES.size())
                .mapToDouble(one -> 2
                        * counts.get(one, one)
                        / IntStream.range(0, CLASSES.size())
                                .mapToDouble(other -> counts.get(one, other) + counts.get(other, one))
                                .sum())
                .average()
                .orElseThrow();
    }

    double front() {
        return front.getAverage();
    }

    double shadow() {
        return shadow.getAverage();
    }

    Table confusion() {
        List<String> names = EnumNames.all(CellClass.class);
        return Table.ofRows("class", names, names, Matrix.wrap(counts.copy()));
    }
}
