package dev.ansatz.coreset.internal.oneclass;

import dev.ansatz.core.Run;
import dev.ansatz.core.internal.Partitions;
import dev.ansatz.core.internal.Span;
import dev.ansatz.core.internal.numeric.Extremes;
import dev.ansatz.core.internal.parts.RowPart;
import dev.ansatz.core.internal.solve.Iterations;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.coreset.internal.Dual;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The terms that have been chosen, and the solution on them. The dual is <i>½ vᵀQv</i> with <i>Q = [K + I/C, B; Bᵀ, H +
 * I/C′]</i>, and ρ = vᵀQv.
 *
 * <p>A pass over all rows only collects the worst as suspects. Rounds then add from the suspects and the knots until
 * those hold, so a fit takes a few passes, however many terms it needs.
 */
final class CoreSet {
    private static final int FEWEST_SUSPECTS = 512;

    private final OneClassSettings settings;
    private final double sigma;
    private final List<Term> knots;
    private final Run run;
    private final Iterations rounds;
    private final List<Term> terms = new ArrayList<>();
    private final Set<Integer> chosenRows = new HashSet<>();
    private final BitSet chosenKnots = new BitSet();
    private final Dual dual = new Dual(this::entry);
    private boolean solved = true;

    CoreSet(OneClassSettings settings, double sigma, List<Term> knots, String task, Run run) {
        this.settings = settings;
        this.sigma = sigma;
        this.knots = knots;
        this.run = run;
        this.rounds = new Iterations(run, task, settings.maxIterations, 0);
    }

    /** Grows the set from one row, and returns the report with the dual's value after each round. */
    FitReport grow(Partitions<RowPart> rows, RowPart sample, int first, FitReport report) {
        add(Term.ofRow(sample.row(first), sample.numbers()[first]));
        // The first suspects are spread evenly: a pass with one term would find them all on its far side.
        RowPart suspects = sample.select(IntStream.range(0, FEWEST_SUSPECTS)
                .map(i -> (int) ((long) i * sample.size() / FEWEST_SUSPECTS))
                .distinct()
                .toArray());
        boolean holds;
        do {
            holds = satisfy(suspects);
            suspects = margins().worst(rows, -allowance(), Math.max(FEWEST_SUSPECTS, 2 * terms.size()));
        } while (holds && suspects.size() > 0 && mendsAny(suspects));
        FitReport.Stop stop = holds && solved ? FitReport.Stop.CONVERGED : FitReport.Stop.ITERATION_LIMIT;
        return report.withIterations(rounds.finish(), stop).withObjective(dual.value());
    }

    Expansion expansion() {
        return new Expansion(terms, dual.weights(), sigma);
    }

    double rho() {
        return 2 * dual.value();
    }

    /** A suspect that a second look clears was on the limit to rounding, and would be found again for ever. */
    private boolean mendsAny(RowPart suspects) {
        return Arrays.stream(margins().of(suspects, run)).anyMatch(margin -> margin < -allowance());
    }

    /** Adds the worst of the suspects and knots until all hold, and tells whether the rounds sufficed. */
    private boolean satisfy(RowPart suspects) {
        while (true) {
            double[] margins = DoubleStream.concat(
                            Arrays.stream(margins().of(suspects, run)), Arrays.stream(knotMargins()))
                    .toArray();
            int[] worst = Extremes.lowest(margins, -allowance(), termsPerRound());
            if (worst.length == 0 || rounds.remaining() == 0) {
                return worst.length == 0;
            }
            for (int index : worst) {
                if (index < suspects.size()) {
                    add(Term.ofRow(suspects.row(index), suspects.numbers()[index]));
                } else {
                    chosenKnots.set(index - suspects.size());
                    add(knots.get(index - suspects.size()));
                }
            }
            solved = dual.solve(settings.tolerance, run);
            rounds.record(dual.value());
        }
    }

    /**
     * One at a time gives the fewest terms, which the exact solution does not care for and a large one cannot afford.
     */
    private int termsPerRound() {
        return settings.epsilon == 0 ? 8 + terms.size() / 4 : 1 + terms.size() / 64;
    }

    private double allowance() {
        return Math.max(1e-12, Math.max(settings.epsilon, settings.tolerance)) * rho();
    }

    private Margins margins() {
        return new Margins(expansion(), rho(), chosenRows);
    }

    private double[] knotMargins() {
        Expansion g = expansion();
        double[] slopes = new double[knots.size()];
        Span.forEach(run, slopes.length, 100.0 * terms.size(), span -> {
            for (int knot = span.first(); knot < span.end(); knot++) {
                slopes[knot] = chosenKnots.get(knot) ? 0 : g.times(knots.get(knot));
            }
        });
        return slopes;
    }

    private void add(Term term) {
        terms.add(term);
        if (term.isKnot()) {
            dual.addKnot();
        } else {
            chosenRows.add(term.row());
            dual.addRow(0);
        }
    }

    private double entry(int one, int other) {
        Term term = terms.get(one);
        double slack = one != other ? 0 : 1 / (term.isKnot() ? settings.knotC : settings.c);
        return term.times(terms.get(other), sigma) + slack;
    }
}
