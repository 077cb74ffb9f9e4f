package dev.ansatz.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.Tables;
import dev.ansatz.core.learn.Model;
import dev.ansatz.core.learn.Task;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.model.Models;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.spi.Plugins;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.plan.ConfiguredMethod;
import dev.ansatz.occupancy.CellClassifier;
import dev.ansatz.occupancy.Mapper;
import dev.ansatz.occupancy.Scan;
import dev.ansatz.reservoir.FaultModel;
import dev.ansatz.revenue.LogReader;
import dev.ansatz.revenue.RevenueModel;
import dev.ansatz.spiking.Network;
import dev.ansatz.spiking.Stdp;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Odd data for the commands that are no trainers of rows; other locales and many threads for all. */
class StressTest {
    private static final Path MODELS = Path.of("src", "test", "resources", "models");
    private static final int THREADS = 16;
    private static final LabeledData ROWS = Samples.blobs(48, 4, 3, 4, 1);

    /** Each writes the file OUT. */
    private static final List<String> COMMANDS = List.of(
            "align DATA DATA --label class -o OUT",
            "group DATA --label class -o OUT",
            "faults fit DATA --ignore class --window 10 -o OUT",
            "simulate --network " + MODELS.resolve("others/spiking-network.json") + " --duration 40 --stdp -o OUT",
            "revenue fit " + MODELS.resolve("others/revenue-log.csv") + " --observe 3d --horizon 10d --ages 3d -o OUT");

    @TempDir
    Path folder;

    static Stream<Arguments> oddData() {
        Map<String, LabeledData> cases = new TreeMap<>(Map.of(
                "tiny", changed(value -> value * 1e-150),
                "huge", changed(value -> value * 1e150),
                "shifted", changed(value -> value + 1e9),
                "repeated",
                        ROWS.selectRows(IntStream.range(0, ROWS.size())
                                .map(row -> row % 7)
                                .toArray()),
                "wide", Samples.blobs(12, 40, 3, 4, 2),
                "lonely",
                        LabeledData.of(
                                ROWS.features(),
                                IntStream.range(0, ROWS.size())
                                        .mapToObj(row -> row == 0 ? "a" : "b")
                                        .toList())));
        return COMMANDS.stream()
                .filter(command -> command.contains("DATA"))
                .flatMap(command ->
                        cases.entrySet().stream().map(odd -> Arguments.of(command, odd.getKey(), odd.getValue())));
    }

    @ParameterizedTest(name = "{0}: {1}")
    @MethodSource("oddData")
    void oddDataGivesAFiniteResultOrAClearError(String command, String name, LabeledData data) throws IOException {
        Path out = folder.resolve(name + ".out");
        Shell.Outcome outcome = run(command, file(command, data), out);

        if (outcome.status() == 0) {
            assertThat(Files.readString(out)).isNotEmpty().doesNotContain("NaN", "Infinity");
        } else {
            outcome.failed(1, "; ");
        }
    }

    @ParameterizedTest
    @CsvSource({"1e-150, 0", "1e140, 0", "1, 1e9"})
    void groupsAreFreeOfScaleAndShift(double factor, double shift) throws IOException {
        String command = COMMANDS.get(1);
        assertThat(written(command, file(command, changed(value -> factor * value + shift)), "moved"))
                .isEqualTo(written(command, file(command, ROWS), "plain"));
    }

    @ParameterizedTest
    @FieldSource("COMMANDS")
    void sixteenAtOnceGiveWhatOneGives(String command) throws IOException {
        Path data = file(command, ROWS);
        assertSameOnAllThreads(thread -> written(command, data, "out" + thread));
    }

    static Stream<Path> storedModels() throws IOException {
        try (Stream<Path> files = Files.walk(MODELS)) {
            return files.filter(file -> file.toString().endsWith(".json")).sorted().toList().stream();
        }
    }

    @ParameterizedTest
    @MethodSource("storedModels")
    void sixteenThreadsShareAModel(Path file) {
        Function<Model, Object> use = model -> useOf(model, file);
        Object alone = use.apply(Models.load(file, Model.class));
        // A fresh copy, so that the threads also race for whatever it prepares on its first use.
        Model shared = Models.load(file, Model.class);

        assertThat(Parallel.map(Run.defaults().withThreads(THREADS), 2 * THREADS, thread -> use.apply(shared)))
                .containsOnly(alone);
    }

    static Stream<String> everyCommand() {
        return Stream.concat(
                COMMANDS.stream(), Plugins.methods().keySet().stream().map(StressTest::quickFit));
    }

