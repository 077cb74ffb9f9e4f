package dev.ansatz.core.model;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.core.toolkit.math.Statistics;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.apache.commons.math3.distribution.RealDistribution;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import org.apache.commons.math3.stat.ranking.NaturalRanking;
import org.apache.commons.math3.stat.ranking.TiesStrategy;

/**
 * How much each feature's relevance varies between the models of a cross-validation. Instances are immutable.
 *
 * <p>Those models share most of their rows, so they agree more than independent studies would, even on noise. The
 * intervals therefore use the grouped jackknife, which allows for that.
 *
 * <p>A feature is <i>stable</i> if the models do better than chance, it has more than the even share in at least nine
 * folds of ten, and its lead over the median feature is both large and significant at 5 %, with Bonferroni's correction
 * for the number of features.
 */
public final class RelevanceSpread {
    private static final double LEVEL = 0.05;
    private static final int ENOUGH_FOLDS = 5;
    private static final double STABLE_SHARE = 0.9;

    /** The least multiple of the median relevance. Models that weigh all features nearly alike agree on tiny leads. */
    private static final double LARGE_LEAD = 1.5;

    private final List<String> features;
    private final Matrix byFold;
    private final int foldsPerRepeat;
    private final boolean beatsChance;

    /**
     * What is known of one feature.
     *
     * @param name the feature
     * @param mean its mean relevance over the folds
     * @param sd the standard deviation between the folds
     * @param low where its 95 % interval starts
     * @param high where that ends
     * @param bestRank its best rank in a fold, where 1 is the most relevant
     * @param worstRank its worst rank
     * @param stable whether its relevance stands out from chance
     */
    public record Feature(
            String name,
            double mean,
            double sd,
            double low,
            double high,
            int bestRank,
            int worstRank,
            boolean stable) {}

    /**
     * The {@link #inflation} for the intervals and for the test of stability, and the median of the mean relevances.
     */
    private record Bounds(double interval, double test, double median) {}

    private RelevanceSpread(List<String> features, Matrix byFold, int foldsPerRepeat, boolean beatsChance) {
        this.features = List.copyOf(features);
        this.byFold = byFold;
        this.foldsPerRepeat = Require.atLeast("the number of folds", 2, foldsPerRepeat);
        this.beatsChance = beatsChance;
        if (byFold.rows() % foldsPerRepeat != 0) {
            throw new IllegalArgumentException("each repeat should have relevances for all its folds");
        }
    }

    /**
     * Takes the relevances of each fold's model by feature, repeat after repeat. One that a model lacks counts as 0.
     *
     * @param beatsChance whether the models tell the held-out rows' classes apart at all
     */
    public static RelevanceSpread of(List<Map<String, Double>> folds, int foldsPerRepeat, boolean beatsChance) {
        List<String> names = folds.stream()
                .flatMap(fold -> fold.keySet().stream())
                .distinct()
                .toList();
        Matrix values =
                Matrix.of(folds.size(), names.size(), (f, j) -> folds.get(f).getOrDefault(names.get(j), 0.0));
        return new RelevanceSpread(names, values, foldsPerRepeat, beatsChance);
    }

    /** Returns the number of models. */
    public int fits() {
        return byFold.rows();
    }

    /** Tells whether the models tell the held-out rows' classes apart better than chance would. */
    public boolean beatsChance() {
        return beatsChance;
    }

    /** Returns the relevance that each feature would have if all mattered alike. */
    public double evenShare() {
        return 1.0 / features.size();
    }

    /** Returns the features, the most relevant first. */
    public List<Feature> features() {
        Matrix ranks = ranks(TiesStrategy.MINIMUM);
        Bounds bounds = new Bounds(
                inflation(LEVEL / 2),
                inflation(LEVEL / features.size()),
                new Median().evaluate(Matrices.meanRow(byFold.view())));
        return IntStream.range(0, features.size())
                .mapToObj(j -> feature(features.get(j), byFold.column(j), ranks.column(j), bounds))
                .sorted(Comparator.comparingDouble(Feature::mean).reversed())
                .toList();
    }

