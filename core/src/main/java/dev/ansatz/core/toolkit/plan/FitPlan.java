package dev.ansatz.core.toolkit.plan;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.Scaling;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.eval.CrossValidation;
import dev.ansatz.core.eval.Evaluation;
import dev.ansatz.core.eval.NormalClass;
import dev.ansatz.core.eval.SequenceValidation;
import dev.ansatz.core.learn.SequenceModel;
import dev.ansatz.core.learn.Task;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.model.DecisionRule;
import dev.ansatz.core.model.Missing;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.model.PipelineTrainer;
import dev.ansatz.core.model.Provenance;
import dev.ansatz.core.model.ScreenedTable;
import dev.ansatz.core.toolkit.Release;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.core.toolkit.options.Assignments;
import dev.ansatz.core.toolkit.options.Setting;
import dev.ansatz.core.toolkit.options.Settings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * All that a user has chosen for a fit: the method with its options, the preprocessing, and the tuning. The command
 * line and Spark each turn their flags or parameters into one. Instances are immutable, and a wrong choice is a
 * {@link UsageException}.
 */
public final class FitPlan {
    private static final Setting<Scaling> SCALING = Setting.withoutFlag("scale");
    private static final Setting<Missing> MISSING =
            Setting.<Missing>withoutFlag("missing").withDefault(Missing.MEDIAN);
    private static final Setting<ConfiguredMethod<?, ?, ?>> FEATURES = Setting.withoutFlag("features");
    private static final Setting<String> NORMAL = Setting.withoutFlag("normal");
    private static final Setting<TuningScore> TUNING_SCORE = Setting.withoutFlag("tune-for");
    private static final Setting<List<Map.Entry<String, String>>> OPTIONS = Setting.withoutFlag("options");
    private static final Setting<List<Map.Entry<String, String>>> GRID =
            Setting.<List<Map.Entry<String, String>>>withoutFlag("tune").withDefault(List.of());

    private static final Setting<DecisionRule> RULE = Setting.withoutFlag("calibrate");
    private static final Setting<Integer> FOLDS =
            Setting.<Integer>withoutFlag("folds").withDefault(5);
    private static final String CHANNELS = "channels";

    private final ConfiguredMethod<?, ?, ?> method;
    private final Settings settings;

    private FitPlan(ConfiguredMethod<?, ?, ?> method, Settings settings) {
        this.method = method;
        this.settings = settings;
    }

    /** Returns the plan of a method with options as text. Only a repeatable option adds to its earlier value. */
    public static FitPlan of(ConfiguredMethod<?, ?, ?> defaults, long seed, List<Map.Entry<String, String>> options) {
        return configure(defaults, Settings.NONE.with(Setting.SEED, seed).with(OPTIONS, List.copyOf(options)));
    }

    /** Sets the scaling, in place of the one that the method prefers. */
    public FitPlan withScaling(Scaling scaling) {
        return new FitPlan(method, settings.with(SCALING, scaling));
    }

    /** Sets what is done about missing values. */
    public FitPlan withMissing(Missing missing) {
        return new FitPlan(method, settings.with(MISSING, missing));
    }

    /** Puts a transformer in front, given as text such as {@code pca:components=10}. */
    public FitPlan withFeatures(String text) {
        return new FitPlan(method, settings.with(FEATURES, ConfiguredMethod.parse("option `features`", text, seed())));
    }

    /** Trains an outlier detector on one class alone. All other classes count as outliers. */
    public FitPlan withNormalClass(String label) {
        if (task() != Task.OUTLIER_DETECTION) {
            throw new UsageException("option `normal` is for outlier detectors, and " + name() + " is none");
        }
        return new FitPlan(method, settings.with(NORMAL, label));
    }

    /** Chooses among every combination of some values by inner cross-validation. Each text is OPTION=V1,V2. */
    public FitPlan withTuning(List<String> grid) {
        List<Map.Entry<String, String>> axes = UsageException.blaming(
                "option `tune`",
                () -> grid.stream()
                        .map(axis -> Assignments.split(axis, "OPTION=V1,V2"))
                        .toList());
        if (axes.stream().map(Map.Entry::getKey).distinct().count() < axes.size()) {
            throw new UsageException("option `tune` names an option twice; list all its values at once, as in k=1,3,9");
        }
        return new FitPlan(method, settings.with(GRID, axes));
    }

    /** Sets what tuning a classifier or detector maximises. The default is accuracy, and for a detector ROC AUC. */
    public FitPlan withTuningScore(TuningScore score) {
        return new FitPlan(method, settings.with(TUNING_SCORE, score));
    }

    /** Calibrates a classifier, and has it answer by a rule. */
    public FitPlan withCalibration(DecisionRule rule) {
        return new FitPlan(method, settings.with(RULE, rule));
    }

    /** Sets the number of folds of a calibration and of {@link #withRelevanceSpread}. The default is 5. */
    public FitPlan withFolds(int count) {
        return new FitPlan(method, settings.with(FOLDS, Require.atLeast("folds", 2, count)));
    }

