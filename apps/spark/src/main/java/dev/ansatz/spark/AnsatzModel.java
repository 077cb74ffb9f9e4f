package dev.ansatz.spark;

import dev.ansatz.core.DataException;
import dev.ansatz.core.ModelFileException;
import dev.ansatz.core.learn.Model;
import dev.ansatz.core.learn.VectorModel;
import dev.ansatz.core.model.Models;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.spark.internal.Carried;
import dev.ansatz.spark.internal.ModelStore;
import dev.ansatz.spark.internal.Scoring;
import java.util.List;
import java.util.Objects;
import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.ml.util.DefaultParamsReader;
import org.apache.spark.ml.util.DefaultParamsWriter;
import org.apache.spark.ml.util.Identifiable;
import org.apache.spark.ml.util.MLReader;
import org.apache.spark.ml.util.MLWritable;
import org.apache.spark.ml.util.MLWriter;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.util.CollectionAccumulator;
import org.jspecify.annotations.Nullable;

/**
 * Scores a data frame with any Ansatz model, as a stage of a Spark ML pipeline. It finds the features by name, and adds
 * the columns that {@code ansatz predict} would print. Saved, it is a folder with the ordinary file {@code model.json}.
 */
public final class AnsatzModel extends org.apache.spark.ml.Model<AnsatzModel> implements MLWritable {
    private static final String FILE = "/model.json";
    private static final int MOST_NOTICES = 20;

    private final String uid;
    private final Param<String> outputPrefix;
    private final Param<String> sequenceCol;
    private final Param<String> orderCol;
    private @Nullable Carried carried;
    private transient @Nullable CollectionAccumulator<String> noticed;

    /** Is for Spark, which copies and loads a stage by its id. Use {@link #of}. */
    public AnsatzModel(String uid) {
        this.uid = uid;
        this.outputPrefix = text("outputPrefix", "what the names of the outputs begin with");
        this.sequenceCol = text("sequenceCol", "the column that tells sequences apart; if none, that of training");
        this.orderCol = text("orderCol", "the column that sorts a sequence's steps; if none, the frame's order");
    }

    /**
     * Returns the stage of a model or a pipeline.
     *
     * @throws ModelFileException if the model does not predict for the rows of a table
     */
    public static AnsatzModel of(Model model) {
        return new AnsatzModel(Identifiable.randomUID("ansatz")).holding(model);
    }

    /** Returns the stage of a model file, on any file system that Spark can reach. */
    public static AnsatzModel ofFile(String file, SparkSession spark) {
        return of(ModelStore.read(file, spark));
    }

    /** Returns what loads a saved stage. */
    public static MLReader<AnsatzModel> read() {
        return new MLReader<>() {
            @Override
            public AnsatzModel load(String folder) {
                MLReader<AnsatzModel> parameters = new DefaultParamsReader<>();
                parameters.session(sparkSession());
                return parameters.load(folder).holding(ModelStore.read(folder + FILE, sparkSession()));
            }
        };
    }

    /** Returns the model with its preparation, which {@link Models#save} makes a file for the command line of. */
    public Pipeline pipeline() {
        return carried().model(Pipeline.class);
    }

    /** Sets what the names of the outputs begin with. */
    public AnsatzModel setOutputPrefix(String prefix) {
        set(outputPrefix, prefix);
        return this;
    }

    /** Names the column that tells sequences apart. The default is that of training. */
    public AnsatzModel setSequenceCol(String name) {
        set(sequenceCol, name);
        return this;
    }

    /** Names the column that sorts the steps of a sequence. By default they are in the frame's order. */
    public AnsatzModel setOrderCol(String name) {
        set(orderCol, name);
        return this;
    }

    @Override
    public Param<?>[] params() {
        return new Param<?>[] {orderCol, outputPrefix, sequenceCol};
    }

    @Override
    public String uid() {
        return uid;
    }

    @Override
    public AnsatzModel copy(ParamMap extra) {
        AnsatzModel copy = defaultCopy(extra);
        copy.carried = carried;
        return copy.setParent(parent());
    }

    @Override
    public StructType transformSchema(StructType schema) {
        return scoring(schema).schema();
    }

    /**
     * Returns the data with the model's outputs.
     *
     * @throws DataException if a column is missing or of the wrong type
     */
    @Override
    public Dataset<Row> transform(Dataset<?> data) {
        noticed = data.sparkSession().sparkContext().collectionAccumulator();
        return scoring(data.schema()).apply(data.toDF(), getOrDefault(orderCol), noticed);
    }

    /** Returns what had to be assumed, such as imputed values, as far as Spark has computed the last transform. */
    public List<String> notices() {
        return noticed == null
                ? List.of()
                : noticed.value().stream().distinct().limit(MOST_NOTICES).toList();
    }

    @Override
    public MLWriter write() {
        return new MLWriter() {
            @Override
            public void saveImpl(String folder) {
                DefaultParamsWriter parameters = new DefaultParamsWriter(AnsatzModel.this);
                parameters.session(sparkSession());
                parameters.saveImpl(folder);
                ModelStore.write(pipeline(), folder + FILE, sparkSession());
            }
        };
    }

    private AnsatzModel holding(Model model) {
        if (!(model instanceof Pipeline || model instanceof VectorModel)) {
            throw new ModelFileException(
                    "this model does not predict for the rows of a table; one of lifetime value is for SparkProfiles");
        }
        carried = new Carried(model instanceof VectorModel bare ? Pipeline.of(bare) : model);
        return this;
    }

    private Scoring scoring(StructType schema) {
        return new Scoring(carried(), schema, getOrDefault(outputPrefix), getOrDefault(sequenceCol));
    }

    private Carried carried() {
        return Objects.requireNonNull(carried, "the stage has no model; make it with AnsatzModel.of");
    }

    private Param<String> text(String name, String meaning) {
        Param<String> parameter = new Param<>(uid, name, meaning);
        setDefault(parameter, "");
        return parameter;
    }
}
