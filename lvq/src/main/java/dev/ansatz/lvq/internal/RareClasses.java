package dev.ansatz.lvq.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.lvq.LvqModel;
import dev.ansatz.lvq.LvqTrainer;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Refits a model that misses most of a rare class. A cost that counts errors can be lowest when that class's prototypes
 * leave the data, and then the scores no longer rank its rows. In that case the fit is repeated with balanced classes,
 * and a {@link PriorShift} moves the boundary to where the class priors put it.
 */
public final class RareClasses {
    /** A rare class with a lower recall on the training rows triggers the second fit. */
    private static final double LEAST_RECALL = 0.5;

    private RareClasses() {}

    /** Fits once or twice with a solver that minimises one method's cost, and returns the better model. */
    public static LvqModel fit(TrainingRows data, LvqTrainer<?> trainer, Run run, Consumer<LvqTraining> solver) {
        FitReport report = trainer.startReport();
        LvqTraining plain = new LvqTraining(data, trainer, report, run);
        solver.accept(plain);
        double[] shares = plain.rows().classShares();
        boolean unequal = Arrays.stream(shares).anyMatch(share -> isRare(share, shares));
        if (!trainer.hasAutomaticClassWeights() || trainer.maxIterations() == 0 || !unequal) {
            return plain.model();
        }
        double[] recalls = plain.recalls();
        if (IntStream.range(0, shares.length).noneMatch(c -> isRare(shares[c], shares) && recalls[c] < LEAST_RECALL)) {
            return plain.model();
        }

        LvqTraining balanced = new LvqTraining(data, trainer.withBalancedClasses(true), report, run);
        solver.accept(balanced);
        balanced.shiftToPriors();

        // The plain fit minimises its training error directly, so only a lead of over one standard error counts.
        double error = errorRate(recalls, shares);
        double standardError = Math.sqrt(error * (1 - error) / plain.rows().size());
        return errorRate(balanced.recalls(), shares) > error + standardError
                ? plain.model()
                : balanced.model(List.of("a rare class was mostly missed, so the prototypes are learned with balanced"
                        + " classes and then shifted to suit the classes' real shares"
                        + " (option `class-weights=none` keeps the plain fit)"));
    }

    private static boolean isRare(double share, double[] shares) {
        return 2 * share < Arrays.stream(shares).max().orElseThrow();
    }

    private static double errorRate(double[] recalls, double[] shares) {
        return IntStream.range(0, shares.length)
                .mapToDouble(c -> shares[c] * (1 - recalls[c]))
                .sum();
    }
}
