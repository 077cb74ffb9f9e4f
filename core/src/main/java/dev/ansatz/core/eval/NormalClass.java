package dev.ansatz.core.eval;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.learn.OutlierDetector;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.toolkit.ClassOrder;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Lets a table with classes score an outlier detector: one class is normal, and all others are outliers.
 *
 * <pre>{@code
 * folds.evaluate(NormalClass.onInliers(trainer), NormalClass.relabel(table, "benign"), run).auc()
 * }</pre>
 */
public final class NormalClass {
    private NormalClass() {}

    /**
     * Returns the table with {@code inlier} or {@code outlier} as each row's label.
     *
     * @throws DataException with the nearest name if no row has the normal class
     */
    public static Table relabel(Table table, String normalClass) {
        List<String> labels = table.labels();
        List<String> classes = ClassOrder.of(labels);
        int index = Names.matcher(classes).applyAsInt(normalClass);
        if (index < 0) {
            throw new DataException(table.source() + " has no row of the class " + Messages.quote(normalClass) + "; "
                    + Messages.suggest(normalClass, classes));
        }
        List<String> verdicts = labels.stream()
                .map(label -> label.equals(classes.get(index)) ? OutlierDetector.INLIER : OutlierDetector.OUTLIER)
                .toList();
        return table.withLabels(verdicts);
    }

    /**
     * Returns the normal rows of a relabelled table.
     */
    public static Table inliers(Table relabelled) {
        List<String> labels = relabelled.labels();
        return relabelled.selectRows(IntStream.range(0, labels.size())
                .filter(row -> labels.get(row).equals(OutlierDetector.INLIER))
                .toArray());
    }

    /** Returns a trainer that sees only the normal rows of a relabelled table, in every step of its pipeline. */
    public static Trainer<Table, Pipeline> onInliers(Trainer<Table, Pipeline> trainer) {
        return new WrappedTrainer(trainer, (table, run) -> trainer.fit(inliers(table), run));
    }
}
