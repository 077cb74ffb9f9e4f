package dev.ansatz.cli;

import dev.ansatz.core.Run;
import dev.ansatz.core.internal.AtomicFile;
import dev.ansatz.core.internal.Words;
import dev.ansatz.core.internal.plugin.Plugins;
import dev.ansatz.core.internal.recipe.WrongCall;
import dev.ansatz.core.internal.text.ReportText;
import dev.ansatz.core.spi.Experiment;
import dev.ansatz.core.spi.Report;
import dev.ansatz.report.internal.Drawing;
import dev.ansatz.report.internal.HtmlPage;
import dev.ansatz.report.internal.ResultsJson;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine;

/** {@code ansatz reproduce}. */
@CommandLine.Command(description = "Rebuild the papers' tables and figures.")
final class ReproduceCommand extends Command {
    @CommandLine.Parameters(
            paramLabel = "NAME",
            description = "Experiments or modules from 'ansatz list' (default: all).")
    List<String> names = new ArrayList<>();

    @CommandLine.Option(names = "--quick", order = 0, description = "Use fewer runs and coarser sweeps.")
    boolean quick;

    @CommandLine.Option(
            names = "--out",
            paramLabel = "DIR",
            order = 1,
            description = "Where index.html and results.json go (default: results).")
    Path folder = Path.of("results");

    @Override
    void execute(Terminal terminal) {
        List<Experiment> experiments = chosen();
        Run run = runFor(terminal);
        try {
            Files.createDirectories(folder);
        } catch (IOException failure) {
            throw new UncheckedIOException("cannot make the folder " + folder + ": " + Words.reason(failure), failure);
        }
        Map<String, Report> reports = new LinkedHashMap<>();
        for (Experiment experiment : experiments) {
            Report report = experiment.run(quick ? Experiment.Effort.QUICK : Experiment.Effort.FULL, run);
            reports.put(experiment.name(), report);
            terminal.print(experiment.name() + ": " + ReportText.of(report));
        }
        AtomicFile.write(folder.resolve("results.json"), out -> ResultsJson.write(reports, out));
        boolean withFigures = Drawing.isPossible();
        if (!withFigures) {
            terminal.notice(Drawing.NO_FONTS);
        }
        AtomicFile.write(
                folder.resolve("index.html"),
                out -> HtmlPage.write("The papers' results beside ours", reports, withFigures, out));
        terminal.notice("wrote " + folder.resolve("index.html") + " and " + folder.resolve("results.json"));
    }

    private List<Experiment> chosen() {
        List<Experiment> all = Plugins.experiments();
        List<String> known = all.stream()
                .flatMap(experiment -> Stream.of(experiment.module(), experiment.name()))
                .distinct()
                .toList();
        for (String name : names) {
            if (!known.contains(name)) {
                throw new WrongCall(
                        Words.quote(name) + " is neither an experiment nor a module; " + Words.suggest(name, known));
            }
        }
        return all.stream()
                .filter(experiment ->
                        names.isEmpty() || names.contains(experiment.name()) || names.contains(experiment.module()))
                .toList();
    }
}
