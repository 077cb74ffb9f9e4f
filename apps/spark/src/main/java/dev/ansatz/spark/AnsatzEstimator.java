package dev.ansatz.spark;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Scaling;
import dev.ansatz.core.model.Missing;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.options.Assignments;
import dev.ansatz.core.toolkit.partition.RowSampling;
import dev.ansatz.core.toolkit.plan.ConfiguredMethod;
import dev.ansatz.core.toolkit.plan.FitPlan;
import dev.ansatz.spark.internal.Columns;
import dev.ansatz.spark.internal.SparkFit;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.spark.ml.Estimator;
import org.apache.spark.ml.param.IntParam;
import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.ml.param.ParamValidators;
import org.apache.spark.ml.param.StringArrayParam;
import org.apache.spark.ml.util.DefaultParamsReader;
import org.apache.spark.ml.util.DefaultParamsWritable;
import org.apache.spark.ml.util.Identifiable;
import org.apache.spark.ml.util.MLReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;

/**
 * Trains a method on a data frame, as a stage of a Spark ML pipeline. The methods are the LVQ family, {@code svdd},
 * {@code cvdd}, {@code kernel-rslvq} and {@code hmm}, with the options of {@code ansatz fit}. Like Spark's own stages
 * it is mutable, and its setters return it.
 */
public final class AnsatzEstimator extends Estimator<AnsatzModel> implements DefaultParamsWritable {
    private final String uid;
    private final Param<String> method;
    private final StringArrayParam options;
    private final StringArrayParam featureCols;
    private final StringArrayParam textCols;
    private final Param<String> labelCol;
    private final Param<String> sequenceCol;
    private final Param<String> orderCol;
    private final Param<String> outputPrefix;
    private final Param<String> scale;
    private final Param<String> missing;
    private final IntParam sampleSize;

    /** Is for Spark, which copies and loads a stage by its id. Use {@link #of}. */
    public AnsatzEstimator(String uid) {
        this.uid = uid;
        this.method = text("method", "the method's name", "glvq");
        this.options = texts("options", "the method's options, each as NAME=VALUE");
        this.featureCols = texts("featureCols", "the columns to learn from; if none, all without another job");
        this.textCols = texts("textCols", "features that are categories, although they look like numbers");
        this.labelCol = text("labelCol", "the column of classes", "label");
        this.sequenceCol = text("sequenceCol", "the column that tells sequences apart", "");
        this.orderCol = text("orderCol", "the column that sorts a sequence's steps; if none, the frame's order", "");
        this.outputPrefix = text("outputPrefix", "what the names of the outputs begin with", "");
        this.scale = text("scale", "standard, robust or none; if empty, what suits the method", "");
        this.missing = text("missing", "median, observed, drop or refuse", "median");
        this.sampleSize = new IntParam(
                uid, "sampleSize", "the most rows that the driver takes", ParamValidators.gtEq(RowSampling.FEWEST));
        setDefault(sampleSize, SparkFit.SAMPLE_SIZE);
    }

    /** Returns the stage of a method, such as {@code gmlvq}, with its default options. */
    public static AnsatzEstimator of(String method) {
        AnsatzEstimator stage = new AnsatzEstimator(Identifiable.randomUID("ansatz"));
        return stage.with(stage.method, ConfiguredMethod.of(method).method().name());
    }

    /** Returns what loads a saved stage. */
    public static MLReader<AnsatzEstimator> read() {
        return new DefaultParamsReader<>();
    }

    /** Sets an option as its flag would, such as {@code prototypes} to 2. One like {@code rises} can be set again. */
    public AnsatzEstimator setOption(String name, Object value) {
        plan().method().with("option `" + name + "`", name, value.toString());
        return with(
                options,
                Stream.concat(Stream.of(getOrDefault(options)), Stream.of(name + "=" + value))
                        .toArray(String[]::new));
    }

    /** Sets the columns to learn from: numbers, strings or vectors. By default they are all that have no other job. */
    public AnsatzEstimator setFeatureCols(String... names) {
        return with(featureCols, names.clone());
    }

    /** Names the features that are categories, although they look like numbers. */
    public AnsatzEstimator setTextCols(String... names) {
        return with(textCols, names.clone());
    }

