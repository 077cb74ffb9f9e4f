package dev.ansatz.core.model;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Scaling;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.learn.VectorTransformer;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.SparseRows;
import dev.ansatz.core.toolkit.options.Setting;
import dev.ansatz.core.toolkit.options.Settings;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.core.toolkit.solve.TrainingData;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Fits the steps that turn a table into rows of numbers, without a model after them. In order, they mask wild values,
 * impute missing values, one-hot code text, scale, and apply any transformers. Instances are immutable.
 */
public final class Preprocessor {
    private static final Setting<Scaling> SCALING = Setting.withoutFlag("scale");
    private static final Setting<Missing> MISSING =
            Setting.<Missing>withoutFlag("missing").withDefault(Missing.MEDIAN);

    private final Input<?> input;
    private final @Nullable Stage<?, ?> model;
    private final List<Stage<?, ? extends VectorTransformer>> extractors;
    private final Settings settings;

    /** The fitted steps, with the training rows as they come out. */
    record Fitted(Preprocessing steps, UnlabeledData rows) {}

    private Preprocessor(
            Input<?> input,
            @Nullable Stage<?, ?> model,
            List<Stage<?, ? extends VectorTransformer>> extractors,
            Settings settings) {
        this.input = input;
        this.model = model;
        this.extractors = List.copyOf(extractors);
        this.settings = settings;
    }

    /**
     * Returns the preprocessing for a kind of data, with standard scaling. Unless {@link Missing#DROP} is chosen, it
     * drops no row but one that lacks a label that the input needs.
     */
    public static Preprocessor of(Input<?> input) {
        return new Preprocessor(input, null, List.of(), Settings.NONE);
    }

    /** Returns the preprocessing that suits a pipeline's last stage. */
    static Preprocessor before(Stage<?, ?> model) {
        return new Preprocessor(model.input(), model, List.of(), Settings.NONE);
    }

    /** Sets the scaling. */
    public Preprocessor withScaling(Scaling value) {
        return new Preprocessor(input, model, extractors, settings.with(SCALING, value));
    }

    /** Sets what is done about missing values. The default is {@link Missing#MEDIAN}. */
    public Preprocessor withMissing(Missing value) {
        return new Preprocessor(input, model, extractors, settings.with(MISSING, value));
    }

    /**
     * Adds a transformer after the scaling and any earlier transformers. If the first one takes raw values, a scaling
     * that was set earlier is dropped.
     */
    public <D, M extends VectorTransformer> Preprocessor withFeatures(Input<D> kind, Trainer<D, M> trainer) {
        List<Stage<?, ? extends VectorTransformer>> more = new ArrayList<>(extractors);
        more.add(new Stage<>(kind, trainer));
        return new Preprocessor(
                input, model, more, more.get(0).input().keepsMissing() ? settings.without(SCALING) : settings);
    }

    /** Returns the table as it will be learned from. A fit to a plain table does this first. */
    public ScreenedTable screen(Table table) {
        requireMissingSuits();
        if (table.isSparse() && !keepsSparse(table)) {
            SparseRows.requireRoomForZeros(
                    table.size(), table.columns(Role.FEATURE).size());
        }
        // A pipeline may be scored against a label that its model does not use.
        boolean needsLabel = model != null || input.needsLabel();
        Table screened = Screening.apply(table, screenedInput(), missing(), needsLabel);
        if (missing() == Missing.MEDIAN && model != null && !model.trainer().learnsFromEmptyRows()) {
            screened = Screening.withoutEmptyRows(screened);
        }
        return new ScreenedTable(table, List.of()).changedTo(screened);
    }

    /** Screens a table, and fits the steps to what is left. */
    public Preprocessing fit(Table table, Run run) {
        return fit(screen(table), run);
    }

    /** Like {@link #fit(Table, Run)}, for a table that has been screened. */
    public Preprocessing fit(ScreenedTable screened, Run run) {
        if (!input.allowsTransformers() || firstInput().keepsMissing()) {
            throw new IllegalArgumentException(
                    "sequences, series and proximities are only screened; they have no steps to fit");
        }
        return fitWithRows(screened, scalingFor(screened.table()), run).steps();
    }

    /** Fits to the steps of sequences. They keep their values, apart from codes for "missing" such as −9999. */
    Preprocessing fitToSteps(ScreenedTable screened, Run run) {
        WildValues codes = WildValues.fit(screened.table(), input, run);
        if (missing() == Missing.REFUSE) {
            codes.requireNoneIn(screened.table());
        }
        return new Preprocessing(ColumnSelection.of(screened.table()), List.of(codes), List.of(), List.of());
    }

