package dev.ansatz.core.spi;

import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.learn.Model;

/**
 * A kind of model that can be stored and shown. Every {@link Method} is one. List any other in {@code
 * META-INF/services/dev.ansatz.core.spi.ModelKind}.
 *
 * @param <M> the model
 */
public interface ModelKind<M extends Model> {
    /** Returns how its models are stored. */
    ModelFormat<M> format();

    /** Returns what a model has learned, for {@code ansatz show}. The space leads back to the user's units. */
    Report describe(M model, FeatureSpace space);

    /** Like {@link #describe(Model, FeatureSpace)}, with these rows in the figures that can show rows. */
    default Report describe(M model, FeatureSpace space, PlottedRows rows) {
        return describe(model, space);
    }

    /** Returns how many training rows a model holds because it needs them to predict. {@code ansatz fit} says so. */
    default int keptRows(M model) {
        return 0;
    }

    /** Returns the command that applies its models, without "ansatz". Other commands point the user to it. */
    default String command() {
        return "predict";
    }
}