    @ParameterizedTest
    @MethodSource("everyCommand")
    void localeAndTimeZoneChangeNothing(String command) throws IOException {
        Path data = file(command, changed(Math::abs));
        Supplier<String> everything = () -> {
            String file = written(command, data, "out");
            return file.startsWith("{")
                    ? file + Shell.ansatz("show {}", folder.resolve("out")).ok()
                    : file;
        };
        String usual = everything.get();
        Locale locale = Locale.getDefault();
        TimeZone zone = TimeZone.getDefault();
        try {
            TimeZone.setDefault(TimeZone.getTimeZone("Pacific/Kiritimati"));
            for (String tag : List.of("de-DE", "tr-TR")) {
                Locale.setDefault(Locale.forLanguageTag(tag));
                assertThat(everything.get()).as(tag).isEqualTo(usual);
            }
        } finally {
            Locale.setDefault(locale);
            TimeZone.setDefault(zone);
        }
    }

    private static String quickFit(String method) {
        ConfiguredMethod<?, ?, ?> recipe = ConfiguredMethod.of(method);
        String label = recipe.method().task() == Task.REGRESSION
                ? " --ignore class"
                : recipe.input().needsLabel() ? " --label class" : " --ignore class";
        String limits = Stream.of("max-iterations 3", "sweeps 20", "epochs 2", "trees 5", "components 2")
                .filter(option -> recipe.optionNames().contains(option.split(" ")[0]))
                .map(option -> " --" + option)
                .collect(Collectors.joining());
        return "fit " + method + " DATA" + label + limits + " -o OUT";
    }

    private static Object useOf(Model model, Path file) {
        if (model instanceof RevenueModel revenue) {
            Path log = file.resolveSibling(
                    file.endsWith("revenue-format-2.json") ? "revenue-log-2.csv" : "revenue-log.csv");
            return texts(revenue.predict(LogReader.like(revenue).read(log)).byUser());
        }
        if (model instanceof Network network) {
            return texts(network.simulate().learn(Stdp.defaults()).run(40).toTable());
        }
        if (model instanceof FaultModel faults) {
            FaultModel.Monitor monitor = faults.newMonitor();
            return IntStream.range(0, 200)
                    .mapToObj(step -> monitor.observe(step % 7))
                    .toList();
        }
        if (model instanceof CellClassifier cells) {
            Mapper mapper = new Mapper(cells);
            IntStream.range(0, 30).forEach(scan -> mapper.add(Scan.of(0, 0, 0, 0.1, 1, 1 + scan % 2, 2)));
            return IntStream.range(0, 25)
                    .mapToObj(step -> mapper.classAt(step / 10.0, step / 100.0))
                    .toList();
        }
        Pipeline pipeline = (Pipeline) model;
        String name = file.getFileName().toString();
        String rows = !file.getParent().endsWith("others")
                ? "rows.csv"
                : name.startsWith("forecaster")
                        ? "stream.csv"
                        : name.contains("two-channels") ? "two-channels.csv" : "series.csv";
        return texts(pipeline.predict(pipeline.configure(Tables.reader()).read(file.resolveSibling(rows))));
    }

    private static List<List<String>> texts(Table table) {
        return table.columns().stream().map(Column::texts).toList();
    }

    private static void assertSameOnAllThreads(IntFunction<String> work) {
        String alone = work.apply(THREADS);
        assertThat(Parallel.map(Run.defaults().withThreads(THREADS), THREADS, work))
                .containsOnly(alone);
    }

    private String written(String command, Path data, String name) {
        run(command, data, folder.resolve(name)).ok();
        try {
            return Files.readString(folder.resolve(name));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static Shell.Outcome run(String command, Path data, Path out) {
        return Shell.ansatz(command.replace("DATA", data.toString()).replace("OUT", out.toString()));
    }

    private Path file(String command, LabeledData rows) throws IOException {
        // A stream needs some hundred steps to warm up.
        int size = command.startsWith("faults") ? 420 : rows.size();
        LabeledData data = rows.selectRows(
                IntStream.range(0, size).map(row -> row % rows.size()).toArray());
        Path file = Files.createTempFile(folder, "data", ".csv");
        Tables.write(Samples.table(data), file);
        return file;
    }

    private static LabeledData changed(DoubleUnaryOperator change) {
        return LabeledData.of(
                Matrix.of(
                        ROWS.size(),
                        4,
                        (row, j) -> change.applyAsDouble(ROWS.features().get(row, j))),
                ROWS.labels());
    }
}
