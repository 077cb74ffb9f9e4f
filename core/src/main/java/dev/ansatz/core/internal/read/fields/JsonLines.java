package dev.ansatz.core.internal.read.fields;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.read.cells.Limits;
import dev.ansatz.core.internal.read.cells.UnusedOptions;
import dev.ansatz.core.internal.read.text.DecodedText;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.format.Heading;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.io.Content;
import dev.ansatz.core.toolkit.io.Source;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;

/**
 * Reads a JSON object for each row. A first pass finds the keys, since one may appear only on the last line. A live
 * stream has just the keys of its first line.
 */
public final class JsonLines implements FieldRows {
    private static final Pattern START = Pattern.compile("\\s*+(\\[\\s*+)?\\{\\s*+(\"[^\"]*+(\"\\s*+(:|$)|$)|\\})");

    /**
     * Matches leading comments or a Markdown fence. Detection looks past them, so that the error is about invalid JSON
     * and not about a CSV file's quotes.
     */
    private static final Pattern REMARKS = Pattern.compile("\\A(?:(?:#|//|```).*+\\R){1,20}+");

    private final Source source;
    private final Heading heading;
    private final JsonObjects objects;

    /** Tells whether a text starts with a JSON object, or a list of them. */
    public static boolean starts(String text) {
        return START.matcher(REMARKS.matcher(text).replaceFirst("")).lookingAt();
    }

    public JsonLines(Content content, ReadOptions options) throws IOException {
        String name = content.source().name();
        boolean live = options.get(ReadOptions.LIVE) && content.regularFile().isEmpty();
        IOSupplier<Source> passes = live ? content::source : Passes.over(content);
        Source first = live ? firstLine(content.source()) : passes.get();
        Field root = Field.root(name);
        JsonObjects survey = new JsonObjects(name, DecodedText.of(first, options), root, field -> {});

        findKeys(first, survey, root, options);

        List<String> notices = new ArrayList<>(UnusedOptions.notices(name, options, Set.of()));
        List<String> names = Field.numberColumns(name, root.columns(), notices);
        this.heading = new Heading(name, survey.inList() ? "row" : "line", names, true, false, notices);
        this.source = passes.get();
        Set<Field> late = new HashSet<>();
        this.objects = new JsonObjects(name, DecodedText.of(source, options), root, field -> {
            if (late.add(field)) {
                notices.add(name + ": " + Messages.quote(field.path()) + " is not in the first line, and is left out");
            }
        });
    }

    @Override
    public Heading heading() {
        return heading;
    }

    @Override
    public long next(FieldRow row) throws IOException {
        return objects.next(row);
    }

    @Override
    public double shareRead() {
        return source.shareRead();
    }

    private static void findKeys(Source source, JsonObjects survey, Field root, ReadOptions options)
            throws IOException {
        boolean whole = options.get(ReadOptions.WHOLE);
        FieldRow nothing = new FieldRow(0);
        long rows = 0;
        boolean spansLines = false;
        while (survey.next(nothing) > 0) {
            spansLines = rows == 0 && survey.spansLines();
            if (++rows % 1024 == 0 && whole) {
                // At least one in two fields is a column, unless objects hold single objects.
                Limits.requireRoom(source.name(), 4.0 * rows * root.treeSize(), source.shareRead() / 2);
            }
        }
        List<Field> columns = root.columns();
        if (columns.isEmpty()) {
            throw new DataException(source.name() + " has no keys; write each row as {\"name\": value, ...}");
        }
        if (rows == 1 && !survey.inList() && (spansLines || isDataFrame(columns, options))) {
            throw new DataException(source.name() + " is one JSON document and no table; write an object for each row"
                    + " on a line of its own, as pandas does with to_json(orient=\"records\", lines=True)");
        }
        if (whole) {
            Limits.requireRoom(source.name(), 8.0 * rows * columns.size(), 1);
        }
    }

    /** Tells whether the fields of one object are those of a whole table, in a layout of pandas' to_json. */
    private static boolean isDataFrame(List<Field> columns, ReadOptions options) {
        List<String> paths = columns.stream().map(Field::path).toList();
        if (paths.size() < 2 || options.get(ReadOptions.EXPECTED_NAMES).contains(paths.get(0))) {
            return false;
        }
        boolean splitOrTable = paths.stream().anyMatch(path -> path.startsWith("data[0]"))
                && Stream.of("columns[0]", "index[0]", "schema.fields[0].name").anyMatch(paths::contains);
        return splitOrTable
                || paths.stream().allMatch(path -> path.matches("(?s).*(\\.\\d+|\\[\\d+\\]\\..*)"))
                || paths.stream().allMatch(path -> path.matches("(?s)\\d+\\..*"))
                || isGrid(paths);
    }

    /** Tells whether there are only objects, several and all with the same keys, as under an index of names. */
    private static boolean isGrid(List<String> paths) {
        if (!paths.stream().allMatch(path -> path.contains("."))) {
            return false;
        }
        long outer = paths.stream()
                .map(path -> path.substring(0, path.indexOf('.')))
                .distinct()
                .count();
        long inner = paths.stream()
                .map(path -> path.substring(path.indexOf('.')))
                .distinct()
                .count();
        return Math.min(outer, inner) > 1 && Math.max(outer, inner) > 3 && outer * inner == paths.size();
    }

    /** Returns the first line of a stream whose others are yet to come, without consuming it. */
    private static Source firstLine(Source source) throws IOException {
        InputStream bytes = source.bytes();
        bytes.mark(Limits.LINE_CHARACTERS + 1);
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int next = bytes.read(); next >= 0 && next != '\n'; next = bytes.read()) {
            if (line.size() == Limits.LINE_CHARACTERS) {
                throw Limits.lineTooLong(source.name() + ", line 1");
            }
            line.write(next);
        }
        bytes.reset();
        return new Source(source.name(), new ByteArrayInputStream(line.toByteArray()), 0);
    }
}