    /**
     * Returns the plan with the number of channels that a table states, for each step that takes series.
     *
     * @throws UsageException if the method has been given another number
     */
    public FitPlan withChannelsOf(Table table) {
        if (table.channels() == 1) {
            return this;
        }
        String count = String.valueOf(table.channels());
        if (settings.get(OPTIONS).stream()
                .anyMatch(option ->
                        option.getKey().equals(CHANNELS) && !option.getValue().equals(count))) {
            throw new UsageException(table.source() + " has " + count + " channels; leave out option `channels`");
        }
        UnaryOperator<ConfiguredMethod<?, ?, ?>> told =
                step -> step.input().isSeries() && step.optionNames().contains(CHANNELS)
                        ? step.with("option `channels`", CHANNELS, count)
                        : step;
        return new FitPlan(
                told.apply(method),
                settings.find(FEATURES)
                        .map(step -> settings.with(FEATURES, told.apply(step)))
                        .orElse(settings));
    }

    /** Returns the plan with the scaling that suits a table, if that is sparse, so that reports name it. */
    public FitPlan withScalingFor(Table table) {
        return table.isSparse() ? withScaling(untuned().scalingFor(table)) : this;
    }

    /** Returns the same choices for another method that has the same options. */
    public FitPlan withMethod(String name) {
        return configure(ConfiguredMethod.of(name), settings);
    }

    /** Returns the method with its options, before any tuning. */
    public ConfiguredMethod<?, ?, ?> method() {
        return method;
    }

    /** Returns the method's name. */
    public String name() {
        return method.method().name();
    }

    /** Returns the method's task. */
    public Task task() {
        return method.method().task();
    }

    /** Returns the seed of the method and of any folds. */
    public long seed() {
        return settings.get(Setting.SEED);
    }

    /** Returns what is done about missing values. */
    public Missing missing() {
        return settings.get(MISSING);
    }

    /** Returns the class that an outlier detector learns from, if one is named. */
    public Optional<String> normalClass() {
        return settings.find(NORMAL);
    }

    /** Returns the names of the options that are tuned. */
    public List<String> tunedOptions() {
        return settings.get(GRID).stream().map(Map.Entry::getKey).toList();
    }

    /** Returns the tuned options' values for each candidate, in the order of the tuning scores. */
    public List<Map<String, String>> tuningGrid() {
        List<Map<String, String>> grid = List.of(Map.of());
        for (Map.Entry<String, String> axis : settings.get(GRID)) {
            List<Map<String, String>> longer = new ArrayList<>();
            for (Map<String, String> earlier : grid) {
                for (String value : axis.getValue().split(",", -1)) {
                    Map<String, String> candidate = new LinkedHashMap<>(earlier);
                    candidate.put(axis.getKey(), value);
                    longer.add(candidate);
                }
            }
            grid = longer;
        }
        return grid;
    }

    /** Returns what tuning a classifier or a detector maximises. */
    public TuningScore tuningScore() {
        return settings.find(TUNING_SCORE)
                .orElse(task() == Task.OUTLIER_DETECTION ? TuningScore.AUC : TuningScore.ACCURACY);
    }

    /** Returns the rule by which the classifier answers, if it is calibrated. */
    public Optional<DecisionRule> rule() {
        return settings.find(RULE);
    }

    /** Returns the transformer in front, if there is one. */
    public Optional<ConfiguredMethod<?, ?, ?>> features() {
        return settings.find(FEATURES);
    }

    /** Returns the user's scaling, or else the one that the first step prefers. */
    public Scaling scaling() {
        ConfiguredMethod<?, ?, ?> first = features().orElse(method);
        return settings.find(SCALING)
                .orElse(first.input().scalingFor(first.trainer().preferredScaling()));
    }

    /** Tells whether the training table must have a label. */
    public boolean needsLabel() {
        return normalClass().isPresent()
                || method.input().needsLabel()
                || settings.find(FEATURES)
                        .filter(features -> features.input().needsLabel())
                        .isPresent();
    }

    /** Tells whether each row of the table is a series, so that rows may differ in length. */
    public boolean takesSeries() {
        return settings.find(FEATURES).orElse(method).input().isSeries();
    }

    /** Returns the trainer of the pipeline without any tuning, for all rows of a table. */
    public PipelineTrainer untuned() {
        return withPreprocessing(method.asLastStep());
    }

    /**
     * Returns the whole trainer. It checks the tuned values and the transformer, so call it before reading any data. A
     * scaling that does not suit the method is refused only by the fit.
     */
    public Trainer<Table, Pipeline> trainer() {
        CrossValidation folds = CrossValidation.defaults().withSeed(seed());
        Trainer<Table, Pipeline> plain = switch (task()) {
            case SEQUENCE_MODELING, FORECASTING ->
                withPreprocessing(PipelineTrainer.of(Input.SEQUENCES, sequenceTrainer()));
            case REGRESSION -> bestOf(folds::tuningRegression);
            case CLASSIFICATION, TRANSFORMATION -> bestOf(all -> folds.tuning(all, tuningScore()::of));
            case OUTLIER_DETECTION -> {
                if (normalClass().isEmpty() && !tunedOptions().isEmpty()) {
                    throw new UsageException("option `tune` needs rows that are known to be outliers;"
                            + " name the normal class with option `normal`");
                }
                yield bestOf(all -> folds.tuning(all, tuningScore()::of));
            }
        };
        return rule().map(rule -> folds.withFolds(settings.get(FOLDS)).calibrating(plain, rule))
                .orElse(plain);
    }

