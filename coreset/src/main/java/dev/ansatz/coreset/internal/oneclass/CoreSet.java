package dev.ansatz.coreset.internal.oneclass;

import dev.ansatz.core.Run;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.Span;
import dev.ansatz.core.toolkit.math.Extremes;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.core.toolkit.partition.data.RowPartition;
import dev.ansatz.core.toolkit.solve.Iterations;
import dev.ansatz.coreset.internal.Dual;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;

/**
 * The terms that have been chosen, and the solution on them. The dual is <i>½ vᵀQv</i> with <i>Q = [K + I/C, B; Bᵀ, H +
 * I/C′]</i>, and ρ = vᵀQv.
 *
 * <p>A pass over all rows only collects the worst as suspects. Rounds then add from the suspects and the knots until
 * those hold, so a fit takes a few passes, however many terms it needs. A set that grows large first encloses ever
 * larger random samples, so that it spends its budget on the bulk of the rows and not on their fringe.
 */
final class CoreSet {
    private static final int FEWEST_SUSPECTS = 512;

    /** A set with fewer terms is far from its budget, and can afford to add them singly. */
    private static final int FEW_TERMS = 128;

    private final OneClassSettings settings;
    private final double sigma;
    private final List<Term> knots;
    private final Run run;
    private final Iterations rounds;
    private final List<Term> terms = new ArrayList<>();
    private final Set<Integer> exemptRows;
    private final BitSet chosenKnots = new BitSet();
    private final Dual dual = new Dual(this::entry);
    private boolean solved = true;
    private boolean holds;
    private double[] history = new double[0];

    /** The rows with the held-out numbers are passed over. */
    CoreSet(OneClassSettings settings, double sigma, List<Term> knots, Set<Integer> heldOut, String task, Run run) {
        this.exemptRows = new HashSet<>(heldOut);
        this.settings = settings;
        this.sigma = sigma;
        this.knots = knots;
        this.run = run;
        this.rounds = new Iterations(run, task, settings.maxIterations, 0);
    }

    /** Grows the set from a random row of the sample, until all rows hold or the budget or the rounds are spent. */
    void grow(Partitions<RowPartition> rows, RowPartition sample, SplittableRandom random) {
        int first = random.nextInt(sample.size());
        while (exemptRows.contains(sample.numbers()[first])) {
            first = (first + 1) % sample.size();
        }
        add(Term.ofRow(sample.row(first), sample.numbers()[first]));
        // The first suspects are random: a pass with one term would find them all on its far side.
        holds = satisfy(sample.select(Seeds.sample(sample.size(), FEWEST_SUSPECTS, random)));
        for (long size = 2 * FEWEST_SUSPECTS; holds && terms.size() >= FEW_TERMS && size < sample.size(); size *= 2) {
            enclose(Partitions.local(List.of(sample.select(Seeds.sample(sample.size(), (int) size, random))), run));
        }
        enclose(rows);
        history = rounds.finish();
    }

    /** Adds the dual's value after each round. A set that has filled its budget is as solved as it can be. */
    FitReport report(FitReport started) {
        FitReport.Stop stop = (holds || isFull()) && solved ? FitReport.Stop.CONVERGED : FitReport.Stop.ITERATION_LIMIT;
        return started.withIterations(history, stop).withObjective(dual.value());
    }

    /** Tells whether every row keeps its constraint to within ε. */
    boolean enclosesAll() {
        return holds;
    }

    /** Tells whether the budget kept rows out. */
    boolean isFull() {
        return !holds && room() == 0;
    }

    /** Returns the rows in the set. */
    Matrix rows() {
        return Matrix.of(
                terms.stream().filter(term -> !term.isKnot()).map(Term::point).toArray(double[][]::new));
    }

    Expansion expansion() {
        return new Expansion(terms, dual.weights(), sigma);
    }

    double rho() {
        return 2 * dual.value();
    }

    private void enclose(Partitions<RowPartition> rows) {
        while (holds) {
            RowPartition suspects = margins().worst(rows, -allowance(), Math.max(FEWEST_SUSPECTS, 2 * terms.size()));
            if (suspects.size() == 0 || !mendsAny(suspects)) {
                return;
            }
            holds = satisfy(suspects);
        }
    }

    /** A suspect that a second look clears was on the limit to rounding, and would be found again for ever. */
    private boolean mendsAny(RowPartition suspects) {
        return Arrays.stream(margins().of(suspects, run)).anyMatch(margin -> margin < -allowance());
    }

    /**
     * Adds the worst of the suspects and knots until all hold, and tells whether the rounds and the budget sufficed.
     */
    private boolean satisfy(RowPartition suspects) {
        while (true) {
            double[] margins = DoubleStream.concat(
                            Arrays.stream(margins().of(suspects, run)), Arrays.stream(knotMargins()))
                    .toArray();
            double allowance = allowance();
            boolean hold = Arrays.stream(margins).noneMatch(margin -> margin < -allowance);
            int room = room();
            if (room == 0) {
                Arrays.fill(margins, 0, suspects.size(), 0);
            }
            int[] worst =
                    Extremes.lowest(margins, -allowance, room == 0 ? termsPerRound() : Math.min(room, termsPerRound()));
            if (worst.length == 0 || rounds.remaining() == 0) {
                return hold;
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
        if (settings.epsilon == 0) {
            return 8 + terms.size() / 4;
        }
        return 1 + terms.size() / (terms.size() < FEW_TERMS ? 64 : 8);
    }

    /** Returns how many more rows may be added. One that has lost its weight still counts, since it may regain it. */
    private int room() {
        return settings.maxVectors - (terms.size() - chosenKnots.cardinality());
    }

    private double allowance() {
        return Math.max(1e-12, Math.max(settings.epsilon, settings.tolerance)) * rho();
    }

    private Margins margins() {
        return new Margins(expansion(), rho(), exemptRows);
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
            exemptRows.add(term.row());
            dual.addRow(0);
        }
    }

    private double entry(int one, int other) {
        Term term = terms.get(one);
        double slack = one != other ? 0 : 1 / (term.isKnot() ? settings.knotC : settings.c);
        return term.times(terms.get(other), sigma) + slack;
    }
}
