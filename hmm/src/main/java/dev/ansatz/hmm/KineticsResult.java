package dev.ansatz.hmm;

import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.hmm.internal.KineticsTables;
import dev.ansatz.hmm.internal.kinetics.KineticsReport;
import java.util.List;

/**
 * What a {@link KineticsAnalysis} has found. Times are in rows.
 *
 * @param scan the kinetics at each lag, shortest first. Their states need not correspond.
 * @param model the model at the chosen lag
 * @param test its Chapman-Kolmogorov test
 * @param notices what the user should know
 */
public record KineticsResult(List<KineticsEstimate> scan, Hmm model, ChapmanKolmogorov test, List<String> notices) {
    /** Copies the lists. */
    public KineticsResult {
        scan = List.copyOf(scan);
        notices = List.copyOf(notices);
    }

    /** Returns the kinetics of the model, with their intervals. */
    public KineticsEstimate kinetics() {
        return test.kinetics();
    }

    /** Returns the tables and figures, given the time between two rows and its unit, such as 10 and "ns". */
    public Report report(double timeStep, String unit) {
        return new KineticsReport(this, new KineticsTables(Require.positive("time-step", timeStep), unit)).build();
    }
}
