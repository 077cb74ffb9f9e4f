package dev.ansatz.report;

import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.spi.Result;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.text.JsonWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Writes every measured figure of some reports as one JSON array. */
public final class ResultsJson {
    private ResultsJson() {}

    /** Writes the reports' results under their experiments' names, and leaves the stream open. */
    public static void write(Map<String, Report> reports, OutputStream out) throws IOException {
        List<Fields> rows = new ArrayList<>();
        reports.forEach((experiment, report) -> report.results().forEach(result -> rows.add(row(experiment, result))));
        JsonWriter.write(rows, out);
    }

    private static Fields row(String experiment, Result result) {
        return Fields.empty()
                .with("experiment", experiment)
                .with("id", result.id())
                .with("metric", result.metric())
                .with("paper", result.paper())
                .with("value", result.value())
                .with("sd", result.sd())
                .with("runs", result.runs())
                .with("data", EnumNames.of(result.data()))
                .with("note", result.note());
    }
}
