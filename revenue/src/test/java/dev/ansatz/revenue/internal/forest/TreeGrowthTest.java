package dev.ansatz.revenue.internal.forest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Matrices;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every split of a tree, against a search over all thresholds that computes the impurity from its definition. */
class TreeGrowthTest {
    private static final int ROWS = 300;
    private static final int FEATURES = 3;
    private static final int MIN_LEAF = 3;

    private static final Matrix NOISE = Samples.normal(ROWS, FEATURES, 1);

    /** The first feature has a few values, and the others have all different ones. */
    private static final Matrix X =
            Matrix.of(ROWS, FEATURES, (row, j) -> j == 0 ? Math.rint(2 * NOISE.get(row, j)) : NOISE.get(row, j));

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void eachSplitIsTheBestOneAndEachLeafIsItsRowsMean(boolean classes) {
        double[] targets = IntStream.range(0, ROWS)
                .mapToDouble(row -> X.get(row, 0) + 3 * X.get(row, 1) * X.get(row, 2))
                .map(value -> classes ? Math.floorMod((int) value, 3) : value)
                .toArray();
        SplittableRandom random = new SplittableRandom(2);
        Bootstrap sample = new Bootstrap(targets, random);
        int[] drawn = IntStream.range(0, sample.rows.length)
                .flatMap(place -> IntStream.generate(() -> sample.rows[place]).limit(sample.weights[place]))
                .toArray();
        Impurity impurity = classes ? new GiniImpurity(sample, MIN_LEAF, 3) : new SquaredError(sample, MIN_LEAF);

        DecisionTree tree = new TreeGrowth(RankedColumns.of(X, Run.defaults()), impurity, FEATURES, random).grow();

        assertThat(drawn).hasSize(ROWS);
        assertThat(tree.sizes()).hasSizeGreaterThan(20);
        check(
                tree,
                0,
                drawn,
                Matrix.of(ROWS, impurity.outputs(), (row, c) -> classes ? (targets[row] == c ? 1 : 0) : targets[row]));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void binsFindAPlantedStepAndItsExactPlace(boolean classes) {
        Matrix rows = Samples.normal(6000, FEATURES, 3);
        double[] targets =
                Arrays.stream(rows.column(1)).map(value -> value > 0.7 ? 1 : 0).toArray();
        SplittableRandom random = new SplittableRandom(2);
        Bootstrap sample = new Bootstrap(targets, random);
        Impurity impurity = classes ? new GiniImpurity(sample, 1, 2) : new SquaredError(sample, 1);

        DecisionTree tree = new TreeGrowth(RankedColumns.of(rows, Run.defaults()), impurity, FEATURES, random).grow();

        assertThat(tree.features()[0]).isEqualTo(1);
        assertThat(tree.thresholds()[0]).isCloseTo(0.7, within(0.05));
        assertThat(tree.sizes()).hasSizeLessThan(6);
        for (int row : sample.rows) {
            assertThat(tree.values().get(tree.leafOf(rows.view(), row), classes ? 1 : 0))
                    .isEqualTo(targets[row]);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 24, 25, 1000, 40_000})
    void ranksOfAnyRangeAreSorted(int size) {
        int[] ranks = new SplittableRandom(size).ints(size, 7, 7 + 100 * size).toArray();

        long[] entries = new RankSort(size).sort(ranks, 0, size);

        int[] found = Arrays.stream(entries)
                .mapToInt(entry -> ranks[RankSort.placeOf(entry)])
                .toArray();
        assertThat(Arrays.equals(found, Arrays.stream(ranks).sorted().toArray()))
                .isTrue();
    }

    private static void check(DecisionTree tree, int node, int[] rows, Matrix targets) {
        int feature = tree.features()[node];
        if (feature == DecisionTree.LEAF) {
            assertThat(tree.sizes()[tree.next()[node]]).isEqualTo(rows.length);
            assertThat(tree.values().row(tree.next()[node]))
                    .containsExactly(Matrices.meanRow(targets.selectRows(rows).view()), within(1e-12));
            return;
        }
        double least = IntStream.range(0, FEATURES)
                .boxed()
                .flatMapToDouble(j ->
                        Arrays.stream(rows).mapToDouble(row -> errorAfter(rows, j, X.get(row, j), targets)))
                .min()
                .orElseThrow();
        double threshold = tree.thresholds()[node];
        assertThat(errorAfter(rows, feature, threshold, targets)).isCloseTo(least, within(1e-9));
        check(tree, tree.next()[node], side(rows, feature, threshold, true), targets);
        check(tree, tree.next()[node] + 1, side(rows, feature, threshold, false), targets);
    }

    private static double errorAfter(int[] rows, int feature, double threshold, Matrix targets) {
        return error(side(rows, feature, threshold, true), targets)
                + error(side(rows, feature, threshold, false), targets);
    }

    private static int[] side(int[] rows, int feature, double threshold, boolean left) {
        return Arrays.stream(rows)
                .filter(row -> X.get(row, feature) <= threshold == left)
                .toArray();
    }

    private static double error(int[] rows, Matrix targets) {
        if (rows.length < MIN_LEAF) {
            return Double.POSITIVE_INFINITY;
        }
        Block own = targets.selectRows(rows).view();
        return Arrays.stream(Matrices.centred(own, Matrices.meanRow(own), 1).values())
                .map(value -> value * value)
                .sum();
    }
}
