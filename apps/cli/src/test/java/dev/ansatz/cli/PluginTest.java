package dev.ansatz.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.Method;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Plug-ins that use only the promised interfaces. The manual's own example, which uses the toolkit, runs in DocsIT. */
class PluginTest {
    private static final String SOURCE = """
            import dev.ansatz.core.Run;
            import dev.ansatz.core.data.*;
            import dev.ansatz.core.learn.*;
            import dev.ansatz.core.linalg.Matrix;
            import dev.ansatz.core.spi.*;
            import java.util.List;

            public class Flat extends BasicMethod<RegressionData, Flat.Fit, Flat.Level> {
                public record Level(List<String> featureNames, double value, FitReport report)
                        implements VectorRegressor {
                    public double[] predict(Matrix rows, Run run) {
                        return Matrix.of(rows.rows(), 1, (row, column) -> value).column(0);
                    }
                }

                public record Fit(double value) implements Trainer<RegressionData, Level> {
                    public Level fit(RegressionData data, Run run) {
                        return new Level(data.space().names(), value, new Flat().startReport(this));
                    }
                }

                public Flat() {
                    super("%s", "From a plug-in", Input.TARGETS, new Fit(0),
                            List.of(Option.real("%s", "Is 100%% sure.", Fit::value, (old, value) -> new Fit(value))),
                            ModelFormat.of("%s", 1, Level.class,
                                    model -> Fields.empty().with("x", model.featureNames()).with("y", model.value()),
                                    (fields, report) -> new Level(fields.names("x"), fields.number("y"), report)));
                }

                public Fields summary(Level model) {
                    return Fields.empty().with("shape", "flat").with("isFlat", true)
                            .with("slope", Double.NaN).with("terms", new int[] {1, 2});
                }

                public Report describe(Level model, FeatureSpace space) {
                    return Report.titled("flat").build();
                }
            }
            """;

    @TempDir
    Path folder;

    @Test
    void aJarInTheFolderAddsAMethodWithItsFlagsSummaryAndFiles() throws IOException {
        build("flat", "level", "test-flat");
        Path model = folder.resolve("flat.json");
        assertThat(Shell.ansatz("list --plugins {}", folder).ok()).contains("From a plug-in");
        assertThat(Shell.ansatz("fit flat tecator --label fat --level 2.5 -o {} --plugins {}", model, folder)
                        .ok())
                .containsIgnoringWhitespaces("shape flat", "is flat true", "terms 1, 2");
        assertThat(Shell.ansatz("fit flat tecator --label fat --json --plugins {}", folder)
                        .ok())
                .contains("\"slope\": null");
        assertThat(Shell.ansatz("predict {} tecator --plugins {}", model, folder)
                        .ok())
                .startsWith("prediction\n2.5\n");
        assertThat(Shell.ansatz("fit flat --help --plugins {}", folder).ok()).contains("Is 100% sure (default: 0).");
        Shell.ansatz("fit flat tecator").failed(2, "not a method");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ridge | level | test-flat | both provide the method 'ridge'
            flat  | label | test-flat | option 'label' has the name of a flag
            flat  | level | lvq       | the kind of model 'lvq', which is taken
            flat  | level | one-hot   | the kind of model 'one-hot', which is taken
            """)
    void aNameThatIsTakenIsRefused(String method, String option, String kind, String message) throws IOException {
        build(method, option, kind);
        Shell.ansatz("fit {} tecator --label fat -o {} --plugins {}", method, folder.resolve("m.json"), folder)
                .failed(1, message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"threshold", "folds"})
    void anOptionWithACommonWordForItsNameKeepsItsFlag(String option) throws IOException {
        build("flat", option, "test-flat");

        Fields fit = Shell.ansatz("fit flat tecator --label fat --" + option + " 2.5 --json --plugins {}", folder)
                .json();

        assertThat(fit.child("options").text(option)).isEqualTo("2.5");
    }

    private void build(String method, String option, String kind) throws IOException {
        Path source = Files.writeString(folder.resolve("Flat.java"), SOURCE.formatted(method, option, kind));
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, source.toString()))
                .isZero();
        try (ZipOutputStream jar = new ZipOutputStream(Files.newOutputStream(folder.resolve("flat.jar")))) {
            for (String name : List.of("Flat.class", "Flat$Fit.class", "Flat$Level.class")) {
                jar.putNextEntry(new ZipEntry(name));
                Files.copy(folder.resolve(name), jar);
            }
            jar.putNextEntry(new ZipEntry("META-INF/services/" + Method.class.getName()));
            jar.write("Flat".getBytes(UTF_8));
        }
    }
}
