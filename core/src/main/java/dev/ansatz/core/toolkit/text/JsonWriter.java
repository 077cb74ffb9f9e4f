package dev.ansatz.core.toolkit.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/** Writes {@link Fields} as JSON that people can read too: a key to a line, and a row of a matrix to a line. */
public final class JsonWriter {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
            .build();
    private static final Separators SEPARATORS = new Separators()
            .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
            .withObjectEmptySeparator("")
            .withArrayEmptySeparator("");
    private static final DefaultIndenter NEW_LINE = new DefaultIndenter("  ", "\n");
    private static final DefaultPrettyPrinter INDENTED =
            new DefaultPrettyPrinter(SEPARATORS).withObjectIndenter(NEW_LINE).withArrayIndenter(NEW_LINE);
    private static final DefaultPrettyPrinter ONE_LINE = new DefaultPrettyPrinter(
                    SEPARATORS.withArrayValueSpacing(Separators.Spacing.AFTER))
            .withArrayIndenter(DefaultPrettyPrinter.NopIndenter.instance);

    private JsonWriter() {}

    /** Writes any value that {@link Fields#with} takes, and leaves the stream open. Infinities become strings. */
    public static void write(Object value, OutputStream stream) throws IOException {
        try (JsonGenerator json = FACTORY.createGenerator(new OutputStreamWriter(stream, UTF_8))) {
            write(value, json.setPrettyPrinter(INDENTED.createInstance()));
            json.writeRaw('\n');
        }
    }

    private static void write(Object value, JsonGenerator json) throws IOException {
        if (value instanceof Fields fields) {
            json.writeStartObject();
            for (Map.Entry<String, Object> entry : fields.entries().entrySet()) {
                json.writeFieldName(entry.getKey());
                write(entry.getValue(), json);
            }
            json.writeEndObject();
        } else if (value instanceof Matrix matrix) {
            write(List.of(matrix.toArray()), json);
        } else if (value instanceof double[] numbers) {
            json.writeRawValue(line(Arrays.stream(numbers).boxed().toList()));
        } else if (value instanceof int[] numbers) {
            json.writeRawValue(line(Arrays.stream(numbers).boxed().toList()));
        } else if (value instanceof List<?> items) {
            if (items.stream().allMatch(item -> item instanceof Number || item instanceof String)) {
                json.writeRawValue(line(items));
            } else {
                array(items, json);
            }
        } else if (value instanceof OptionalDouble optional) {
            json.writeObject(optional.isPresent() ? notNaN(optional.getAsDouble()) : null);
        } else {
            json.writeObject(notNaN(value));
        }
    }

    private static String line(List<?> items) throws IOException {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = FACTORY.createGenerator(text)) {
            array(items, json.setPrettyPrinter(ONE_LINE.createInstance()));
        }
        return text.toString();
    }

    private static void array(List<?> items, JsonGenerator json) throws IOException {
        json.writeStartArray();
        for (Object item : items) {
            write(item, json);
        }
        json.writeEndArray();
    }

    private static Object notNaN(Object value) {
        if (value.equals(Double.NaN)) {
            throw new IllegalArgumentException("NaN cannot be written as JSON");
        }
        return value;
    }
}
