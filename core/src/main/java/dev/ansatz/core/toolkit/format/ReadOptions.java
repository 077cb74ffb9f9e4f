package dev.ansatz.core.toolkit.format;

import java.io.Serializable;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the user has said about a file. Whatever is null is found out from the file. Filled once, then only read. */
public final class ReadOptions implements Serializable {
    public @Nullable Boolean header;
    public @Nullable Character delimiter;
    public @Nullable Character decimal;
    public boolean transpose;
    public boolean unequalRows;

    /** Whether rows are awaited as they come, so that only the first few may be looked at beforehand. */
    public boolean live;

    public @Nullable String sheet;
    public List<String> variables = List.of();
    public List<String> textColumns = List.of();
    public List<String> expectedNames = List.of();

    /** Returns a copy with a delimiter, if it can be one. */
    public ReadOptions withDelimiter(char character) {
        if ("\"\r\n".indexOf(character) >= 0) {
            throw new IllegalArgumentException("the delimiter cannot be a quote or a line break");
        }
        return with(copy -> copy.delimiter = character);
    }

    /** Returns a copy with a decimal mark, if it can be one. */
    public ReadOptions withDecimal(char mark) {
        if (mark != '.' && mark != ',') {
            throw new IllegalArgumentException("the decimal mark must be '.' or ',', but is '" + mark + "'");
        }
        return with(copy -> copy.decimal = mark);
    }

    /** Returns a changed copy. */
    public ReadOptions with(Consumer<ReadOptions> change) {
        ReadOptions copy = new ReadOptions();
        copy.header = header;
        copy.delimiter = delimiter;
        copy.decimal = decimal;
        copy.transpose = transpose;
        copy.unequalRows = unequalRows;
        copy.live = live;
        copy.sheet = sheet;
        copy.variables = variables;
        copy.textColumns = textColumns;
        copy.expectedNames = expectedNames;
        change.accept(copy);
        return copy;
    }
}
