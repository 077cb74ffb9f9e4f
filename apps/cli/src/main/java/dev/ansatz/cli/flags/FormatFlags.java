package dev.ansatz.cli.flags;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ansatz.core.data.TableReader;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.revenue.LogReader;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The flags for what a text file or a spreadsheet may not show of itself. */
public final class FormatFlags {
    @CommandLine.Option(
            names = "--header",
            paramLabel = "yes|no",
            order = 24,
            description = "Whether the first row names the columns.")
    public @Nullable String header;

    @CommandLine.Option(
            names = "--delimiter",
            paramLabel = "CHAR",
            order = 25,
            description = "The character between values, or comma, semicolon, tab or space.")
    @Nullable
    String delimiter;

    @CommandLine.Option(names = "--decimal", paramLabel = "point|comma", order = 26, description = "The decimal mark.")
    @Nullable
    String decimal;

    @CommandLine.Option(
            names = "--sheet",
            paramLabel = "NAME",
            order = 27,
            description = "The sheet of an Excel file (default: the first).")
    @Nullable
    String sheet;

    @CommandLine.Option(
            names = "--encoding",
            paramLabel = "NAME",
            order = 26,
            description = "The encoding of text without a byte-order mark, such as windows-1252 (default: UTF-8).")
    @Nullable
    String encoding;

    @CommandLine.Option(
            names = "--skip",
            paramLabel = "N",
            order = 24,
            description = "Lines or rows to pass over at the top of the file.")
    @Nullable
    Integer skip;

    @CommandLine.Option(
            names = "--missing-markers",
            paramLabel = "TEXTS",
            split = ",",
            hideParamSyntax = true,
            order = 26,
            description = "What means 'missing' besides an empty cell, in every column (default: ?, NA, N/A,"
                    + " NaN, null and the like, where they cannot be a value).")
    @Nullable
    List<String> markers;

    private enum Answer {
        YES,
        NO
    }

    /** Returns what the flags say. */
    public ReadOptions options() {
        ReadOptions options = UsageException.applying(
                forSideFile(),
                "--delimiter",
                delimiter,
                (old, text) -> old.with(ReadOptions.DELIMITER, character(text)));
        options = UsageException.applying(
                options,
                "--header",
                header,
                (old, text) -> old.with(ReadOptions.HEADER, EnumNames.parse(Answer.class, text) == Answer.YES));
        options = UsageException.applying(options, "--skip", skip, (old, lines) -> old.with(ReadOptions.SKIP, lines));
        options = markers == null ? options : options.with(ReadOptions.MISSING_MARKERS, List.copyOf(markers));
        return sheet == null ? options : options.with(ReadOptions.SHEET, sheet);
    }

    /** Returns the decimal mark and the encoding, for a second, small file that shows the rest by itself. */
    public ReadOptions forSideFile() {
        ReadOptions options = UsageException.applying(
                ReadOptions.NONE, "--decimal", decimal, (old, text) -> old.with(ReadOptions.DECIMAL, character(text)));
        return encoding == null
                ? options
                : options.with(ReadOptions.ENCODING, charset().name());
    }

    /** Returns the encoding of every text file that the command reads. */
    public Charset charset() {
        try {
            return encoding == null ? UTF_8 : Charset.forName(encoding);
        } catch (IllegalArgumentException unknown) {
            throw new UsageException("--encoding: " + Messages.quote(Objects.requireNonNull(encoding))
                    + " is not known; use a name such as windows-1252, windows-1251, ISO-8859-2,"
                    + " Shift_JIS or UTF-16LE");
        }
    }

    /** Returns the reader with these flags. */
    public TableReader applyTo(TableReader plain) {
        TableReader reader = plain.withEncoding(charset()).withSkip(options().get(ReadOptions.SKIP));
        reader = options()
                .find(ReadOptions.MISSING_MARKERS)
                .map(reader::withMissingMarkers)
                .orElse(reader);
        reader = options().find(ReadOptions.SHEET).map(reader::withSheet).orElse(reader);
        reader = options().find(ReadOptions.HEADER).map(reader::withHeader).orElse(reader);
        reader =
                options().find(ReadOptions.DELIMITER).map(reader::withDelimiter).orElse(reader);
        return options().find(ReadOptions.DECIMAL).map(reader::withDecimal).orElse(reader);
    }

    /** Returns the reader with these flags. */
    public LogReader applyTo(LogReader plain) {
        LogReader reader = plain.withEncoding(charset()).withSkip(options().get(ReadOptions.SKIP));
        reader = options()
                .find(ReadOptions.MISSING_MARKERS)
                .map(reader::withMissingMarkers)
                .orElse(reader);
        reader = options().find(ReadOptions.SHEET).map(reader::withSheet).orElse(reader);
        reader = options().find(ReadOptions.HEADER).map(reader::withHeader).orElse(reader);
        reader =
                options().find(ReadOptions.DELIMITER).map(reader::withDelimiter).orElse(reader);
        return options().find(ReadOptions.DECIMAL).map(reader::withDecimal).orElse(reader);
    }

    private static char character(String value) {
        String spelt = switch (value) {
            case "comma" -> ",";
            case "point", "dot" -> ".";
            case "semicolon" -> ";";
            case "tab", "\\t" -> "\t";
            case "space" -> " ";
            default -> value;
        };
        if (spelt.length() != 1) {
            throw new IllegalArgumentException(
                    Messages.quote(value) + " is not one character, nor comma, point, semicolon, tab or space");
        }
        return spelt.charAt(0);
    }
}