    /** Returns the trainer of a sequential task, with its tuning but without a pipeline. */
    public Trainer<Sequences, SequenceModel> sequenceTrainer() {
        return SequenceValidation.defaults()
                .withSeed(seed())
                .tuning(candidates().stream().map(ConfiguredMethod::ofSequences).toList());
    }

    /** Screens a training table. If a normal class is named, the labels become inlier and outlier. */
    public ScreenedTable screen(Table table) {
        ScreenedTable screened =
                withPreprocessing(candidates().get(0).asLastStep()).screen(table);
        return screened.changedTo(relabel(screened.table()));
    }

    /** Returns the table with inlier and outlier as its labels, if a normal class is named. */
    public Table relabel(Table table) {
        return normalClass().map(normal -> NormalClass.relabel(table, normal)).orElse(table);
    }

    /** Fits the pipeline, whose report keeps the notices of the screening. */
    public Pipeline fit(ScreenedTable screened, Run run) {
        Trainer<Table, Pipeline> trainer = trainer();
        // A tuning or normal-class trainer takes a plain table, and screens each subset that it fits on again.
        return recordedIn(
                trainer instanceof PipelineTrainer plain
                        ? plain.fit(screened, run)
                        : trainer.fit(screened.table(), run).withEarlierNotices(screened.notices()));
    }

    /** Returns a pipeline that was fitted by this plan, with the plan in its provenance. */
    public Pipeline recordedIn(Pipeline fitted) {
        Provenance provenance = fitted.provenance();
        boolean folded = rule().isPresent() || provenance.relevances().isPresent();
        return fitted.withProvenance(provenance.withPlan(new Provenance.Plan(
                Release.version(), seed(), folded ? settings.get(FOLDS) : 0, ResolvedOptions.around(this))));
    }

    /** Fits a classifier again in folds, with the options that its tuning chose, and notes how its relevances vary. */
    public Pipeline withRelevanceSpread(Pipeline fitted, Table table, Run run) {
        List<Double> scores = fitted.provenance().tuningScores();
        ConfiguredMethod<?, ?, ?> chosen =
                candidates().get(scores.isEmpty() ? 0 : scores.indexOf(Collections.max(scores)));
        Evaluation folds = CrossValidation.defaults()
                .withSeed(seed())
                .withFolds(settings.get(FOLDS))
                .evaluate(withPreprocessing(chosen.asLastStep()), table, run);
        return recordedIn(fitted.withProvenance(fitted.provenance().withRelevances(folds.relevances())));
    }

    private static FitPlan configure(ConfiguredMethod<?, ?, ?> defaults, Settings settings) {
        ConfiguredMethod<?, ?, ?> method = defaults.withSeed(settings.get(Setting.SEED));
        for (Map.Entry<String, String> option : settings.get(OPTIONS)) {
            method = method.with("option `" + option.getKey() + "`", option.getKey(), option.getValue());
        }
        return new FitPlan(method, settings);
    }

    /** Returns the only candidate's trainer, or else the one that the tuning makes of them all. */
    private Trainer<Table, Pipeline> bestOf(Function<List<Trainer<Table, Pipeline>>, Trainer<Table, Pipeline>> tuning) {
        List<Trainer<Table, Pipeline>> all = candidates().stream()
                .map(candidate -> withPreprocessing(candidate.asLastStep()))
                .map(pipeline -> normalClass().isPresent() ? NormalClass.onInliers(pipeline) : pipeline)
                .toList();
        return all.size() == 1 ? all.get(0) : tuning.apply(all);
    }

    /** Returns the method with each combination of the tuned values. */
    private List<ConfiguredMethod<?, ?, ?>> candidates() {
        return tuningGrid().stream()
                .<ConfiguredMethod<?, ?, ?>>map(values -> {
                    ConfiguredMethod<?, ?, ?> candidate = method;
                    for (Map.Entry<String, String> value : values.entrySet()) {
                        candidate = candidate.with("option `tune`", value.getKey(), value.getValue());
                    }
                    return candidate;
                })
                .toList();
    }

    private PipelineTrainer withPreprocessing(PipelineTrainer bare) {
        PipelineTrainer plain = bare.withMissing(missing());
        PipelineTrainer pipeline = settings.find(FEATURES)
                .map(features -> features.inFrontOf(plain))
                .orElse(plain);
        return settings.find(SCALING).map(pipeline::withScaling).orElse(pipeline);
    }
}
