package dev.ansatz.core.eval;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.model.PipelineTrainer;

/**
 * Wraps a pipeline's trainer, for a calibration or a normal class, while keeping its screening accessible. Ids must be
 * known before the folds are made, since they mark replicates, and rows that differ only in their id are copies.
 *
 * @param inner the trainer whose screening applies
 * @param outer what a fit runs
 */
record WrappedTrainer(Trainer<Table, Pipeline> inner, Trainer<Table, Pipeline> outer)
        implements Trainer<Table, Pipeline> {
    /** Returns the table as the trainer would screen it, or as it is if that is not known. */
    static Table screened(Trainer<Table, Pipeline> trainer, Table table) {
        if (trainer instanceof WrappedTrainer wrapped) {
            return screened(wrapped.inner(), table);
        }
        if (trainer instanceof Tuning tuning) {
            return screened(tuning.candidates().get(0), table);
        }
        return trainer instanceof PipelineTrainer pipeline
                ? pipeline.screen(table).table()
                : table;
    }

    @Override
    public Pipeline fit(Table table, Run run) {
        return outer.fit(table, run);
    }
}
