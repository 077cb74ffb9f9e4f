package dev.ansatz.core.internal.read;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.read.binary.Idx;
import dev.ansatz.core.internal.read.binary.MatlabFile;
import dev.ansatz.core.internal.read.binary.Npy;
import dev.ansatz.core.internal.read.binary.Npz;
import dev.ansatz.core.internal.read.cells.CellRows;
import dev.ansatz.core.internal.read.cells.MarkedValues;
import dev.ansatz.core.internal.read.cells.RowBatch;
import dev.ansatz.core.internal.read.cells.RowBatches;
import dev.ansatz.core.internal.read.cells.UnusedOptions;
import dev.ansatz.core.internal.read.dialect.CellTable;
import dev.ansatz.core.internal.read.dialect.Delimiters;
import dev.ansatz.core.internal.read.dialect.PlainStart;
import dev.ansatz.core.internal.read.fields.FieldTable;
import dev.ansatz.core.internal.read.fields.JsonLines;
import dev.ansatz.core.internal.read.fields.TimeSeriesFile;
import dev.ansatz.core.internal.read.parquet.ParquetFile;
import dev.ansatz.core.internal.read.sheet.Workbook;
import dev.ansatz.core.internal.read.text.Arff;
import dev.ansatz.core.internal.read.text.ArffHeader;
import dev.ansatz.core.internal.read.text.DecodedText;
import dev.ansatz.core.internal.read.text.DelimitedRows;
import dev.ansatz.core.internal.read.text.Libsvm;
import dev.ansatz.core.internal.read.text.TextLines;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.io.Content;
import dev.ansatz.core.toolkit.io.Source;
import dev.ansatz.core.toolkit.options.Setting;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.SequenceReader;

/** Detects a file's format from its content, not its name, and opens the reader for it. */
public final class Formats {
    private static final int SAMPLE_CHARACTERS = 1 << 16;
    private static final int SAMPLE_LINES = 12;
    private static final int LONGEST_SAMPLE = 1 << 20;

    private static final String EMPTY_ROW =
            " has no values and is passed over, as are any later such rows; write NA in a row that should count";

    private static final Pattern BYTE_ORDER_MARK = Pattern.compile("^(\u00ef\u00bb\u00bf|\u00ff\u00fe|\u00fe\u00ff)");

    private Formats() {}

    /** Starts to read a table. */
    public static RowBatches open(Content content, ReadOptions options) throws IOException {
        Source source = content.source();
        if (PlainStart.isOf(source, options)) {
            return openPlain(source, options);
        }
        // A live stream must not be waited on for more than its first bytes.
        String start = new String(
                source.peek(options.get(ReadOptions.LIVE) ? 16 : SAMPLE_CHARACTERS), StandardCharsets.ISO_8859_1);
        if (start.startsWith("PAR1") && start.chars().limit(16).anyMatch(sign -> sign == 0 || sign == 0x15)) {
            return withLibrary(
                    source,
                    "blue.strategic.parquet:parquet-floor",
                    () -> new FieldTable(ParquetFile.open(content, options), options));
        }
        if (Npz.starts(start)) {
            return typed(Npz.open(source, options), options, Set.of(ReadOptions.VARIABLES));
        }
        // JSON and .ts start with ASCII. Dropping the byte-order mark and zero bytes reveals that in UTF-16 too.
        String text = BYTE_ORDER_MARK.matcher(start).replaceFirst("");
        text = text.length() < start.length() ? text.replace("\0", "") : text;
        if (options.find(ReadOptions.DELIMITER).isEmpty() && JsonLines.starts(text)) {
            return new FieldTable(new JsonLines(content, options), options);
        }
        return TimeSeriesFile.starts(text)
                ? new FieldTable(new TimeSeriesFile(content, options), options)
                : openStream(source, options);
    }

    /** Opens the formats that are read from start to end, once. */
    private static RowBatches openStream(Source source, ReadOptions options) throws IOException {
        String start = new String(source.peek(16), StandardCharsets.ISO_8859_1);
        if (start.startsWith(Npy.MAGIC)) {
            return typed(Npy.open(source, options), options, Set.of());
        }
        if (Idx.hasMagic(start)) {
            return typed(Idx.open(source, options), options, Set.of());
        }
        if (start.startsWith("MATLAB 5.0 MAT")) {
            return withLibrary(
                    source,
                    "us.hebi.matlab.mat:mfl-core",
                    () -> typed(MatlabFile.open(source, options), options, Set.of(ReadOptions.VARIABLES)));
        }
        if (start.startsWith("PK\u0003\u0004")) {
            return withLibrary(
                    source,
                    "org.apache.commons:commons-compress with com.fasterxml:aalto-xml",
                    () -> Workbook.open(source, options));
        }
        // A live stream must not be waited on for more bytes than have been seen.
        UnreadableKind.refuse(
                source.name(),
                source.peek(options.get(ReadOptions.LIVE) ? start.length() : UnreadableKind.TELLING_BYTES));
        return openText(source, options);
    }

