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
import dev.ansatz.coreset.OneClassTrainer;
import dev.ansatz.coreset.internal.DualSolver;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;

/**
 * Grows a core set of rows and knots, and solves the dual on it. With the weights v, the dual is <i>½ vᵀQv</i> with
 * <i>Q = [K + I/C, B; Bᵀ, H + I/C′]</i>, and ρ = vᵀQv. K holds the kernel's values, B and H its first and second
 * derivatives, and C and C′ are the penalties on the slack of rows and knots.
 *
 * <p>A pass over all rows only collects the worst violators as candidates. Rounds then add from the candidates and the
 * knots until their constraints hold, so a fit takes a few passes, however many terms it needs. A large set first
 * encloses ever larger random samples, so that it spends its budget on the bulk of the rows and not on their fringe.
 */
final class CoreSetSolver {
    private static final int MIN_CANDIDATES = 512;

    /** The size below which a set is far from its budget, and adds terms singly. */
    private static final int FEW_TERMS = 128;

    private final OneClassTrainer<?> trainer;
    private final double rowPenalty;
    private final double knotPenalty;
    private final double sigma;
    private final List<KernelTerm> knots;
    private final Run run;
    private final Iterations rounds;
    private final List<KernelTerm> terms = new ArrayList<>();
    private final Set<Integer> exemptRows;
    private final BitSet chosenKnots = new BitSet();
    private final DualSolver dual = new DualSolver(this::entry);
    private boolean solved = true;
    private boolean feasible;
    private double[] history = new double[0];

    /** Creates an empty set, which ignores the rows with the held-out numbers. */
    CoreSetSolver(
            OneClassTrainer<?> trainer,
            double sigma,
            List<KernelTerm> knots,
            Set<Integer> heldOut,
            String task,
            Run run) {
        this.exemptRows = new HashSet<>(heldOut);
        this.trainer = trainer;
        this.rowPenalty = trainer.c();
        this.knotPenalty = trainer.knotC();
        this.sigma = sigma;
        this.knots = knots;
        this.run = run;
        this.rounds = new Iterations(run, task, trainer.maxIterations(), 0);
    }

    /** Grows the set from a random row of the sample, until all rows hold or the budget or the rounds are spent. */
    void grow(Partitions<RowPartition> rows, RowPartition sample, SplittableRandom random) {
        int first = random.nextInt(sample.size());
        while (exemptRows.contains(sample.numbers()[first])) {
            first = (first + 1) % sample.size();
        }
        add(KernelTerm.ofRow(sample.row(first), sample.numbers()[first]));
        // The first candidates are random: a pass with one term would find them all on its far side.
        feasible = satisfy(sample.select(Seeds.sample(sample.size(), MIN_CANDIDATES, random)));
        for (long size = 2 * MIN_CANDIDATES; feasible && terms.size() >= FEW_TERMS && size < sample.size(); size *= 2) {
            enclose(Partitions.local(List.of(sample.select(Seeds.sample(sample.size(), (int) size, random))), run));
        }
        enclose(rows);
        history = rounds.finish();
    }

    /** Adds the dual's value after each round to a report. A set that has filled its budget counts as converged. */
    FitReport report(FitReport started) {
        FitReport.Stop stop =
                (feasible || isFull()) && solved ? FitReport.Stop.CONVERGED : FitReport.Stop.ITERATION_LIMIT;
        return started.withIterations(history, stop).withObjective(dual.value());
    }

    /** Tells whether every row keeps its constraint to within ε. */
    boolean enclosesAll() {
        return feasible;
    }

    /** Tells whether the budget kept rows out. */
    boolean isFull() {
        return !feasible && remainingBudget() == 0;
    }

    /** Returns the rows in the set. */
    Matrix rows() {
        return Matrix.of(terms.stream()
                .filter(term -> !term.isKnot())
                .map(KernelTerm::point)
                .toArray(double[][]::new));
    }

    KernelExpansion expansion() {
        return new KernelExpansion(terms, dual.weights(), sigma);
    }

    double rho() {
        return 2 * dual.value();
    }

    private void enclose(Partitions<RowPartition> rows) {
        while (feasible) {
            RowPartition candidates =
                    margins().worst(rows, -allowedViolation(), Math.max(MIN_CANDIDATES, 2 * terms.size()));
            if (candidates.size() == 0 || !anyViolates(candidates)) {
                return;
            }
            feasible = satisfy(candidates);
        }
    }

    /**
     * Tells whether any candidate still violates its constraint. One that was on the limit to rounding would otherwise
     * be found again for ever.
     */
    private boolean anyViolates(RowPartition candidates) {
        return Arrays.stream(margins().of(candidates, run)).anyMatch(margin -> margin < -allowedViolation());
    }

    /** Adds the worst candidates and knots until all constraints hold. Returns false if a limit came first. */
    private boolean satisfy(RowPartition candidates) {
        while (true) {
            double[] margins = DoubleStream.concat(
                            Arrays.stream(margins().of(candidates, run)), Arrays.stream(knotMargins()))
                    .toArray();
            double allowedViolation = allowedViolation();
            boolean hold = Arrays.stream(margins).noneMatch(margin -> margin < -allowedViolation);
            int remainingBudget = remainingBudget();
            if (remainingBudget == 0) {
                Arrays.fill(margins, 0, candidates.size(), 0);
            }
            int[] worst = Extremes.lowest(
                    margins,
                    -allowedViolation,
                    remainingBudget == 0 ? termsPerRound() : Math.min(remainingBudget, termsPerRound()));
            if (worst.length == 0 || rounds.remaining() == 0) {
                return hold;
            }
            for (int index : worst) {
                if (index < candidates.size()) {
                    add(KernelTerm.ofRow(candidates.row(index), candidates.numbers()[index]));
                } else {
                    chosenKnots.set(index - candidates.size());
                    add(knots.get(index - candidates.size()));
                }
            }
            solved = dual.solve(trainer.tolerance(), run);
            rounds.record(dual.value());
        }
    }

    /**
     * Returns how many terms a round adds. Adding them singly gives the smallest set, but is too slow for a large one
     * and pointless for the exact solution.
     */
    private int termsPerRound() {
        if (trainer.epsilon() == 0) {
            return 8 + terms.size() / 4;
        }
        return 1 + terms.size() / (terms.size() < FEW_TERMS ? 64 : 8);
    }

    /** Returns how many more rows may be added. One that has lost its weight still counts, since it may regain it. */
    private int remainingBudget() {
        return trainer.maxVectors() - (terms.size() - chosenKnots.cardinality());
    }

    private double allowedViolation() {
        return Math.max(1e-12, Math.max(trainer.epsilon(), trainer.tolerance())) * rho();
    }

    private RowMargins margins() {
        return new RowMargins(expansion(), rho(), exemptRows);
    }

    private double[] knotMargins() {
        KernelExpansion g = expansion();
        double[] slopes = new double[knots.size()];
        Span.forEach(run, slopes.length, 100.0 * terms.size(), span -> {
            for (int knot = span.first(); knot < span.end(); knot++) {
                slopes[knot] = chosenKnots.get(knot) ? 0 : g.times(knots.get(knot));
            }
        });
        return slopes;
    }

    private void add(KernelTerm term) {
        terms.add(term);
        if (term.isKnot()) {
            dual.addKnot();
        } else {
            exemptRows.add(term.row());
            dual.addRow(0);
        }
    }

    private double entry(int one, int other) {
        KernelTerm term = terms.get(one);
        double slack = one != other ? 0 : 1 / (term.isKnot() ? knotPenalty : rowPenalty);
        return term.times(terms.get(other), sigma) + slack;
    }
}
