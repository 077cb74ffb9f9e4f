package dev.ansatz.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.spi.Method;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PluginTest {
    private static final String SOURCE = """
            import dev.ansatz.core.baseline.*;
            import dev.ansatz.core.data.*;
            import dev.ansatz.core.spi.*;
            import java.util.List;

            public class Nearest extends BasicMethod<LabeledData, Knn, KnnModel> {
                public Nearest() {
                    super("nearest", "From a plug-in", Input.LABELED, Knn.defaults(),
                            List.of(Option.integer("voters", "How many.", Knn::k, Knn::withK)),
                            new dev.ansatz.core.baseline.internal.KnnMethod().format());
                }

                public Report describe(KnnModel model, FeatureSpace space) {
                    return Report.titled("nearest").build();
                }
            }
            """;

    @Test
    void aJarInTheFolderAddsAMethodWithItsFlags(@TempDir Path folder) throws IOException {
        Path source = Files.writeString(folder.resolve("Nearest.java"), SOURCE);
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, source.toString()))
                .isZero();
        try (ZipOutputStream jar = new ZipOutputStream(Files.newOutputStream(folder.resolve("nearest.jar")))) {
            jar.putNextEntry(new ZipEntry("Nearest.class"));
            Files.copy(folder.resolve("Nearest.class"), jar);
            jar.putNextEntry(new ZipEntry("META-INF/services/" + Method.class.getName()));
            jar.write("Nearest".getBytes(UTF_8));
        }
        assertThat(Shell.ansatz("list --plugins {}", folder).ok()).contains("From a plug-in");
        assertThat(Shell.ansatz("fit nearest tecator --voters 2 --json --plugins {}", folder)
                        .json()
                        .child("options")
                        .text("k"))
                .isEqualTo("2");
        Shell.ansatz("fit nearest tecator").failed(2, "not a method");
    }
}
