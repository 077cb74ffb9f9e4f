package dev.ansatz.spark.internal;

import dev.ansatz.core.learn.Model;
import dev.ansatz.core.model.Models;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Serializable;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/** A model on its way to the executors, as the bytes of its file. Each executor reads them once. */
public final class Carried implements Serializable {
    private final byte[] file;
    private transient @Nullable Model model;

    /** Takes a model that can be saved. */
    public Carried(Model model) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Models.save(model, bytes);
        this.file = bytes.toByteArray();
        this.model = model;
    }

    /** Returns the model. */
    public synchronized <M extends Model> M model(Class<M> type) {
        if (model == null) {
            model = Models.load(new ByteArrayInputStream(file), Model.class);
        }
        return type.cast(model);
    }

    /** Sends the model to each executor of a session. */
    public Broadcast<Carried> sentTo(SparkSession spark) {
        return JavaSparkContext.fromSparkContext(spark.sparkContext()).broadcast(this);
    }
}
