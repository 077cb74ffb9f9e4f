package dev.ansatz.spark.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.eval.NormalClass;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.model.ScreenedTable;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.plan.FitPlan;
import java.util.List;
import java.util.function.BiConsumer;

/** Fits a pipeline to the rows of a table on the executors. */
final class RowFit {
    private RowFit() {}

    /**
     * Reads the table once, and screens a sample as one machine screens all rows. Then it removes the rows that
     * screening drops, and hands the others to the trainer.
     */
    static Pipeline fit(SpreadTable unread, SparkFit request, BiConsumer<Census, Table> check, Run run) {
        FitPlan plan = request.plan();
        try (Cache cache = new Cache()) {
            SpreadTable table = unread.heldIn(cache);
            NumberedRows all = NumberedRows.of(table, request, cache)
                    .orElseThrow(() -> new DataException("there are no rows to learn from"));
            check.accept(all.census(), all.sample());
            boolean whole = all.sample().size() == all.size();
            if (!whole && plan.needsLabel()) {
                all.census().requireFewClasses(all.sample());
            }
            ScreenedTable screened = plan.screen(all.sample());
            RowFilter filter = RowFilter.of(plan, all.sample(), screened.table());
            NumberedRows kept =
                    all.census().firstMissing().isEmpty() && plan.normalClass().isEmpty()
                            ? all
                            : NumberedRows.of(table.where(filter::testOf), request, cache)
                                    .orElseThrow();
            if (whole) {
                Table sample = plan.normalClass().isEmpty() ? all.sample() : NormalClass.inliers(screened.table());
                return plan.untuned().fitPartitions(kept.partitioned(sample, screened.notices()), run);
            }
            List<String> notices = kept.size() == all.size()
                    ? List.of()
                    : List.of(
                            "dropped " + Messages.count(all.size() - kept.size(), "row") + " with " + filter.reason());
            return plan.untuned().fitPartitions(kept.partitioned(kept.sample(), notices), run);
        }
    }
}