    Fitted fitWithRows(ScreenedTable screened, Scaling chosen, Run run) {
        Table table = screened.table();
        List<TableStep> tableSteps = new ArrayList<>();
        Table features = table.withColumns(table.columns(Role.FEATURE));
        boolean raw = firstInput().keepsMissing();
        if (!raw) {
            features = fitTableSteps(table, features, tableSteps, run);
        }
        UnlabeledData rows = (raw && missing() != Missing.REFUSE) || missing() == Missing.OBSERVED
                ? features.unlabeledWithMissing()
                : features.unlabeled();
        TrainingData.requireShape(rows.features());
        List<VectorTransformer> transformers = new ArrayList<>();
        if (rows.features().isSparse() && !keepsSparse(table)) {
            rows = UnlabeledData.ofRowsWithMissing(Matrix.wrap(rows.features().view()), rows.space());
        }
        if (chosen == Scaling.TF_IDF) {
            rows = append(TfIdf.fit(rows), transformers, rows, run);
            features =
                    features.withNotice("each feature is weighted by its rarity, and each row gets length 1, as suits"
                            + " counts of words (tf-idf; option `scale=none` takes the values as they are)");
        } else if (chosen != Scaling.NONE) {
            rows = append(Scaler.fit(chosen, Partitions.whole(rows.features().view()), rows), transformers, rows, run);
        }
        for (Stage<?, ? extends VectorTransformer> extractor : extractors) {
            UnlabeledData before = rows;
            rows = append(extractor.fit(() -> before, table, run), transformers, rows, run);
        }
        List<String> notices = screened.changedTo(features).notices();
        return new Fitted(new Preprocessing(ColumnSelection.of(table), tableSteps, transformers, notices), rows);
    }

    /**
     * Returns the user's scaling, or else the one that the first trainer prefers.
     *
     * @throws DataException if the input must not be scaled or transformed, but the user asked for that
     */
    Scaling scaling() {
        Stage<?, ?> first = firstStage();
        Scaling scaling = settings.find(SCALING).orElse(first == null ? Scaling.STANDARD : first.preferredScaling());
        if (!input.allowsTransformers() && (scaling != Scaling.NONE || !extractors.isEmpty())) {
            throw new DataException("proximities and sequences are taken as they are;"
                    + " leave out option `scale` and option `features`");
        }
        if (firstInput().keepsMissing() && scaling != Scaling.NONE) {
            throw new DataException(
                    "this method takes the values as they are, and finds their scale itself; leave out option `scale`");
        }
        return scaling;
    }

    /**
     * Like {@link #scaling()}, for a table that may be sparse. Subtracting means would fill in its zeros, so the
     * default is then tf-idf; but none for a regression, where a row's length counts, or if the rows have length 1.
     */
    Scaling scalingFor(Table table) {
        Scaling usual = scaling();
        if (settings.find(SCALING).isPresent() || usual == Scaling.NONE || !keepsSparse(table)) {
            return usual;
        }
        boolean asTheyAre = input == Input.TARGETS
                || Arrays.stream(table.unlabeledWithMissing()
                                .features()
                                .sparseView()
                                .squaredNorms())
                        .allMatch(square -> square == 0 || Math.abs(square - 1) < 1e-3);
        return asTheyAre ? Scaling.NONE : Scaling.TF_IDF;
    }

    /** Tells whether a table is sparse, and reaches the first trainer so. */
    private boolean keepsSparse(Table table) {
        Stage<?, ?> first = firstStage();
        Scaling scaling = settings.find(SCALING).orElse(Scaling.NONE);
        return table.isSparse()
                && first != null
                && first.trainer().takesSparse()
                && missing() != Missing.OBSERVED
                && (scaling == Scaling.NONE || scaling == Scaling.TF_IDF);
    }

    private @Nullable Stage<?, ?> firstStage() {
        return extractors.isEmpty() ? model : extractors.get(0);
    }

    /** Fits each step that works on named columns, adds it to the list, and returns the features after the last. */
    private Table fitTableSteps(Table table, Table given, List<TableStep> steps, Run run) {
        Table features = given;
        // Among zeros every value lies far from the others, so a sparse table has no wild ones.
        if (firstInput() != Input.PROXIMITIES && !keepsSparse(table)) {
            WildValues wild = WildValues.fit(table, screenedInput(), run);
            if (missing() == Missing.REFUSE) {
                wild.requireNoneIn(features);
            } else {
                steps.add(wild);
                features = wild.transform(features);
            }
        }
        if (missing() != Missing.REFUSE) {
            Imputer imputer = missing() == Missing.OBSERVED ? Imputer.ofTexts(features) : Imputer.fit(features, run);
            steps.add(imputer);
            features = imputer.transform(features);
        }
        if (features.columns().stream().anyMatch(Column::isText)) {
            OneHot coding = OneHot.fit(features);
            steps.add(coding);
            // The notices of the coding itself quote rare values, and are for prediction.
            features =
                    features.withColumns(coding.transform(features).columns()).withNotice(coding.notice());
        }
        return features;
    }

    private void requireMissingSuits() {
        if (missing() != Missing.OBSERVED) {
            return;
        }
        if (model == null || !(model.trainer() instanceof ObservedValuesTrainer)) {
            throw new DataException(
                    "only the LVQ family can measure distances over the observed values; leave out option `missing`");
        }
        if (!extractors.isEmpty()) {
            throw new DataException("a transformer needs every value; leave out option `features` or option `missing`");
        }
    }

    private Missing missing() {
        return settings.get(MISSING);
    }

    private Input<?> firstInput() {
        return extractors.isEmpty() ? input : extractors.get(0).input();
    }

    private Input<?> screenedInput() {
        return firstInput().isSeries() ? firstInput() : input;
    }

    /** Adds a step to the list, and returns the rows after it. */
    private static UnlabeledData append(
            VectorTransformer step, List<VectorTransformer> steps, UnlabeledData rows, Run run) {
        steps.add(step);
        Matrix transformed = step.transform(rows.features(), run);
        FeatureSpace space = step.outputSpace(rows.space());
        return step instanceof Scaler
                ? UnlabeledData.ofRowsWithMissing(transformed, space)
                : UnlabeledData.of(transformed, space);
    }
}