    /** Names the column of classes. The default is {@code label}. */
    public AnsatzEstimator setLabelCol(String name) {
        return with(labelCol, name);
    }

    /** Names the column that tells the sequences of an HMM apart. */
    public AnsatzEstimator setSequenceCol(String name) {
        return with(sequenceCol, name);
    }

    /** Names the column that sorts the steps of a sequence. By default they are in the frame's order. */
    public AnsatzEstimator setOrderCol(String name) {
        return with(orderCol, name);
    }

    /** Sets what the names of the model's outputs begin with. */
    public AnsatzEstimator setOutputPrefix(String prefix) {
        return with(outputPrefix, prefix);
    }

    /** Sets the scaling. The default is what suits the method. */
    public AnsatzEstimator setScaling(Scaling value) {
        return with(scale, EnumNames.of(value));
    }

    /** Sets what is done about nulls. The default fills them with the sample's median. */
    public AnsatzEstimator setMissing(Missing value) {
        return with(missing, EnumNames.of(value));
    }

    /** Sets about how many rows the driver takes for starts and pictures. The default is 100,000. */
    public AnsatzEstimator setSampleSize(int rows) {
        return with(sampleSize, rows);
    }

    /** Returns the parameter of the method's name. */
    public Param<String> method() {
        return method;
    }

    /** Returns the parameter of the options, each as NAME=VALUE, for a grid of Spark's to vary. */
    public StringArrayParam options() {
        return options;
    }

    @Override
    public Param<?>[] params() {
        return new Param<?>[] {
            featureCols,
            labelCol,
            method,
            missing,
            options,
            orderCol,
            outputPrefix,
            sampleSize,
            scale,
            sequenceCol,
            textCols
        };
    }

    @Override
    public String uid() {
        return uid;
    }

    @Override
    public AnsatzEstimator copy(ParamMap extra) {
        return defaultCopy(extra);
    }

    /** Of the outputs it knows only {@code prediction}, since the others depend on the classes or states. */
    @Override
    public StructType transformSchema(StructType schema) {
        return schema.add(
                getOrDefault(outputPrefix) + "prediction",
                plan().task().isSequential() ? DataTypes.DoubleType : DataTypes.StringType);
    }

    /**
     * Learns from a data frame, which is read once.
     *
     * @throws DataException if a column is missing or of the wrong type, or its values cannot be learned from
     */
    @Override
    public AnsatzModel fit(Dataset<?> data) {
        Columns columns = new Columns(
                List.of(getOrDefault(featureCols)),
                List.of(getOrDefault(textCols)),
                getOrDefault(labelCol),
                getOrDefault(sequenceCol),
                getOrDefault(orderCol));
        SparkFit fit = new SparkFit(plan(), (Integer) getOrDefault(sampleSize));
        return AnsatzModel.of(fit.fit(data.toDF(), columns, Run.defaults()))
                .setOutputPrefix(getOrDefault(outputPrefix))
                .setOrderCol(columns.order())
                .setParent(this);
    }

    private FitPlan plan() {
        List<Map.Entry<String, String>> given = Stream.of(getOrDefault(options))
                .map(option -> Assignments.split(option, "NAME=VALUE"))
                .toList();
        FitPlan plan = FitPlan.of(ConfiguredMethod.of(getOrDefault(method)), 0, given)
                .withMissing(EnumNames.parse(Missing.class, getOrDefault(missing)));
        String scaling = getOrDefault(scale);
        return scaling.isEmpty() ? plan : plan.withScaling(EnumNames.parse(Scaling.class, scaling));
    }

    private <T> AnsatzEstimator with(Param<T> parameter, T value) {
        set(parameter, value);
        return this;
    }

    private Param<String> text(String name, String meaning, String usual) {
        Param<String> parameter = new Param<>(uid, name, meaning);
        setDefault(parameter, usual);
        return parameter;
    }

    private StringArrayParam texts(String name, String meaning) {
        StringArrayParam parameter = new StringArrayParam(this, name, meaning);
        setDefault(parameter, new String[0]);
        return parameter;
    }
}
