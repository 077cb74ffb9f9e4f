package dev.ansatz.coreset.internal.oneclass;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.SparseRows;
import dev.ansatz.core.toolkit.solve.TrainingData;
import dev.ansatz.coreset.OneClassModel;
import dev.ansatz.coreset.OneClassTrainer;
import dev.ansatz.coreset.Trends;
import dev.ansatz.coreset.internal.DualSolver;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * One fit of SVDD or CVDD to sparse rows. Nearly all such rows become support vectors, so no core set is grown: the
 * dual is solved on all rows, or on a random sample that fills the budget. The width and the folds are chosen as in
 * {@link OneClassTraining}.
 */
public final class SparseTraining {
    private final OneClassTrainer<?> trainer;
    private final UnlabeledData data;
    private final SparseRows rows;
    private final Run run;
    private final double sigma;
    private final double medianDistance;

    private record Solution(SparseExpansion normality, double rho, SparseRows enclosed, boolean converged) {
        DoubleStream scores(DoubleStream logs) {
            return logs.map(log -> Math.log(rho) - log);
        }
    }

    /** Checks the options, and chooses σ. */
    public SparseTraining(UnlabeledData data, OneClassTrainer<?> trainer, Knowledge knowledge, Run run) {
        TrainingData.requireRows(data.features());
        if (trainer.nu() > 0
                || trainer.trends() == Trends.KNOTS
                || !knowledge.equals(new Knowledge(List.of(), List.of(), List.of()))) {
            throw new DataException("sparse rows take neither option `nu` nor trends or ranges; leave those out, or"
                    + " fill in the zeros with option `scale=robust`");
        }
        this.trainer = trainer;
        this.data = data;
        this.rows = data.features().sparseView();
        this.run = run;
        NeighbourDistances neighbours = new NeighbourDistances(data.features(), Seeds.stream(trainer.seed(), 0), run);
        this.sigma = trainer.sigma().orElseGet(() -> OneClassTraining.usualWidth(neighbours));
        if (!Double.isFinite(1 / sigma)) {
            throw new DataException("sigma is too small to compute with; multiply the data by a constant");
        }
        this.medianDistance = neighbours.medianDistanceTo(neighbours.size() / 2);
    }

    /** Solves and calibrates, and returns the model. */
    public OneClassModel fit() {
        List<int[]> folds =
                CalibrationFolds.of(rows.rows(), data.features()::selectRows, Seeds.stream(trainer.seed(), 4));
        List<Solution> foldFits = new ArrayList<>();
        DoubleStream.Builder heldOutLogs = DoubleStream.builder();
        for (int[] fold : folds) {
            if (fold.length < rows.rows()) {
                Solution without = solveWithout(fold);
                Arrays.stream(without.normality().logAt(rows.selectRows(fold), run))
                        .forEach(heldOutLogs);
                foldFits.add(without);
                run.report(trainer.methodName(), foldFits.size(), folds.size() + 1L);
            }
        }
        // A single fit that filled its budget would gain nothing from the rows that it missed.
        Solution solution = foldFits.size() == 1 && foldFits.get(0).enclosed().rows() == trainer.maxVectors()
                ? foldFits.get(0)
                : solveWithout(new int[0]);
        // ρ holds each row's own Gaussian, and so falls as rows are added, while g at a new row hardly changes. The
        // held-out rows are therefore scored against the final ρ.
        HeldOutScores heldOut =
                new HeldOutScores(solution.scores(heldOutLogs.build()).toArray(), medianDistance / sigma);
        double offset = OneClassTraining.withRounding(Math.max(
                heldOut.thresholdFor(trainer.falseAlarms()),
                solution.scores(Arrays.stream(solution.normality().logAt(solution.enclosed(), run)))
                        .max()
                        .orElseThrow()));
        return new SparseDetector(
                data.space().names(),
                solution.normality(),
                solution.rho(),
                offset,
                0,
                OptionalDouble.of(heldOut.rateAbove(offset)),
                OneClassTraining.cutoffs(heldOut, offset),
                report(solution));
    }

    private FitReport report(Solution solution) {
        double value = solution.rho() / 2;
        FitReport.Stop stop = solution.converged() ? FitReport.Stop.CONVERGED : FitReport.Stop.ITERATION_LIMIT;
        int enclosed = solution.enclosed().rows();
        String notice = "the boundary is learned from a random " + Messages.count(enclosed, "row")
                + "; a larger option `max-vectors` follows the data more closely";
        return trainer.startReport()
                .withIterations(new double[] {value}, stop)
                .withObjective(value)
                .withNotices(enclosed < rows.rows() ? List.of(notice) : List.of());
    }

    private Solution solveWithout(int[] heldOut) {
        BitSet left = new BitSet();
        Arrays.stream(heldOut).forEach(left::set);
        int[] others =
                IntStream.range(0, rows.rows()).filter(row -> !left.get(row)).toArray();
        SparseRows enclosed = rows.selectRows(
                Arrays.stream(Seeds.sample(others.length, trainer.maxVectors(), Seeds.stream(trainer.seed(), 3)))
                        .map(i -> others[i])
                        .toArray());
        int size = enclosed.rows();
        Memory.require(
                "the kernel matrix of " + size + " rows (lower option `max-vectors` to shrink it)",
                2.0 * Double.BYTES * size * size);
        double[][] squares = SparseExpansion.squaredDistances(enclosed, run);
        double diagonal = 1 + 1 / trainer.c();
        DualSolver dual = new DualSolver(
                (one, other) -> one == other ? diagonal : Math.exp(-squares[one][other] / sigma / sigma / 2));
        IntStream.range(0, size).forEach(row -> dual.addRow(0));
        boolean converged = dual.solve(trainer.tolerance(), run);
        double[] weights = dual.weights();
        int[] support = IntStream.range(0, size).filter(i -> weights[i] > 0).toArray();
        SparseExpansion normality = new SparseExpansion(
                enclosed.selectRows(support),
                Arrays.stream(support).mapToDouble(i -> weights[i]).toArray(),
                sigma);
        return new Solution(normality, 2 * dual.value(), enclosed, converged);
    }
}
