package dev.ansatz.coreset;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Scaling;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.method.Configurable;
import dev.ansatz.core.toolkit.options.Setting;
import dev.ansatz.core.toolkit.options.Settings;
import dev.ansatz.core.toolkit.partition.data.PartitionedRows;
import dev.ansatz.core.toolkit.partition.data.PartitionedTrainer;
import dev.ansatz.coreset.internal.oneclass.Knowledge;
import dev.ansatz.coreset.internal.oneclass.KnowledgeSyntax;
import dev.ansatz.coreset.internal.oneclass.OneClassTraining;
import dev.ansatz.coreset.internal.oneclass.SparseTraining;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;

/**
 * The options that {@link Svdd} and {@link Cvdd} share. Trainers are immutable.
 *
 * <p>Both learn the <em>normality</em> g(x) = w·Φ(x), where Φ is the feature map of a Gaussian kernel of width σ. Each
 * row x<sub>i</sub> must reach a level ρ up to its slack ξ<sub>i</sub>: <i>g(x<sub>i</sub>) ≥ ρ − ξ<sub>i</sub></i>.
 * Prior knowledge can be enforced at points called <em>knots</em>, where the slope along a feature j must have a given
 * sign up to the slack ζ<sub>m</sub>: <i>±σ ∂g/∂x<sub>j</sub> ≥ −ζ<sub>m</sub></i>. With the penalties C and C′, the
 * fit minimises <i>½|w|² − ρ + (C/2) Σ ξ<sub>i</sub>² + (C′/2) Σ ζ<sub>m</sub>²</i>. Cross-validation then chooses the
 * level of g at the boundary. Knowledge is stated in the table's own units, also behind a pipeline's scaler.
 *
 * <p>Schleif, Zhu and Hammer, <cite>Prior knowledge for Core Vector Data Description</cite>. The paper constrains the
 * dual instead, which cannot extend the normal region.
 *
 * @param <T> the trainer itself
 */
