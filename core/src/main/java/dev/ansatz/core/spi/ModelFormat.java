package dev.ansatz.core.spi;

import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.learn.Model;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * How one kind of model is stored. The fit report is stored separately, so a format need not write it.
 *
 * @param <M> the model
 */
public interface ModelFormat<M extends Model> {
    /** Returns the name under {@code "kind"} in the file. It can never change. */
    String kind();

    /** Returns the number under {@code "format"} that is written. Files with a higher one are refused. */
    int version();

    /** Returns the class of the models. */
    Class<M> type();

    /** Returns what the model has learned. */
    Fields write(M model);

    /**
     * Rebuilds a model from the fields of this or any earlier version, which is under {@code "format"}.
     *
     * @throws IllegalArgumentException if the fields do not fit together
     */
    M read(Fields fields, FitReport report);

    /** Returns a format made of its parts. */
    static <M extends Model> ModelFormat<M> of(
            String kind,
            int version,
            Class<M> type,
            Function<M, Fields> writer,
            BiFunction<Fields, FitReport, M> reader) {
        return new ModelFormat<>() {
            @Override
            public String kind() {
                return kind;
            }

            @Override
            public int version() {
                return version;
            }

            @Override
            public Class<M> type() {
                return type;
            }

            @Override
            public Fields write(M model) {
                return writer.apply(model);
            }

            @Override
            public M read(Fields fields, FitReport report) {
                return reader.apply(fields, report);
            }
        };
    }
}
