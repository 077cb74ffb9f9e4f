package dev.ansatz.lvq.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.toolkit.partition.data.PartitionedRows;
import dev.ansatz.lvq.LvqModel;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Keeps a fit from giving up a rare class. A cost that counts mistakes can be lowest when that class's prototypes leave
 * the data, and then the scores no longer rank its rows. If that happens, the fit is repeated with balanced classes,
 * which finds the direction of the class, and a {@link PriorShift} moves the boundary back to where its rarity puts it.
 */
public final class RareClasses {
    /** A class has been given up if the model finds less than this share of its training rows. */
    private static final double LEAST_RECALL = 0.5;

    private RareClasses() {}

    /** Fits by the solver, which minimises one method's cost in the training that it is handed. */
    public static LvqModel fit(
            PartitionedRows data, Settings settings, FitReport report, Run run, Consumer<Training> solver) {
        Training plain = new Training(data, settings, report, run);
        solver.accept(plain);
        double[] shares = plain.classShares();
        boolean unequal = Arrays.stream(shares).anyMatch(share -> isRare(share, shares));
        if (!settings.automaticWeights || settings.maxIterations == 0 || !unequal) {
            return plain.model();
        }
        double[] recalls = plain.recalls();
        if (IntStream.range(0, shares.length).noneMatch(c -> isRare(shares[c], shares) && recalls[c] < LEAST_RECALL)) {
            return plain.model();
        }

        Training balanced = new Training(data, settings.with(copy -> copy.balanced = true), report, run);
        solver.accept(balanced);
        balanced.shiftToPriors();

        // The plain fit minimises its training error directly, so a lead within one standard error is no real one.
        double error = errorRate(recalls, shares);
        double standardError = Math.sqrt(error * (1 - error) / plain.size());
        return errorRate(balanced.recalls(), shares) > error + standardError
                ? plain.model()
                : balanced.model(List.of("a rare class was mostly missed, so the prototypes are learned with balanced"
                        + " classes and then shifted to suit the classes' real shares (--class-weights none keeps the"
                        + " plain fit)"));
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
