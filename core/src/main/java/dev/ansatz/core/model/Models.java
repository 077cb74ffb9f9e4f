package dev.ansatz.core.model;

import dev.ansatz.core.ModelFileException;
import dev.ansatz.core.learn.Model;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Release;
import dev.ansatz.core.toolkit.io.AtomicFile;
import dev.ansatz.core.toolkit.io.Source;
import dev.ansatz.core.toolkit.text.JsonReader;
import dev.ansatz.core.toolkit.text.JsonWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Saves and loads models as JSON. One model always gives the same bytes, and predicts the same after loading. */
public final class Models {
    private Models() {}

    /**
     * Saves a model, gzipped if the name ends in ".gz". If that fails, an existing file stays as it was.
     *
     * @throws UncheckedIOException if the file cannot be written
     */
    public static void save(Model model, Path file) {
        Fields fields = wholeFile(model);
        AtomicFile.write(file, out -> JsonWriter.write(fields, out));
    }

    /**
     * Writes a model to a stream, and leaves it open.
     *
     * @throws UncheckedIOException if the stream fails
     */
    public static void save(Model model, OutputStream out) {
        try {
            JsonWriter.write(wholeFile(model), out);
        } catch (IOException failure) {
            throw new UncheckedIOException("cannot write the model: " + Messages.reason(failure), failure);
        }
    }

    /**
     * Loads a model. What the command line saves is a {@link Pipeline}; {@code Model.class} accepts anything.
     *
     * @throws ModelFileException if the file is missing, damaged, too new, or holds another type
     */
    public static <M extends Model> M load(Path file, Class<M> type) {
        try (InputStream in = Files.newInputStream(file)) {
            return load(in, file.toString(), type);
        } catch (IOException failure) {
            throw unreadable(file.toString(), failure);
        }
    }

    /**
     * Reads a model from a stream, gzipped or not, and leaves it open.
     *
     * @throws ModelFileException if the content is damaged, too new, or of another type
     */
    public static <M extends Model> M load(InputStream in, Class<M> type) {
        return load(in, "the stream", type);
    }

    /** Returns a model as fields, for the format of another model that holds it. */
    public static Fields toFields(Model model) {
        return new ModelCodec().write(model);
    }

    /** Reads what {@link #toFields} gave. */
    public static Model fromFields(Fields fields) {
        return new ModelCodec().read(fields);
    }

    /** Returns a model's fields with the release that writes them, unless its kind has a key of that name. */
    private static Fields wholeFile(Model model) {
        Fields fields = new ModelCodec().write(model);
        return Fields.empty()
                .with("kind", fields.text("kind"))
                .with("format", fields.integer("format"))
                .with("version", Release.version())
                .withAll(fields);
    }

    private static <M extends Model> M load(InputStream in, String name, Class<M> type) {
        Model model;
        try {
            model = new ModelCodec().read(JsonReader.read(new Source(name, in, 0).bytes()));
        } catch (IOException failure) {
            throw unreadable(name, failure);
        } catch (ModelFileException unsupported) {
            throw new ModelFileException("cannot load " + name + ": " + unsupported.getMessage(), unsupported);
        } catch (IllegalArgumentException damaged) {
            throw new ModelFileException(
                    name + " is damaged or not a model file: " + damaged.getMessage()
                            + "; restore it, or fit the model again",
                    damaged);
        }
        if (!type.isInstance(model)) {
            String remedy = model instanceof Pipeline
                    ? "load it as Pipeline.class, whose model(type) gives the last step"
                    : "load it as that";
            throw new ModelFileException(name + " holds a " + model.getClass().getSimpleName() + ", not a "
                    + type.getSimpleName() + "; " + remedy);
        }
        return type.cast(model);
    }

    private static ModelFileException unreadable(String name, IOException failure) {
        return new ModelFileException("cannot read " + name + ": " + Messages.reason(failure), failure);
    }
}
