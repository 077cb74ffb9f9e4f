package dev.ansatz.core.toolkit.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.core.io.NumberOutput;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.IntFunction;

/** Writes {@link Fields} as JSON for people too: a key to a line, a row of a matrix to a line. */
public final class JsonWriter {
    private final Writer out;

    private JsonWriter(Writer out) {
        this.out = out;
    }

    /** Writes any value that {@link Fields#with} takes, and leaves the stream open. Infinities become strings. */
    public static void write(Object value, OutputStream stream) throws IOException {
        Writer out = new BufferedWriter(new OutputStreamWriter(stream, UTF_8));
        new JsonWriter(out).value(value, "\n");
        out.write('\n');
        out.flush();
    }

    private void value(Object value, String newLine) throws IOException {
        if (value instanceof Fields fields) {
            object(fields, newLine);
        } else if (value instanceof Matrix matrix) {
            list(Arrays.asList(matrix.toArray()), newLine);
        } else if (value instanceof double[] numbers) {
            line(numbers.length, i -> numbers[i]);
        } else if (value instanceof int[] numbers) {
            line(numbers.length, i -> numbers[i]);
        } else if (value instanceof List<?> items) {
            list(items, newLine);
        } else if (value instanceof OptionalDouble optional) {
            out.write(optional.isPresent() ? scalar(optional.getAsDouble()) : "null");
        } else {
            out.write(scalar(value));
        }
    }

    private void object(Fields fields, String newLine) throws IOException {
        String inner = newLine + "  ";
        String separator = "";
        out.write('{');
        for (Map.Entry<String, Object> entry : fields.entries().entrySet()) {
            out.write(separator + inner + scalar(entry.getKey()) + ": ");
            value(entry.getValue(), inner);
            separator = ",";
        }
        out.write(separator.isEmpty() ? "}" : newLine + "}");
    }

    private void list(List<?> items, String newLine) throws IOException {
        if (items.stream().allMatch(item -> item instanceof Number || item instanceof String)) {
            line(items.size(), items::get);
            return;
        }
        String inner = newLine + "  ";
        String separator = "[";
        for (Object item : items) {
            out.write(separator + inner);
            value(item, inner);
            separator = ",";
        }
        out.write(newLine + "]");
    }

    private void line(int count, IntFunction<Object> scalars) throws IOException {
        out.write('[');
        for (int i = 0; i < count; i++) {
            out.write((i == 0 ? "" : ", ") + scalar(scalars.apply(i)));
        }
        out.write(']');
    }

    private static String scalar(Object value) {
        if (value instanceof String text) {
            return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
        }
        if (value instanceof Double number && !number.isNaN()) {
            return number.isInfinite() ? "\"" + number + "\"" : NumberOutput.toString(number, true);
        }
        if (value instanceof Integer || value instanceof Long || value instanceof Boolean) {
            return value.toString();
        }
        throw new IllegalArgumentException(value + " cannot be written as JSON");
    }
}