    /** Returns Kendall's W of the models' rankings: 1 if all rank the features alike, and near 0 if no two do. */
    public double concordance() {
        Matrix ranks = ranks(TiesStrategy.AVERAGE);
        double middle = (features.size() + 1) / 2.0;
        ToDoubleFunction<double[]> variance = values -> Arrays.stream(values)
                .map(rank -> Math.pow(rank - middle, 2))
                .average()
                .orElseThrow();
        double total = variance.applyAsDouble(ranks.view().values());
        return total == 0 ? 1 : variance.applyAsDouble(Matrices.meanRow(ranks.view())) / total;
    }

    /** Returns a row for each of the {@link #features()}. */
    public Table table() {
        List<Feature> all = features();
        BiFunction<String, ToDoubleFunction<Feature>, Column> numbers = (name, value) ->
                Column.ofNumbers(name, all.stream().mapToDouble(value).toArray());
        return Table.of(
                Column.ofText("feature", all.stream().map(Feature::name).toList()),
                numbers.apply("mean", Feature::mean),
                numbers.apply("sd", Feature::sd),
                numbers.apply("low", Feature::low),
                numbers.apply("high", Feature::high),
                numbers.apply("best_rank", Feature::bestRank),
                numbers.apply("worst_rank", Feature::worstRank),
                Column.ofText(
                        "stable",
                        all.stream().map(one -> one.stable() ? "yes" : "no").toList()));
    }

    Fields write() {
        return Fields.empty()
                .with("features", features)
                .with("byFold", byFold)
                .with("folds", foldsPerRepeat)
                .with("beatsChance", beatsChance);
    }

    static RelevanceSpread read(Fields fields) {
        List<String> names = fields.names("features");
        Matrix values = fields.matrix("byFold", names.size());
        Arrays.stream(values.view().values()).forEach(value -> Require.nonNegative("each of 'byFold'", value));
        return new RelevanceSpread(names, values, fields.integer("folds"), fields.flag("beatsChance"));
    }

    /** Returns the multiple of the folds' standard deviation that a study's error exceeds with some probability. */
    private double inflation(double tail) {
        // Student's t is the cautious choice for few folds. The jackknife already overstates the variance (Efron and
        // Stein, 1981), so with enough folds the normal quantile keeps the level.
        RealDistribution errors =
                fits() >= ENOUGH_FOLDS ? new NormalDistribution() : new TDistribution(fits() - fits() / foldsPerRepeat);
        return errors.inverseCumulativeProbability(1 - tail) * (foldsPerRepeat - 1) / Math.sqrt(foldsPerRepeat);
    }

    /** A relevance is a squared weight, so its root is nearer to normal; the interval is found for that. */
    private Feature feature(String name, double[] values, double[] ranks, Bounds bounds) {
        double mean = Arrays.stream(values).average().orElseThrow();
        double root = Math.sqrt(mean);
        double sdOfRoots = Statistics.standardDeviation(
                        Arrays.stream(values).map(Math::sqrt).toArray())
                .orElseThrow();
        long aboveEven =
                Arrays.stream(values).filter(value -> value > evenShare()).count();
        DoubleSummaryStatistics places = Arrays.stream(ranks).summaryStatistics();
        return new Feature(
                name,
                mean,
                Statistics.standardDeviation(values).orElseThrow(),
                Math.min(mean, Math.pow(Math.max(0, root - bounds.interval() * sdOfRoots), 2)),
                Math.max(mean, Math.min(1, Math.pow(root + bounds.interval() * sdOfRoots, 2))),
                (int) places.getMin(),
                (int) places.getMax(),
                beatsChance
                        && aboveEven >= STABLE_SHARE * fits()
                        && mean >= LARGE_LEAD * bounds.median()
                        && root - bounds.test() * sdOfRoots > Math.sqrt(bounds.median()));
    }

    private Matrix ranks(TiesStrategy ties) {
        NaturalRanking ranking = new NaturalRanking(ties);
        return Matrix.of(IntStream.range(0, fits())
                .mapToObj(f -> ranking.rank(
                        Arrays.stream(byFold.row(f)).map(value -> -value).toArray()))
                .toArray(double[][]::new));
    }
}
