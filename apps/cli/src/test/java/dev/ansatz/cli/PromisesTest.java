package dev.ansatz.cli;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ansatz.core.spi.Plugins;
import dev.ansatz.core.testing.Promises;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

/** Nothing that a program may rely on disappears. */
class PromisesTest {
    private static final Path ROOT = Path.of("..", "..");
    private static final Path LISTS = ROOT.resolve("config/promises");
    private static final Pattern MODULE =
            Pattern.compile("<module>(?!bom|benchmarks|apps/spark|apps/service)(.*)</module>");

    /** A command for each layout of the JSON output. Each {} is the folder of the test. */
    private static final List<String> JSON_COMMANDS = List.of(
            "fit glvq tecator --max-iterations 1",
            "fit gmlvq breast-cancer-wisconsin --max-iterations 1 --calibrate -o {}/model.json",
            "show {}/model.json",
            "fit cvdd tecator",
            "fit kernel-rslvq tecator --max-iterations 1",
            "fit hmm {}/rows.csv --ignore y --max-iterations 1",
            "fit sparse-hmm {}/rows.csv --ignore y --max-iterations 20",
            "fit model-space tecator --input-scales 1 --horizons 1 --units 10",
            "evaluate knn tecator --tune k=1,3",
            "evaluate gmlvq breast-cancer-wisconsin --max-iterations 1 --calibrate --folds 2",
            "compare knn,lda tecator",
            "evaluate cvdd tecator --normal low",
            "evaluate ridge tecator --label fat --tune penalty=1,2",
            "evaluate hmm {}/rows.csv --ignore y --max-iterations 1 --pseudocount 1 --tune states=2,3",
            "align {}/rows.csv {}/rows.csv --restarts 1",
            "group tecator --updates 1",
            "group {}/links.csv --input affinity",
            "simulate --image coins --block 8",
            "simulate --example coincidence",
            "revenue fit {}/log.csv --observe 2d --horizon 20d --model ridge -o {}/value.json",
            "revenue evaluate {}/log.csv --observe 2d --horizon 20d --model ridge",
            "occupancy {}/robot.log -o {}/map.png");

    @Test
    void thePublicApiIsTheListedOne() throws Exception {
        List<Path> sources = MODULE.matcher(Files.readString(ROOT.resolve("pom.xml")))
                .results()
                .map(module -> ROOT.resolve(module.group(1)).resolve("src/main/java"))
                .toList();
        Promises.check(LISTS.resolve("api.txt"), Promises.api(sources));
    }

    @Test
    void theCommandsAndFlagsAreTheListedOnes() throws IOException {
        List<String> entries = new ArrayList<>();
        addFlags("ansatz", CommandTree.whole(), Set.of(), entries);
        Plugins.experiments().forEach(experiment -> entries.add("ansatz reproduce " + experiment.name()));
        Promises.check(LISTS.resolve("flags.txt"), entries);
    }

    @Test
    void theJsonKeysAreTheListedOnes(@TempDir Path folder) throws IOException {
        Files.write(
                folder.resolve("rows.csv"),
                IntStream.rangeClosed(0, 60)
                        .mapToObj(i -> i == 0 ? "x,y" : i / 5 % 3 + "," + i * i % 17)
                        .toList());
        Files.writeString(folder.resolve("links.csv"), "from,to\na,b\nb,c\n");
        Files.writeString(folder.resolve("robot.log"), "FLASER 5 2 2.8 2 2.8 2 0 0 0 0 0 0 1 host 1\n");
        Shell.ansatz("revenue simulate --users 300 -o {}", folder.resolve("log.csv"))
                .ok();
        List<String> entries = new ArrayList<>();
        for (String command : JSON_COMMANDS) {
            Object[] files = Stream.of(command.split(" "))
                    .filter(word -> word.startsWith("{}/"))
                    .map(word -> folder.resolve(word.substring("{}/".length())))
                    .toArray();
            String name = command.replaceFirst(" (tecator|breast|\\{|--).*", "");
            Shell.ansatz(command.replaceAll("\\{}\\S+", "{}") + " --json", files)
                    .json()
                    .entries()
                    .keySet()
                    .forEach(key -> entries.add(name + ": " + key));
        }
        Shell.ansatz("reproduce lvq-toy --quick --out {}", folder).ok();
        Pattern.compile("\"(\\w+)\":")
                .matcher(Files.readString(folder.resolve("results.json")))
                .results()
                .forEach(key -> entries.add("results.json: " + key.group(1)));
        Promises.check(LISTS.resolve("json-keys.txt"), entries);
    }

    @Test
    void aListRefusesALossAndAnUnlistedGain(@TempDir Path folder) throws IOException {
        assumeTrue(System.getProperty("promises.update") == null);
        Path list = Files.writeString(folder.resolve("list.txt"), "old\n");
        assertThatThrownBy(() -> Promises.check(list, List.of())).hasMessageContaining("gone");
        assertThatThrownBy(() -> Promises.check(list, List.of("old", "new"))).hasMessageContaining("promises.update");
    }

    /** A method lists only the flags that it adds to its command's. */
    private static void addFlags(String name, CommandLine command, Set<String> listedAbove, List<String> entries) {
        Set<String> flags = command.getCommandSpec().optionsMap().keySet();
        entries.add(name);
        flags.stream().filter(flag -> !listedAbove.contains(flag)).forEach(flag -> entries.add(name + " " + flag));
        command.getSubcommands().forEach((word, step) -> addFlags(name + " " + word, step, flags, entries));
    }
}
