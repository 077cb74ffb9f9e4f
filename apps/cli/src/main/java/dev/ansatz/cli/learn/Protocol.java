package dev.ansatz.cli.learn;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.eval.CrossValidation;
import dev.ansatz.core.eval.SequenceValidation;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Release;
import dev.ansatz.core.toolkit.plan.FitPlan;
import java.util.Optional;

/**
 * How a method is to be scored.
 *
 * @param plan what is fitted
 * @param table the screened rows
 * @param test other rows to score on, in place of folds
 * @param folds the number of folds
 * @param repeats how often the rows are shuffled and folded
 * @param run the threads and the progress
 */
record Protocol(FitPlan plan, Table table, Optional<Table> test, int folds, int repeats, Run run) {
    CrossValidation crossValidation() {
        return CrossValidation.defaults().withFolds(folds).withRepeats(repeats).withSeed(plan.seed());
    }

    SequenceValidation sequenceValidation() {
        return SequenceValidation.defaults().withFolds(folds).withSeed(plan.seed());
    }

    /** Returns the same rows and folds for another plan. */
    Protocol withPlan(FitPlan other) {
        return new Protocol(other, table, test, folds, repeats, run);
    }

    /** Returns what a reader needs to repeat the run. With a test file there are 0 folds. */
    Fields json() {
        return Fields.empty()
                .with("version", Release.version())
                .with("seed", plan.seed())
                .with("folds", test.isPresent() ? 0 : folds)
                .with("repeats", repeats);
    }
}
