package dev.ansatz.core.internal.read.fields;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import java.io.IOException;
import java.io.Reader;
import java.util.function.Consumer;

/** One pass over JSON objects that follow each other, or are the items of one list. */
final class JsonObjects {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .build();

    private final String source;
    private final JsonParser parser;
    private final Field root;
    private final Consumer<Field> withoutColumn;
    private boolean inList;
    private long count;
    private int line = 1;

    /** Starts a pass. The consumer gets each field that has a value and no column. */
    JsonObjects(String source, Reader text, Field root, Consumer<Field> withoutColumn) throws IOException {
        this.source = source;
        this.parser = FACTORY.createParser(text);
        this.root = root;
        this.withoutColumn = withoutColumn;
    }

    /** Reads an object, and returns its line, or its number if it is in a list, or 0 at the end. */
    long next(FieldRow row) throws IOException {
        boolean started = false;
        try {
            JsonToken token = parser.nextToken();
            if (count == 0 && token == JsonToken.START_ARRAY) {
                inList = true;
                token = parser.nextToken();
            }
            token = token == JsonToken.END_ARRAY ? parser.nextToken() : token;
            if (token == null) {
                return 0;
            }
            line = parser.currentTokenLocation().getLineNr();
            if (token != JsonToken.START_OBJECT) {
                throw error("holds something other than an object; write each row as {\"name\": value, ...}");
            }
            started = true;
            read(token, root, row, 0);
            count++;
            return inList ? count : line;
        } catch (JsonProcessingException malformed) {
            // A line that is cut short shows only on the next, so the object's own line is named.
            line = started && !inList ? line : parser.currentLocation().getLineNr();
            throw error("is not whole, valid JSON; correct or remove it");
        }
    }

    boolean inList() {
        return inList;
    }

    /** Tells whether the last object ended on a later line than it began. */
    boolean spansLines() {
        return parser.currentLocation().getLineNr() > line;
    }

    private void read(JsonToken token, Field field, FieldRow row, int depth) throws IOException {
        if (token.isStructStart() && depth >= Field.LEVELS) {
            throw error("is nested deeper than the limit of " + Field.LEVELS + " levels; flatten it");
        }
        if (token == JsonToken.START_OBJECT) {
            field.beginObject();
            for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                Field member = field.firstUse(key);
                if (member == null) {
                    throw error("has the key " + Messages.quote(key) + " twice; keep one");
                }
                read(parser.nextToken(), member, row, depth + 1);
            }
        } else if (token == JsonToken.START_ARRAY) {
            int index = 0;
            for (JsonToken item = parser.nextToken(); item != JsonToken.END_ARRAY; item = parser.nextToken()) {
                read(item, field.item(index++), row, depth + 1);
            }
        } else if (token != JsonToken.VALUE_NULL) {
            readValue(token, field, row);
        }
    }

    private void readValue(JsonToken token, Field field, FieldRow row) throws IOException {
        int column = field.fill();
        if (column == Field.NO_COLUMN) {
            withoutColumn.accept(field);
        } else if (token == JsonToken.VALUE_NUMBER_INT && parser.getTextLength() > 15) {
            row.set(column, parser.getDecimalValue());
        } else if (token.isNumeric()) {
            row.set(column, parser.getDoubleValue());
        } else {
            row.set(column, parser.getText());
        }
    }

    private DataException error(String problem) {
        return new DataException(source + ", line " + line + " " + problem);
    }
}
