package dev.ansatz.coreset.internal.prototypes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.kernel.KernelMatrix;
import dev.ansatz.core.kernel.Kernels;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.core.toolkit.prototype.Codebook;
import dev.ansatz.core.toolkit.prototype.PosteriorCost;
import dev.ansatz.core.toolkit.prototype.RowCost;
import dev.ansatz.core.toolkit.solve.Objective;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class KernelRslvqCostTest {
    private static final Fields REFERENCE = Samples.json("/reference/kernel-rslvq.json");
    private static final LabeledData DATA = LabeledData.of(REFERENCE.matrix("train"), REFERENCE.texts("trainLabels"));
    private static final int[] BASIS = REFERENCE.indices("basisRows", 6, DATA.size());
    private static final Block COEFFICIENTS = REFERENCE.matrix("gamma").view();
    private static final Codebook CODEBOOK = new Codebook(new int[] {0, 0, 1, 2}, 3);
    private static final RowCost POSTERIOR = new PosteriorCost(CODEBOOK, 2 * REFERENCE.number("sigmaSquared"));
    private static final KernelGeometry ELM =
            KernelGeometry.OfKernel.of(Kernels.elm().over(DATA.features()), BASIS, Arithmetic.scalar(), Run.defaults());
    private static final KernelGeometry LINEAR = new KernelGeometry.OfFeatures(
            DATA.features().view(), DATA.features().selectRows(BASIS).view(), Arithmetic.scalar());

    @Test
    void matchesExplicitFeatures() {
        KernelRslvqCost.Value value = cost(ELM).at(COEFFICIENTS, POSTERIOR);
        assertThat(value.cost() * DATA.size()).isCloseTo(REFERENCE.number("cost"), within(1e-6));
        Matrix gradient = Matrix.of(4, 6, (k, l) -> value.gradient().get(k, l) * DATA.size());
        assertThat(Samples.largestDifference(gradient, REFERENCE.matrix("gradient")))
                .isLessThan(1e-6);

        KernelPrototypes coefficients = new KernelPrototypes(
                REFERENCE.matrix("gamma"),
                KernelRslvqCost.squaredLengths(COEFFICIENTS, ELM.timesGram(COEFFICIENTS)),
                CODEBOOK,
                Math.sqrt(REFERENCE.number("sigmaSquared")));
        KernelToBasisMap basisMap =
                new KernelToBasisMap.ByKernel(Kernels.elm(), DATA.features().selectRows(BASIS));
        KernelPrototypeModel model = new KernelPrototypeModel(
                DATA.space().names(), DATA.classes(), basisMap, coefficients, BASIS, FitReport.notFitted());
        assertThat(Samples.largestDifference(model.scores(DATA.features()), REFERENCE.matrix("posteriors")))
                .isLessThan(1e-6);
    }

    @Test
    void theGradientByTheRootsMatchesFiniteDifferences() {
        for (KernelGeometry geometry : List.of(ELM, LINEAR)) {
            Objective objective =
                    Simplex.overRoots(coefficients -> cost(geometry).at(coefficients, POSTERIOR), 4);
            double[] roots = Samples.flat(Samples.normal(4, 6, 1));
            double[] gradient = new double[roots.length];
            objective.evaluate(roots, gradient);
            for (int i = 0; i < roots.length; i++) {
                double[] moved = roots.clone();
                moved[i] += 1e-6;
                double above = objective.evaluate(moved, new double[roots.length]);
                moved[i] -= 2e-6;
                assertThat(gradient[i])
                        .isCloseTo((above - objective.evaluate(moved, new double[roots.length])) / 2e-6, within(1e-6));
            }
        }
    }

    @Test
    void theNearestCombinationIsTheMeanWhereTheBasisSurroundsIt() {
        int[] rows = {0, 5, 7, 9, 10};
        Block combination = ClusterMeanProjection.of(
                LINEAR,
                List.of(new PrototypeCluster(0, rows), new PrototypeCluster(1, new int[] {1, 2, 3, 4, 6, 8, 11, 12})),
                BASIS.length,
                Run.defaults());
        assertThat(Matrix.wrap(LINEAR.prototypes(combination)).row(0))
                .containsExactly(
                        Matrices.meanRow(DATA.features().selectRows(rows).view()), within(1e-6));
        Block outside = Block.of(new double[] {0.9, 0.5, -3}, 0, 1, 3);
        Simplex.project(outside);
        assertThat(outside.values()).containsExactly(new double[] {0.7, 0.3, 0}, within(1e-15));
    }

    @Test
    void recomputedBlocksEqualCachedOnes() {
        KernelMatrix kernel = Kernels.elm().over(Samples.normal(700, 3, 1));
        int[] rows = IntStream.range(0, 700).toArray();
        Matrix block = Matrix.wrap(new KernelBlockCache(kernel, rows, BASIS, 0, Run.defaults()).block(2));
        assertThat(block)
                .isEqualTo(Matrix.wrap(new KernelBlockCache(kernel, rows, BASIS, 1e9, Run.defaults()).block(2)));
        assertThat(block.get(187, 3)).isCloseTo(kernel.get(699, BASIS[3]), within(1e-12));
    }

    private static KernelRslvqCost cost(KernelGeometry geometry) {
        return new KernelRslvqCost(
                geometry,
                RowBlocks.local(geometry, DATA.classIndices(), 4, Run.defaults()),
                DATA.size(),
                Arithmetic.scalar());
    }
}
