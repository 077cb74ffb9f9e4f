package dev.ansatz.core.model;

import dev.ansatz.core.ModelFileException;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.learn.Model;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.spi.ModelKind;
import dev.ansatz.core.spi.Plugins;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Require;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Converts models to fields and back. It adds the kind, the format number and the fit report to a model's own fields.
 */
final class ModelCodec {
    private final Map<String, ModelFormat<?>> formats = new TreeMap<>();

    ModelCodec() {
        Stream.of(
                        PipelineFormat.using(this),
                        ColumnSelection.FORMAT,
                        WildValues.FORMAT,
                        Imputer.FORMAT,
                        OneHot.FORMAT,
                        Scaler.FORMAT,
                        TfIdf.FORMAT)
                .forEach(format -> formats.put(format.kind(), format));
        for (ModelKind<?> kind : Plugins.modelKinds()) {
            ModelFormat<?> taken = formats.putIfAbsent(kind.format().kind(), kind.format());
            if (taken != null && !taken.type().equals(kind.format().type())) {
                throw new ServiceConfigurationError(kind.getClass().getName() + " provides the kind of model "
                        + Messages.quote(taken.kind()) + ", which is taken; rename it, or remove its jar");
            }
        }
    }

    Fields write(Model model) {
        ModelFormat<?> format = formats.values().stream()
                .filter(candidate -> candidate.type().isInstance(model))
                .findFirst()
                .orElseThrow(() -> new ModelFileException("no method on the class path can store a "
                        + model.getClass().getName() + "; list its Method in META-INF/services"));
        return write(format, model);
    }

    Model read(Fields fields) {
        String kind = fields.text("kind");
        ModelFormat<?> format = formats.get(kind);
        if (format == null) {
            throw new ModelFileException("the kind " + Messages.quote(kind)
                    + " is unknown here; add the module or plug-in that made it, or use a newer Ansatz");
        }
        int version = Require.atLeast("'format'", 1, fields.integer("format"));
        if (version > format.version()) {
            throw new ModelFileException("its " + Messages.quote(kind) + " has format " + version
                    + ", and this Ansatz reads up to format " + format.version() + "; use a newer Ansatz");
        }
        return format.read(fields, fields.has("report") ? readReport(fields.child("report")) : FitReport.notFitted());
    }

    private static <M extends Model> Fields write(ModelFormat<M> format, Model model) {
        Fields fields = Fields.empty().with("kind", format.kind()).with("format", format.version());
        // A pipeline's report is made from its last step's, which is stored there.
        if (model.report().stop() != FitReport.Stop.NOT_FITTED && !(model instanceof Pipeline)) {
            fields = fields.with("report", writeReport(model.report()));
        }
        Fields own = format.write(format.type().cast(model));
        if (Stream.of("kind", "format", "report").anyMatch(own::has)) {
            throw new ModelFileException("the kind " + Messages.quote(format.kind())
                    + " has a key called 'kind', 'format' or 'report', which the file needs itself; rename it");
        }
        return fields.withAll(own);
    }

    private static Fields writeReport(FitReport report) {
        return Fields.empty()
                .with("method", report.method())
                .with("options", Fields.of(report.options()))
                .with("stop", EnumNames.of(report.stop()))
                .with("objective", report.objective())
                .with("history", report.history())
                .with("notices", report.notices());
    }

    private static FitReport readReport(Fields fields) {
        Fields stored = fields.child("options");
        Map<String, String> options = new LinkedHashMap<>();
        stored.entries().keySet().forEach(name -> options.put(name, stored.text(name)));
        FitReport report = FitReport.of(fields.text("method"), options)
                .withIterations(fields.numbers("history"), EnumNames.parse(FitReport.Stop.class, fields.text("stop")))
                .withNotices(fields.texts("notices"));
        return fields.has("objective") ? report.withObjective(fields.number("objective")) : report;
    }
}
