package dev.ansatz.core.model;

import dev.ansatz.core.learn.Model;
import dev.ansatz.core.learn.VectorClassifier;
import dev.ansatz.core.learn.VectorModel;
import dev.ansatz.core.learn.VectorTransformer;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Stores a pipeline as the list of its steps, each with a kind and format of its own. */
final class PipelineFormat {
    private PipelineFormat() {}

    static ModelFormat<Pipeline> using(ModelCodec codec) {
        return ModelFormat.of(
                "pipeline",
                2,
                Pipeline.class,
                pipeline -> write(pipeline, codec),
                (fields, report) -> read(fields, codec));
    }

    private static Fields write(Pipeline pipeline, ModelCodec codec) {
        Preprocessing before = pipeline.preprocessing();
        List<Model> steps = new ArrayList<>(List.of(before.columns()));
        steps.addAll(before.tableSteps());
        steps.addAll(before.transformers());
        steps.add(pipeline.model(Model.class));
        Fields fields = pipeline.provenance()
                .write()
                .with("notices", before.notices())
                .with("steps", steps.stream().map(codec::write).toList());
        return pipeline.decision()
                .map(decision -> fields.with("calibration", decision.write()))
                .orElse(fields);
    }

    private static Pipeline read(Fields fields, ModelCodec codec) {
        List<Model> steps = fields.children("steps").stream().map(codec::read).toList();
        if (steps.size() < 2
                || !(steps.get(0) instanceof ColumnSelection columns)
                || !(steps.get(steps.size() - 1) instanceof VectorModel model)) {
            throw new IllegalArgumentException("'steps' should start with the columns and end with a model");
        }
        List<TableStep> tableSteps = new ArrayList<>();
        List<VectorTransformer> transformers = new ArrayList<>();
        for (Model step : steps.subList(1, steps.size() - 1)) {
            if (step instanceof TableStep tableStep && transformers.isEmpty()) {
                tableSteps.add(tableStep);
            } else if (step instanceof VectorTransformer transformer) {
                transformers.add(transformer);
            } else {
                throw new IllegalArgumentException("'steps' are in an order that cannot work");
            }
        }
        return new Pipeline(
                new Preprocessing(columns, tableSteps, transformers, fields.texts("notices")),
                model,
                readDecision(fields, model),
                Provenance.read(fields));
    }

    private static Optional<Decision> readDecision(Fields fields, VectorModel model) {
        if (!fields.has("calibration")) {
            return Optional.empty();
        }
        if (!(model instanceof VectorClassifier classifier)) {
            throw new IllegalArgumentException("'calibration' should follow a classifier");
        }
        return Optional.of(Decision.read(fields.child("calibration"), classifier.classes()));
    }
}