    private static RowBatches openText(Source source, ReadOptions options) throws IOException {
        BufferedReader text = new BufferedReader(
                afterSkippedLines(DecodedText.of(source, options), options.get(ReadOptions.SKIP)), SAMPLE_CHARACTERS);
        // A live stream must not be waited on for more than its first lines.
        String sample = sample(text, options.get(ReadOptions.LIVE) ? 0 : SAMPLE_CHARACTERS);
        boolean arff = ArffHeader.starts(sample);
        if (arff || (options.find(ReadOptions.DELIMITER).isEmpty() && Libsvm.starts(sample))) {
            if (options.get(ReadOptions.TRANSPOSE)) {
                throw new DataException(source.name() + " says itself what its rows are; leave out option `transpose`");
            }
            TextLines lines = new TextLines(source.name(), text);
            return typed(
                    arff ? new Arff(source, lines) : new Libsvm(source, lines, options),
                    options,
                    Set.of(ReadOptions.SKIP));
        }
        char delimiter = options.find(ReadOptions.DELIMITER).isPresent()
                ? options.get(ReadOptions.DELIMITER)
                : Delimiters.guess(source.name(), sample, options);
        List<String> notices = new ArrayList<>(UnusedOptions.notices(source.name(), options, Set.of(ReadOptions.SKIP)));
        CellRows lines = new DelimitedRows(
                source.name(),
                text,
                delimiter,
                Delimiters.hasSpacesAroundQuotes(sample, delimiter),
                sample.indexOf(delimiter) < 0,
                place -> notices.add(place + EMPTY_ROW));
        return CellTable.open(source, lines, "line", delimiter, options, notices);
    }

    private static RowBatches openPlain(Source source, ReadOptions options) throws IOException {
        List<String> notices = new ArrayList<>(UnusedOptions.notices(source.name(), options, Set.of(ReadOptions.SKIP)));
        // If exactly one column is expected, a line of just two quotes is a missing value.
        CellRows lines = new DelimitedRows(
                source.name(),
                DecodedText.of(source, options),
                ',',
                false,
                options.get(ReadOptions.EXPECTED_NAMES).size() == 1,
                place -> notices.add(place + EMPTY_ROW));
        return CellTable.openPlain(source, lines, options, notices);
    }

    /** Finishes the batches of a format that types its own values: applies the markers, and names unused options. */
    private static RowBatches typed(RowBatches batches, ReadOptions options, Set<Setting<?>> used) {
        Optional<MarkedValues> markers =
                options.find(ReadOptions.MISSING_MARKERS).map(MarkedValues::new);
        return mostCells -> {
            RowBatch batch = batches.next(mostCells);
            if (batch == null) {
                return null;
            }
            List<String> notices = new ArrayList<>(batch.heading().notices());
            notices.addAll(UnusedOptions.notices(batch.heading().source(), options, used));
            RowBatch noted = new RowBatch(batch.heading().withNotices(notices), batch.columns(), batch.lines());
            return markers.map(given -> given.asMissing(noted)).orElse(noted);
        };
    }

    /** Returns the text with its first lines emptied, so that the others keep their numbers. */
    private static Reader afterSkippedLines(Reader text, int count) throws IOException {
        if (count == 0) {
            return text;
        }
        BufferedReader lines = new BufferedReader(text);
        int skipped = 0;
        while (skipped < count && lines.readLine() != null) {
            skipped++;
        }
        return new SequenceReader(new StringReader("\n".repeat(skipped)), lines);
    }

    /** Peeks at the first whole lines: a dozen and the wanted length at least, up to about a million characters. */
    private static String sample(BufferedReader text, int wantedLength) throws IOException {
        text.mark(LONGEST_SAMPLE + SAMPLE_CHARACTERS);
        StringBuilder sample = new StringBuilder();
        char[] buffer = new char[SAMPLE_CHARACTERS];
        int read = text.read(buffer);
        while (read >= 0) {
            sample.append(buffer, 0, read);
            if (sample.length() >= LONGEST_SAMPLE
                    || (sample.length() >= wantedLength
                            && sample.toString().lines().count() > SAMPLE_LINES)) {
                break;
            }
            read = text.read(buffer);
        }
        text.reset();
        int lastBreak = Math.max(sample.lastIndexOf("\n"), sample.lastIndexOf("\r"));
        return read < 0 || lastBreak < 0 ? sample.toString() : sample.substring(0, lastBreak);
    }

    /** Opens a format whose library is an optional dependency, and names that if it is absent. */
    private static RowBatches withLibrary(Source source, String artifact, IOSupplier<RowBatches> opening)
            throws IOException {
        try {
            return opening.get();
        } catch (NoClassDefFoundError absent) {
            throw new DataException(
                    "reading " + source.name() + " needs the optional dependency " + artifact
                            + "; add it to your build",
                    absent);
        }
    }
}
