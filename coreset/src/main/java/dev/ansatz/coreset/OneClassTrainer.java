package dev.ansatz.coreset;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Scaling;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.partition.data.PartitionedRows;
import dev.ansatz.core.toolkit.partition.data.PartitionedTrainer;
import dev.ansatz.coreset.internal.oneclass.OneClassSettings;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Consumer;

/**
 * What {@link Svdd} and {@link Cvdd} share. Both minimise <i>½|w|² − ρ + (C/2) Σ ξ<sub>i</sub>² + (C′/2) Σ
 * ζ<sub>m</sub>²</i> with <i>g(x<sub>i</sub>) ≥ ρ − ξ<sub>i</sub></i> for each row and <i>±σ ∂g/∂x<sub>j</sub> ≥
 * −ζ<sub>m</sub></i> at each knot, where g(x) = w·Φ(x) under a Gaussian kernel. Rows that a fit did not see then decide
 * at which level of g the boundary lies. Knowledge is stated in the table's own units, also behind a pipeline's scaler.
 * Trainers are immutable.
 *
 * <p>Schleif, Zhu and Hammer, <cite>Prior knowledge for Core Vector Data Description</cite>. The paper constrains the
 * dual instead, which cannot extend the normal region.
 *
 * @param <T> the trainer itself
 */
public abstract sealed class OneClassTrainer<T extends OneClassTrainer<T>>
        implements Trainer<UnlabeledData, OneClassModel>, PartitionedTrainer<PartitionedRows, OneClassModel>
        permits Svdd, Cvdd {
    final OneClassSettings settings;

    OneClassTrainer(OneClassSettings settings) {
        this.settings = settings;
    }

    abstract T with(Consumer<OneClassSettings> change);

    @Override
    public final OneClassModel fit(UnlabeledData data, Run run) {
        return fitPartitions(PartitionedRows.of(data, run), run);
    }

    /**
     * Sets the width of the Gaussians. The default is 0.45 times the median distance from a row to its tenth nearest
     * neighbour, among at most 1000 rows. With knots it is the median distance between rows.
     */
    public T withSigma(double sigma) {
        return with(copy -> copy.sigma = OptionalDouble.of(Require.positive("sigma", sigma)));
    }

    /** Sets the price C of a row's squared slack. Any value above 0 is feasible; the default is 1000. */
    public T withC(double price) {
        return with(copy -> copy.c = requirePrice("c", price));
    }

    /** Sets the price C′ of a knot's squared slack. The default is 1000. */
    public T withKnotC(double price) {
        return with(copy -> copy.knotC = requirePrice("knot-c", price));
    }

    /** Sets ε: the fit ends when no row or knot misses its constraint by more than ε·ρ. */
    public T withEpsilon(double share) {
        return with(copy -> copy.epsilon = Require.share("epsilon", share));
    }

    /**
     * Sets the share of new normal rows that may be flagged. The default is 0.02. The boundary never cuts off a row
     * that the solver has enclosed, so the rate may be lower; {@link OneClassModel#falseAlarmRate} tells.
     */
    public T withFalseAlarms(double share) {
        return with(copy -> copy.falseAlarms = Require.share("false-alarms", share));
    }

    /** Sets the most training rows in the core set, which bounds the model's size and the time of a fit. */
    public T withMaxVectors(int count) {
        return with(copy -> copy.maxVectors = Require.atLeast("max-vectors", 1, count));
    }

    /**
     * Sets how {@link #withRises} and {@link #withFalls} are imposed. By default, and unless you state knots, by
     * stretching.
     */
    public T withTrends(Trends how) {
        return with(copy -> copy.trends = how);
    }

    /**
     * Sets ν, the share of the training rows that may be junk. With 0, the default, all are trusted. Above 0, the most
     * isolated rows are left out of the fit, at least 5 %, and at most a share ν of the training rows is flagged.
     */
    public T withNu(double share) {
        return with(copy -> copy.nu = Require.share("nu", share));
    }

    /** States that raising this feature of a normal row, as far as the limit, never makes it look less normal. */
    public T withRises(String feature, double upTo) {
        return with(copy -> copy.knowledge = settings.knowledge.withTrend(feature, 1, upTo));
    }

    /** States that lowering this feature of a normal row, as far as the limit, never makes it look less normal. */
    public T withFalls(String feature, double downTo) {
        return with(copy -> copy.knowledge = settings.knowledge.withTrend(feature, -1, downTo));
    }

    /** States that at each of these points, which have a value for every feature, normality rises with this one. */
    public T withRisesAt(String feature, Matrix knots) {
        return with(copy -> copy.knowledge = settings.knowledge.withKnots(feature, 1, knots));
    }

    /** States that at each of these points normality falls as this feature rises. */
    public T withFallsAt(String feature, Matrix knots) {
        return with(copy -> copy.knowledge = settings.knowledge.withKnots(feature, -1, knots));
    }

    /** States that a row is an outlier if this feature is outside the range. One end may be infinite. */
    public T withValidRange(String feature, double low, double high) {
        return with(copy -> copy.knowledge = settings.knowledge.withRange(feature, low, high));
    }

    /** Sets the most rounds, each of which adds terms and solves again. The default is 2000. */
    public T withMaxIterations(int count) {
        return with(copy -> copy.maxIterations = Require.atLeast("max-iterations", 1, count));
    }

    /** Sets the share of ρ to which each round is solved. The default is 1e-4. */
    public T withTolerance(double share) {
        return with(copy -> copy.tolerance = Require.share("tolerance", share));
    }

    /** Sets the seed of the first row and of the samples for σ, trimming, knots and folds. The default is 0. */
    public T withSeed(long seed) {
        return with(copy -> copy.seed = seed);
    }

    /** Returns σ, if it was given. */
    public OptionalDouble sigma() {
        return settings.sigma;
    }

    /** Returns C. */
    public double c() {
        return settings.c;
    }

    /** Returns C′. */
    public double knotC() {
        return settings.knotC;
    }

    /** Returns ε. */
    public double epsilon() {
        return settings.epsilon;
    }

    /** Returns ν. */
    public double nu() {
        return settings.nu;
    }

    /** Returns the share of new normal rows that may be flagged. */
    public double falseAlarms() {
        return settings.falseAlarms;
    }

    /** Returns the most training rows in the core set. */
    public int maxVectors() {
        return settings.maxVectors;
    }

    /** Returns how trends are imposed. */
    public Trends trends() {
        return settings.trends;
    }

    /** Returns the limit of each feature that may rise. */
    public Map<String, Double> rises() {
        return settings.knowledge.limits(1);
    }

    /** Returns the limit of each feature that may fall. */
    public Map<String, Double> falls() {
        return settings.knowledge.limits(-1);
    }

    /** Returns the two ends of each valid range. */
    public Map<String, List<Double>> validRanges() {
        return settings.knowledge.ends();
    }

    /** Returns the most rounds. */
    public int maxIterations() {
        return settings.maxIterations;
    }

    /** Returns the share of ρ to which each round is solved. */
    public double tolerance() {
        return settings.tolerance;
    }

    /** Returns the seed. */
    public long seed() {
        return settings.seed;
    }

    private static double requirePrice(String name, double price) {
        if (!(price >= 1e-12 && price <= 1e12)) {
            throw new IllegalArgumentException(
                    name + " must be from 1e-12 to 1e12, but is " + NumberText.shortest(price));
        }
        return price;
    }

    @Override
    public final boolean learnsFromEmptyRows() {
        return false;
    }

    @Override
    public final Scaling preferredScaling() {
        return Scaling.ROBUST;
    }
}
