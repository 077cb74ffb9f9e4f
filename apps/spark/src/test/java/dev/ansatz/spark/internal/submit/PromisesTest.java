package dev.ansatz.spark.internal.submit;

import dev.ansatz.cli.shell.Dispatcher;
import dev.ansatz.core.testing.Promises;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

/** Nothing that a Spark job may rely on disappears. */
class PromisesTest {
    @Test
    void thePublicApiAndTheFlagsAreTheListedOnes() throws Exception {
        List<String> entries = new ArrayList<>(Promises.api(List.of(Path.of("src/main/java"))));
        addFlags("ansatz-spark.jar", Submit.Jobs.class, entries);
        Promises.check(Path.of("../../config/promises/spark.txt"), entries);
    }

    private static void addFlags(String name, Class<?> type, List<String> entries) {
        CommandLine line = new CommandLine(type);
        if (line.getCommand() instanceof Dispatcher.DynamicFlags command) {
            command.addFlags(line.getCommandSpec(), List.of());
        }
        if (line.getCommand() instanceof Dispatcher.Parent parent) {
            parent.commands().forEach(command -> addFlags(name + " " + command.getKey(), command.getValue(), entries));
        } else {
            line.getCommandSpec().optionsMap().keySet().forEach(flag -> entries.add(name + " " + flag));
        }
    }
}
