package dev.ansatz.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.model.Models;
import dev.ansatz.core.model.Pipeline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchService;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What can go wrong while the jar writes. The model of k-NN holds all its rows, so it takes a while to save. */
@EnabledOnOs(OS.LINUX)
class SavingIT {
    private static final String JAR = "'" + Shell.JAVA + "' -XX:-UsePerfData -jar '" + Shell.JAR + "' ";

    private static final String OLD = "{\"kind\": \"pipeline\", \"format\": 1}";

    @TempDir
    Path folder;

    private Path models;
    private Path model;

    @BeforeEach
    void saveAnOldModel() throws IOException {
        models = Files.createDirectory(folder.resolve("models"));
        model = Files.writeString(models.resolve("model.json"), OLD);
    }

    @Test
    void aFullDiskLeavesTheOldModel() throws Exception {
        // A limit on the size of files fails a write halfway, as a full disk does.
        shell("ulimit -f 64; " + JAR + "fit knn spambase -o models/model.json").failed(1, "cannot write");

        assertThat(model).hasContent(OLD);
        assertThat(models.toFile().list()).hasSize(1);
    }

    @Test
    void anUnwritableFolderIsRefused() {
        // Not even root can make a file there.
        Shell.ansatz("fit lda tecator -o /proc/self/model.json").failed(1, "cannot write /proc/self/model.json");
    }

    @Test
    void aKillDuringSavingLeavesAWholeModel() throws Exception {
        try (WatchService watcher = models.getFileSystem().newWatchService()) {
            models.register(watcher, StandardWatchEventKinds.ENTRY_CREATE, StandardWatchEventKinds.ENTRY_MODIFY);
            Process fit = new ProcessBuilder("sh", "-c", "exec " + JAR + "fit knn spambase -o '" + model + "'").start();
            assertThat(watcher.poll(1, TimeUnit.MINUTES))
                    .as("the start of the writing")
                    .isNotNull();
            fit.destroyForcibly().waitFor();
        }

        // On a busy machine the kill may come only after the renaming.
        if (Files.size(model) != OLD.length()) {
            assertThat(Models.load(model, Pipeline.class).featureNames()).hasSize(57);
        } else {
            assertThat(model).hasContent(OLD);
        }
    }

    @Test
    void aClosedPipeEndsTheOutputQuietly() throws Exception {
        Shell.ansatz("fit lda spambase -o {}", model).ok();
        Shell.Outcome outcome = shell(JAR + "predict models/model.json spambase | head -n 1");

        assertThat(outcome.ok()).startsWith("prediction,").hasLineCount(1);
        assertThat(outcome.err()).isEmpty();
    }

    @Test
    void anOutputThatIsRedirectedToALogIsAppendedToIt() throws Exception {
        Shell.ansatz("fit lda tecator -o {}", model).ok();
        Path log = Files.writeString(folder.resolve("log"), "earlier\n");

        shell(JAR + "predict models/model.json tecator -o /dev/stdout >> log").ok();
        shell(JAR + "predict models/model.json tecator -o /dev/fd/3 3>> log").ok();
        shell(JAR + "predict models/model.json tecator -o log >> log").failed(1, "standard output");

        assertThat(Files.readAllLines(log)).startsWith("earlier").hasSize(1 + 2 * 216);
    }

    @Test
    void anOutputDoesNotReplaceTheFileOnStandardInput() throws Exception {
        Path rows = Files.writeString(folder.resolve("rows.csv"), "a,b\n1,x\n2,x\n5,y\n6,y\n");
        Shell.ansatz("fit lda {} -o {}", rows, model).ok();

        shell(JAR + "predict models/model.json - -o rows.csv < rows.csv").failed(1, "replace an input");

        assertThat(rows).hasContent("a,b\n1,x\n2,x\n5,y\n6,y\n");
    }

    @Test
    void aDefaultNameNeverReplacesAFile() throws Exception {
        Files.writeString(folder.resolve("robot.log"), "FLASER 5 2 2.8 2 2.8 2 0 0 0 0 0 0 1 host 1\n");
        Path yaml = Files.writeString(folder.resolve("map.yaml"), "mine");

        assertThat(shell(JAR + "occupancy robot.log").ok()).contains("map-2.png");

        assertThat(yaml).hasContent("mine");
        assertThat(folder.resolve("map-2.yaml")).content().contains("map-2.pgm");
    }

    private Shell.Outcome shell(String script) throws Exception {
        return Shell.process(folder, out -> {}, List.of("sh", "-c", script));
    }
}
