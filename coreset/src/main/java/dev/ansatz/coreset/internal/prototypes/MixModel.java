package dev.ansatz.coreset.internal.prototypes;

import dev.ansatz.core.Run;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Factor;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.coreset.KernelRslvqModel;
import java.util.Arrays;
import java.util.List;

/**
 * The one implementation of {@link KernelRslvqModel}.
 *
 * @param featureNames the features
 * @param classes the classes
 * @param reach the way to the kernel values
 * @param learned the prototypes
 * @param basisRows which training rows form the basis
 * @param report how the fit went
 */
record MixModel(
        List<String> featureNames, List<String> classes, Reach reach, Mixes learned, int[] basisRows, FitReport report)
        implements KernelRslvqModel {
    @Override
    public Matrix scores(Matrix rows, Run run) {
        Matrices.requireUsable(rows, featureNames);
        Block mixes = learned.weights().view();
        Factor prototypes = Arithmetic.forJob(2.0 * rows.rows() * mixes.rows() * mixes.columns())
                .factor(mixes.transposed());
        Block scores = Block.zeros(rows.rows(), classes.size());
        Parallel.forEach(run, KernelBands.count(rows.rows()), band -> {
            Matrix some = Matrix.wrap(KernelBands.band(rows.view(), band));
            Block products = prototypes.product(reach.toBasis(some, run.withThreads(1)), mixes.rows());
            for (int row = 0; row < some.rows(); row++) {
                System.arraycopy(
                        learned.posteriors(products, row),
                        0,
                        scores.values(),
                        scores.start(KernelBands.firstRow(band) + row),
                        classes.size());
            }
        });
        return Matrix.wrap(scores);
    }

    @Override
    public int[] basisRows() {
        return basisRows.clone();
    }

    /**
     * Names the items of a proximity matrix by their columns, and other rows by their place among the training rows.
     */
    List<String> basisNames() {
        return reach instanceof Reach.ByColumns byColumns
                ? Arrays.stream(byColumns.columns()).mapToObj(featureNames::get).toList()
                : Arrays.stream(basisRows).mapToObj(MixModel::rowName).toList();
    }

    static String rowName(int row) {
        return "row " + (row + 1);
    }

    @Override
    public Matrix mixes() {
        return learned.weights();
    }

    @Override
    public List<String> prototypeLabels() {
        return Arrays.stream(learned.codebook().classOf())
                .mapToObj(classes::get)
                .toList();
    }

    @Override
    public double sigma() {
        return learned.sigma();
    }

    @Override
    public String toString() {
        return Messages.count(mixes().rows(), "prototype") + " of " + Messages.count(classes.size(), "class")
                + ", mixed from " + Messages.count(basisRows.length, "row");
    }
}
