package dev.ansatz.cli;

import dev.ansatz.core.ModelFileException;
import dev.ansatz.core.learn.Model;
import dev.ansatz.core.learn.VectorModel;
import dev.ansatz.core.model.Models;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.occupancy.CellClassifier;
import dev.ansatz.reservoir.FaultModel;
import dev.ansatz.revenue.RevenueModel;
import dev.ansatz.spiking.Network;
import java.nio.file.Path;

/** Loads model files for the commands that work on pipelines. */
final class ModelFile {
    private ModelFile() {}

    /** Tells the user that the file just saved holds this many of their rows, if it holds any. */
    static void noticeKeptRows(int count, Terminal terminal) {
        if (count > 0) {
            terminal.notice("the model file holds " + Messages.count(count, "training row")
                    + ", which this method needs to predict; share it only as you would share the data");
        }
    }

    /** Loads a pipeline, or makes one of a bare model that a Java program saved. */
    static Pipeline load(Path file) {
        Model model = Models.load(file, Model.class);
        if (model instanceof Pipeline pipeline) {
            return pipeline;
        }
        if (model instanceof VectorModel bare) {
            return Pipeline.of(bare);
        }
        if (model instanceof RevenueModel) {
            throw new ModelFileException(
                    file + " holds a model of lifetime value; apply it with: ansatz revenue predict");
        }
        if (model instanceof FaultModel) {
            throw new ModelFileException(file + " holds a model of a stream; apply it with: ansatz faults watch");
        }
        if (model instanceof CellClassifier) {
            throw new ModelFileException(
                    file + " holds a classifier of cells; apply it with: ansatz occupancy --model");
        }
        if (model instanceof Network) {
            throw new ModelFileException(file + " holds a spiking network; run it with: ansatz simulate --network");
        }
        throw new ModelFileException(file + " holds only a step of a pipeline; name the whole model's file");
    }
}
