package dev.ansatz.cli.shell;

import dev.ansatz.core.ModelFileException;
import dev.ansatz.core.learn.Model;
import dev.ansatz.core.learn.VectorModel;
import dev.ansatz.core.model.Models;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.spi.ModelKind;
import dev.ansatz.core.spi.Plugins;
import dev.ansatz.core.toolkit.Messages;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Saves and loads the model file that a command names. */
public final class ModelFile {
    private ModelFile() {}

    /** Saves a model if a file is named, and tells the user if it is not, or if the file holds training rows. */
    public static void save(Model model, @Nullable Path file, Terminal terminal) {
        if (file == null) {
            terminal.notice("the model is not saved; name a file with -o");
            return;
        }
        Models.save(model, file);
        noticeKeptRows(model, terminal::notice);
    }

    /** Tells the user if a saved model holds training rows. */
    public static void noticeKeptRows(Model model, Consumer<String> notices) {
        Model last = model instanceof Pipeline pipeline ? pipeline.model(Model.class) : model;
        int count = Plugins.kindOf(last).map(kind -> keptRows(kind, last)).orElse(0);
        if (count > 0) {
            notices.accept("the model file holds " + Messages.count(count, "training row")
                    + ", which this method needs to predict; share it only as you would share the data");
        }
    }

    /** Loads a pipeline, or makes one of a bare model that a Java program saved. */
    public static Pipeline load(Path file) {
        Model model = Models.load(file, Model.class);
        if (model instanceof Pipeline pipeline) {
            return pipeline;
        }
        if (model instanceof VectorModel bare) {
            return Pipeline.of(bare);
        }
        throw new ModelFileException(Plugins.kindOf(model)
                .map(kind -> file + " holds a model of the kind "
                        + Messages.quote(kind.format().kind()) + "; apply it with: ansatz " + kind.command())
                .orElse(file + " holds only a step of a pipeline; name the whole model's file"));
    }

    private static <M extends Model> int keptRows(ModelKind<M> kind, Model model) {
        return kind.keptRows(kind.format().type().cast(model));
    }
}
