package dev.ansatz.coreset.internal.prototypes;

import dev.ansatz.core.Run;
import dev.ansatz.core.learn.Explanations;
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
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The one implementation of {@link KernelRslvqModel}.
 *
 * @param featureNames the features
 * @param classes the classes
 * @param basisMap the map from a row to its kernel values with the basis
 * @param learned the prototypes
 * @param basisRows which training rows form the basis
 * @param report how the fit went
 */
record KernelPrototypeModel(
        List<String> featureNames,
        List<String> classes,
        KernelToBasisMap basisMap,
        KernelPrototypes learned,
        int[] basisRows,
        FitReport report)
        implements KernelRslvqModel {
    @Override
    public Matrix scores(Matrix rows, Run run) {
        Matrices.requireUsable(rows, featureNames);
        Block coefficients = learned.weights().view();
        Factor prototypes = Arithmetic.forJob(2.0 * rows.rows() * coefficients.rows() * coefficients.columns())
                .factor(coefficients.transposed());
        Block scores = Block.zeros(rows.rows(), classes.size());
        Parallel.forEach(run, KernelBlockCache.count(rows.rows()), block -> {
            Matrix some = Matrix.wrap(KernelBlockCache.block(rows.view(), block));
            Block products = prototypes.product(basisMap.toBasis(some, run.withThreads(1)), coefficients.rows());
            for (int row = 0; row < some.rows(); row++) {
                scores.setRow(KernelBlockCache.firstRow(block) + row, learned.posteriors(products, row));
            }
        });
        return Matrix.wrap(scores);
    }

    @Override
    public Explanations explain(Matrix rows, Run run) {
        Matrices.requireUsable(rows, featureNames);
        return new KernelExplanations(this, rows).explain(run);
    }

    /** Returns each prototype's class, with a number if the class has several. */
    List<String> prototypeNames() {
        List<String> labels = prototypeLabels();
        return IntStream.range(0, labels.size())
                .mapToObj(k -> Collections.frequency(labels, labels.get(k)) == 1
                        ? labels.get(k)
                        : labels.get(k) + " #" + Collections.frequency(labels.subList(0, k + 1), labels.get(k)))
                .toList();
    }

    @Override
    public int[] basisRows() {
        return basisRows.clone();
    }

    /**
     * Names the items of a proximity matrix by their columns, and other rows by their place among the training rows.
     */
    List<String> basisNames() {
        return basisMap instanceof KernelToBasisMap.ByColumns byColumns
                ? Arrays.stream(byColumns.columns()).mapToObj(featureNames::get).toList()
                : Arrays.stream(basisRows)
                        .mapToObj(KernelPrototypeModel::rowName)
                        .toList();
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
                + ", combined from " + Messages.count(basisRows.length, "row");
    }
}
