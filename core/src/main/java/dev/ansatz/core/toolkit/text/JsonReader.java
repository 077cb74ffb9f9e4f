package dev.ansatz.core.toolkit.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Memory;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;

/** Reads JSON into {@link Fields}. Every number becomes a double, and a list of numbers an array. */
public final class JsonReader {
    private static final int DEEPEST = 64;
    private static final int BYTES_PER_NUMBER = 24;
    private static final int BYTES_PER_OBJECT = 160;
    private static final int BYTES_BETWEEN_CHECKS = 1 << 20;

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(DEEPEST).build())
            .build();

    private final JsonParser parser;
    private long bytes;
    private long checkedBytes;

    private JsonReader(JsonParser parser) {
        this.parser = parser;
    }

    /**
     * Reads a stream that holds one object, and leaves it open.
     *
     * @throws IllegalArgumentException with the line if it holds anything else
     */
    public static Fields read(InputStream in) throws IOException {
        try (JsonParser parser = FACTORY.createParser(in)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw new JsonParseException(parser, "no object");
            }
            Fields fields = new JsonReader(parser).object();
            if (parser.nextToken() != null) {
                throw new JsonParseException(parser, "more than one value");
            }
            return fields;
        } catch (StreamConstraintsException tooLarge) {
            throw new IllegalArgumentException(
                    "it is nested deeper than " + DEEPEST + " levels, or a value is too long", tooLarge);
        } catch (JsonProcessingException malformed) {
            int line = malformed.getLocation() == null
                    ? 1
                    : malformed.getLocation().getLineNr();
            throw new IllegalArgumentException("it is not one whole JSON object (line " + line + ")", malformed);
        }
    }

    private Object value() throws IOException {
        account(BYTES_PER_OBJECT + 2L * parser.getTextLength());
        return switch (parser.currentToken()) {
            case START_OBJECT -> object();
            case START_ARRAY -> array();
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> parser.getDoubleValue();
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            case VALUE_NULL -> OptionalDouble.empty();
            default -> parser.getText();
        };
    }

    private Fields object() throws IOException {
        Map<String, Object> entries = new LinkedHashMap<>();
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            account(2L * key.length());
            parser.nextToken();
            entries.put(key, value());
        }
        return Fields.of(entries);
    }

    private Object array() throws IOException {
        DoubleStream.Builder leading = DoubleStream.builder();
        while (parser.nextToken().isNumeric()) {
            account(BYTES_PER_NUMBER);
            leading.add(parser.getDoubleValue());
        }
        double[] numbers = leading.build().toArray();
        if (numbers.length > 0 && parser.currentToken() == JsonToken.END_ARRAY) {
            return numbers;
        }
        List<Object> items = new ArrayList<>(Arrays.stream(numbers).boxed().toList());
        for (; parser.currentToken() != JsonToken.END_ARRAY; parser.nextToken()) {
            items.add(value());
        }
        return items;
    }

    private void account(long more) {
        bytes += more;
        if (bytes - checkedBytes > BYTES_BETWEEN_CHECKS) {
            checkedBytes = bytes;
            Memory.require("the part read so far", (double) bytes);
        }
    }
}