public abstract sealed class OneClassTrainer<T extends OneClassTrainer<T>> extends Configurable<T>
        implements Trainer<UnlabeledData, OneClassModel>, PartitionedTrainer<PartitionedRows, OneClassModel>
        permits Svdd, Cvdd {
    private static final Setting<Double> SIGMA = Setting.real(
            "sigma",
            Require::positive,
            "Width of the Gaussians after scaling; auto follows the distances between neighbouring rows.");
    private static final Setting<Double> FALSE_ALARMS = Setting.real(
                    "false-alarms", Require::share, "Share of new normal rows that may be flagged.")
            .withDefault(0.02);
    private static final Setting<Double> NU = Setting.real(
                    "nu",
                    Require::share,
                    "Share of the training rows that may be outliers. Above 0, isolated rows are not learned from.")
            .withDefault(0.0);
    private static final Setting<List<Knowledge.Trend>> RISES = KnowledgeSyntax.trends(
            "rises", 1, "Raising this column as far as the limit never raises a row's score. Repeatable.");
    private static final Setting<List<Knowledge.Trend>> FALLS = KnowledgeSyntax.trends(
            "falls", -1, "Lowering this column as far as the limit never raises a row's score. Repeatable.");
    private static final Setting<List<Knowledge.Range>> RANGES = KnowledgeSyntax.ranges(
            "range", "A row outside this range is an outlier; one end may be left out. Repeatable.");
    private static final Setting<List<Knowledge.Knots>> KNOTS = Setting.withoutFlag("knots");
    private static final Setting<Trends> TRENDS = Setting.choice(
                    "trends", Trends.class, "How option `rises` and option `falls` are imposed.")
            .withDefault(Trends.STRETCH);
    private static final Setting<Integer> MAX_VECTORS = Setting.integer(
                    "max-vectors", 1, "Maximum number of training rows in the core set.")
            .withDefault(2000);
    private static final Setting<Double> C = Setting.real(
                    "c", OneClassTrainer::requirePenalty, "Penalty on a row's squared slack.")
            .withDefault(1000.0);
    private static final Setting<Double> KNOT_C = Setting.real(
                    "knot-c",
                    OneClassTrainer::requirePenalty,
                    "Penalty on the squared slack of a knot, a point at which option `trends=knots` enforces a slope.")
            .withDefault(1000.0);
    private static final Setting<Double> EPSILON = Setting.real(
                    "epsilon", Require::share, "Relative amount by which a row or a knot may violate its constraint.")
            .withDefault(0.0);
    private static final Setting<Integer> MAX_ITERATIONS = Setting.integer(
                    "max-iterations", 1, "Maximum number of rounds that add to the core set.")
            .withDefault(2000);
    private static final Setting<Double> TOLERANCE = Setting.real(
                    "tolerance", Require::share, "Relative precision of each round's solution.")
            .withDefault(1e-4);

    OneClassTrainer(String methodName, Settings settings, Function<Settings, T> constructor) {
        super(
                methodName,
                settings,
                constructor,
                List.of(
                        SIGMA,
                        FALSE_ALARMS,
                        NU,
                        RISES,
                        FALLS,
                        RANGES,
                        KNOTS,
                        TRENDS,
                        MAX_VECTORS,
                        C,
                        KNOT_C,
                        EPSILON,
                        MAX_ITERATIONS,
                        TOLERANCE,
                        Setting.SEED));
    }

    @Override
    public final OneClassModel fitPartitions(PartitionedRows data, Run run) {
        return new OneClassTraining(data, this, knowledge(), run).fit();
    }

    @Override
    public final OneClassModel fit(UnlabeledData data, Run run) {
        return data.features().isSparse()
                ? new SparseTraining(data, this, knowledge(), run).fit()
                : fitPartitions(PartitionedRows.of(data, run), run);
    }

    @Override
    public final boolean takesSparse() {
        return true;
    }

    /**
     * Sets the width of the Gaussians. The default is 0.45 times the median distance from a row to its tenth nearest
     * neighbour, among at most 1000 rows. With knots it is the median distance between rows.
     */
    public T withSigma(double sigma) {
        return with(SIGMA, sigma);
    }

    /** Sets the penalty C on a row's squared slack. Any value from 1e-12 to 1e12 is feasible; the default is 1000. */
    public T withC(double penalty) {
        return with(C, penalty);
    }

    /** Sets the penalty C′ on a knot's squared slack. The default is 1000. */
    public T withKnotC(double penalty) {
        return with(KNOT_C, penalty);
    }

    /** Sets ε: the fit ends when no row or knot violates its constraint by more than ε·ρ. */
    public T withEpsilon(double share) {
        return with(EPSILON, share);
    }

    /**
     * Sets the share of new normal rows that may be flagged. The default is 0.02. The boundary never cuts off a row
     * that the solver has enclosed, so the rate may be lower; {@link OneClassModel#falseAlarmRate} tells.
     */
    public T withFalseAlarms(double share) {
        return with(FALSE_ALARMS, share);
    }

    /** Sets the maximum number of rows in the core set, which bounds the model's size and the time of a fit. */
    public T withMaxVectors(int count) {
        return with(MAX_VECTORS, count);
    }

    /**
     * Sets how {@link #withRises} and {@link #withFalls} are imposed. By default, and unless you state knots, by
     * stretching.
     */
    public T withTrends(Trends how) {
        return with(TRENDS, how);
    }

    /**
     * Sets the contamination ν, the share of the training rows that may be outliers. With 0, the default, all are
     * trusted. Above 0, the most isolated rows are left out of the fit, at least 5 %, and at most a share ν of the
     * training rows is flagged.
     */
    public T withNu(double share) {
        return with(NU, share);
    }

    /** States that raising this feature of a normal row, as far as the limit, never makes it look less normal. */
    public T withRises(String feature, double upTo) {
        return withOneMore(
                RISES, new Knowledge.Trend(feature, 1, upTo, statedTrends().size()));
    }

    /** States that lowering this feature of a normal row, as far as the limit, never makes it look less normal. */
    public T withFalls(String feature, double downTo) {
        return withOneMore(
                FALLS, new Knowledge.Trend(feature, -1, downTo, statedTrends().size()));
    }

    /** States that at each of these points, which have a value for every feature, normality rises with this one. */
    public T withRisesAt(String feature, Matrix knots) {
        return withOneMore(KNOTS, new Knowledge.Knots(feature, 1, knots));
    }

    /** States that at each of these points normality falls as this feature rises. */
    public T withFallsAt(String feature, Matrix knots) {
        return withOneMore(KNOTS, new Knowledge.Knots(feature, -1, knots));
    }

    /** States that a row is an outlier if this feature is outside the range. One end may be infinite. */
    public T withValidRange(String feature, double low, double high) {
        return withOneMore(RANGES, new Knowledge.Range(feature, low, high));
    }

    /** Sets the maximum number of rounds, each of which adds to the core set and solves again. The default is 2000. */
    public T withMaxIterations(int count) {
        return with(MAX_ITERATIONS, count);
    }

    /** Sets the share of ρ to which each round is solved. The default is 1e-4. */
    public T withTolerance(double share) {
        return with(TOLERANCE, share);
    }

    /** Sets the seed of the first row and of the samples for σ, trimming, knots and folds. The default is 0. */
    public T withSeed(long seed) {
        return with(Setting.SEED, seed);
    }

    /** Returns σ, if it was given. */
    public OptionalDouble sigma() {
        return findReal(SIGMA);
    }

    /** Returns C. */
    public double c() {
        return get(C);
    }

    /** Returns C′. */
    public double knotC() {
        return get(KNOT_C);
    }

    /** Returns ε. */
    public double epsilon() {
        return get(EPSILON);
    }

    /** Returns ν. */
    public double nu() {
        return get(NU);
    }

    /** Returns the share of new normal rows that may be flagged. */
    public double falseAlarms() {
        return get(FALSE_ALARMS);
    }

    /** Returns the maximum number of training rows in the core set. */
    public int maxVectors() {
        return get(MAX_VECTORS);
    }

    /** Returns how trends are imposed. */
    public Trends trends() {
        return get(TRENDS);
    }

    /** Returns the maximum number of rounds. */
    public int maxIterations() {
        return get(MAX_ITERATIONS);
    }

    /** Returns the share of ρ to which each round is solved. */
    public double tolerance() {
        return get(TOLERANCE);
    }

    /** Returns the seed. */
    public long seed() {
        return get(Setting.SEED);
    }

    @Override
    public final boolean learnsFromEmptyRows() {
        return false;
    }

    @Override
    public final Scaling preferredScaling() {
        return Scaling.ROBUST;
    }

    private Knowledge knowledge() {
        return new Knowledge(statedTrends(), stated(KNOTS), stated(RANGES));
    }

    private List<Knowledge.Trend> statedTrends() {
        return Knowledge.joined(stated(RISES), stated(FALLS)).stream()
                .sorted(Comparator.comparingInt(Knowledge.Trend::position))
                .toList();
    }

    private <E> List<E> stated(Setting<List<E>> setting) {
        return find(setting).orElse(List.of());
    }

    private <E> T withOneMore(Setting<List<E>> setting, E statement) {
        return with(setting, Knowledge.joined(stated(setting), List.of(statement)));
    }

    private static void requirePenalty(String name, double penalty) {
        if (!(penalty >= 1e-12 && penalty <= 1e12)) {
            throw new IllegalArgumentException(
                    name + " must be from 1e-12 to 1e12, but is " + NumberText.shortest(penalty));
        }
    }
}
