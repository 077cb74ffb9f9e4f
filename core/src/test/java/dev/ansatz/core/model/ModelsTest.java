package dev.ansatz.core.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ansatz.core.ModelFileException;
import dev.ansatz.core.baseline.Lda;
import dev.ansatz.core.baseline.LdaModel;
import dev.ansatz.core.learn.Model;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.core.toolkit.text.JsonReader;
import dev.ansatz.core.toolkit.text.JsonWriter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ModelsTest {
    private static final Pipeline MODEL =
            PipelineTrainer.of(Lda.defaults()).fit(Samples.table(Samples.blobs(30, 2, 2, 3, 1)));
    private static final String FILE = Samples.saved(MODEL);

    @TempDir
    Path folder;

    @Test
    void gzipsByName() throws IOException {
        Path file = folder.resolve("model.json.gz");
        Models.save(MODEL, file);
        try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
            assertThat(in).hasContent(FILE);
        }
        assertThat(Samples.saved(Models.load(file, Pipeline.class))).isEqualTo(FILE);
    }

    @Test
    void refusesANewerFormatByItsNumber() {
        String newer = FILE.replaceFirst("(\"standard-scaler\",\\s+\"format\": )1", "$17");
        assertThatThrownBy(() -> Samples.loaded(newer, Pipeline.class))
                .isInstanceOf(ModelFileException.class)
                .hasMessageContainingAll("'standard-scaler' has format 7", "newer Ansatz");
    }

    static Stream<Arguments> damage() {
        return Stream.of(
                Arguments.of("", "not one whole JSON object"),
                Arguments.of("a,b\n1,2", "not one whole JSON object"),
                Arguments.of(FILE.substring(0, FILE.length() / 2), "not one whole JSON object"),
                Arguments.of(FILE + FILE, "not one whole JSON object"),
                Arguments.of("{}", "'kind' is missing"),
                Arguments.of(FILE.replace("\"kind\": \"lda\"", "\"kind\": \"java.lang.Runtime\""), "is unknown here"),
                Arguments.of(
                        FILE.replaceFirst("\"means\": \\[", "\"means\": [1, "), "'means' should be 2 finite numbers"),
                Arguments.of(FILE.replaceFirst("\"scales\": \\[", "\"scales\": [-"), "'scales'"),
                Arguments.of(
                        FILE.replaceFirst("\"features\": \\[\"x1\"", "\"features\": [\"y\""), "expects the features"),
                Arguments.of("{\"a\":" + "[".repeat(1_000_000), "nested deeper"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("damage")
    void saysWhatIsDamaged(String file, String message) {
        assertThatThrownBy(() -> Samples.loaded(file, Pipeline.class))
                .isInstanceOf(ModelFileException.class)
                .hasMessageContaining(message);
    }

    @Test
    void saysWhatAFileHoldsInstead() {
        assertThatThrownBy(() -> Samples.loaded(FILE, LdaModel.class))
                .hasMessageContaining("load it as Pipeline.class");
        assertThatThrownBy(() -> Models.load(folder.resolve("none.json"), Model.class))
                .isInstanceOf(ModelFileException.class)
                .hasMessageContaining("no such file");
    }

    @Test
    void infinitiesAreStrings() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        JsonWriter.write(Fields.empty().with("v", new double[] {1, Double.NEGATIVE_INFINITY}), out);
        assertThat(out.toString(UTF_8)).contains("[1.0, \"-Infinity\"]");
        assertThat(JsonReader.read(new ByteArrayInputStream(out.toByteArray())).numbers("v"))
                .containsExactly(1, Double.NEGATIVE_INFINITY);
    }
}
