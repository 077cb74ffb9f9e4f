package dev.ansatz.spark.internal.submit;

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
        Submit.JOBS.forEach((name, job) -> new CommandLine(job.get())
                .getCommandSpec()
                .optionsMap()
                .keySet()
                .forEach(flag -> entries.add("ansatz-spark.jar " + name + " " + flag)));
        Promises.check(Path.of("../../config/promises/spark.txt"), entries);
    }
}
