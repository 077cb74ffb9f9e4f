package dev.ansatz.coreset.internal.prototypes;

import dev.ansatz.core.Run;
import dev.ansatz.core.learn.Explanations;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Factor;
import dev.ansatz.core.toolkit.math.Margins;
import dev.ansatz.core.toolkit.prototype.Codebook;
import dev.ansatz.core.toolkit.prototype.Mixture;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Explains the log-odds of some rows under kernel prototypes, and names the prototypes that decide. */
final class KernelExplanations {
    private final KernelPrototypeModel model;
    private final KernelPrototypes learned;
    private final Matrix rows;
    private final Block contributions;
    private final int[] rivals;
    private final int[] winningPrototypes;
    private final int[] rivalPrototypes;
    private final Arithmetic arithmetic;
    private final Factor prototypes;

    /**
     * How one row was classified.
     *
     * @param distances its squared distances to the prototypes, less its own squared norm
     * @param own the responsibilities of the winner's prototypes
     * @param other those of the rival's
     */
    record Decision(int winner, int rival, double[] distances, Mixture own, Mixture other) {
        static Decision between(int winner, int rival, double[] distances, KernelPrototypes learned) {
            return new Decision(
                    winner, rival, distances, learned.ofClass(distances, winner), learned.ofClass(distances, rival));
        }

        double margin() {
            return other.energy() - own.energy();
        }
    }

    /** Fills a block of zeros with parts that roughly add up to some rows' margins. */
    private interface Splitter {
        void split(int firstRow, Block kernelValues, List<Decision> decisions, Block parts);
    }

    KernelExplanations(KernelPrototypeModel model, Matrix rows) {
        this.model = model;
        this.learned = model.learned();
        this.rows = rows;
        this.contributions = Block.zeros(rows.rows(), rows.columns());
        this.rivals = new int[rows.rows()];
        this.winningPrototypes = new int[rows.rows()];
        this.rivalPrototypes = new int[rows.rows()];
        Block coefficients = learned.weights().view();
        this.arithmetic = Arithmetic.forJob(2.0 * rows.rows() * coefficients.rows() * coefficients.columns());
        this.prototypes = arithmetic.factor(coefficients.transposed());
    }

    Explanations explain(Run run) {
        Optional<Matrix> references = Optional.empty();
        if (model.basisMap() instanceof KernelToBasisMap.ByKernel byKernel) {
            KernelSecants secants = new KernelSecants(byKernel, learned, rows.rows());
            Block points = Block.zeros(rows.rows(), rows.columns());
            explainBlocks(
                    run,
                    (first, values, decisions, parts) -> secants.split(
                            rows.view().rowsFrom(first, parts.rows()),
                            values,
                            decisions,
                            parts,
                            points.rowsFrom(first, parts.rows())));
            references = Optional.of(Matrix.wrap(points));
        } else if (model.basisMap() instanceof KernelToBasisMap.ByColumns byColumns) {
            explainBlocks(
                    run,
                    (first, values, decisions, parts) ->
                            splitAmongItems(byColumns.columns(), values, decisions, parts));
        }
        List<String> names = model.prototypeNames();
        return new Explanations(
                Matrix.wrap(contributions),
                references,
                List.of(
                        Explanations.detail(Explanations.RIVAL, model.classes(), rivals),
                        Explanations.detail(Explanations.PROTOTYPE, names, winningPrototypes),
                        Explanations.detail(Explanations.RIVAL_PROTOTYPE, names, rivalPrototypes)));
    }

    private void explainBlocks(Run run, Splitter splitter) {
        Parallel.forEach(run, KernelBlockCache.count(rows.rows()), block -> {
            Matrix some = Matrix.wrap(KernelBlockCache.block(rows.view(), block));
            int first = KernelBlockCache.firstRow(block);
            Block values = model.basisMap().toBasis(some, run.withThreads(1));
            Block products = prototypes.product(values, learned.codebook().size());
            List<Decision> decisions = IntStream.range(0, some.rows())
                    .mapToObj(row -> decide(products, row, first + row))
                    .toList();
            Block parts = contributions.rowsFrom(first, some.rows());
            splitter.split(first, values, decisions, parts);
            for (int row = 0; row < some.rows(); row++) {
                Margins.complete(parts, row, decisions.get(row).margin());
            }
        });
    }

    /** Classifies a row of a block, and notes its details at its place among all rows. */
    private Decision decide(Block products, int row, int place) {
        double[] distances = learned.distances(products, row);
        Block scores = Block.of(
                learned.posteriors(products, row), 0, 1, model.classes().size());
        int winner = scores.largestIn(0);
        int rival = Margins.rivalIn(scores, 0, winner);
        Codebook codebook = learned.codebook();
        rivals[place] = scores.get(0, rival) > 0 ? rival : codebook.classOf()[codebook.nearestRival(winner, distances)];
        winningPrototypes[place] = codebook.nearestOf(winner, distances);
        rivalPrototypes[place] = codebook.nearestOf(rivals[place], distances);
        return Decision.between(winner, rivals[place], distances, learned);
    }

    /**
     * Credits each item of the basis with its weight in the winner's prototypes less that in the rival's, times the
     * amount by which the row's similarity to it exceeds the mean one to both.
     */
    private void splitAmongItems(int[] columns, Block similarities, List<Decision> decisions, Block parts) {
        Block coefficients = learned.weights().view();
        for (int row = 0; row < decisions.size(); row++) {
            Block weights = Block.zeros(1, columns.length);
            double level = 0;
            for (int k = 0; k < coefficients.rows(); k++) {
                double share = decisions.get(row).own().shares()[k]
                        - decisions.get(row).other().shares()[k];
                if (share != 0) {
                    weights.addToRow(0, 2 * share / learned.width(), coefficients, k, arithmetic);
                    level += Math.abs(share)
                            * (learned.squaredLengths()[k] - decisions.get(row).distances()[k])
                            / 4;
                }
            }
            for (int item = 0; item < columns.length; item++) {
                parts.add(row, columns[item], weights.get(0, item) * (similarities.get(row, item) - level));
            }
        }
    }
}
