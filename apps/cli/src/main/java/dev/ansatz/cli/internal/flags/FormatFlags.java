package dev.ansatz.cli.internal.flags;

import dev.ansatz.core.data.TableReader;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.revenue.LogReader;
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

    private enum Answer {
        YES,
        NO
    }

    public TableReader applyTo(TableReader plain) {
        TableReader reader = UsageException.applying(plain, "--sheet", sheet, TableReader::withSheet);
        reader = UsageException.applying(reader, "--header", header, (unset, value) -> unset.withHeader(isYes(value)));
        reader = UsageException.applying(
                reader, "--delimiter", delimiter, (unset, value) -> unset.withDelimiter(character(value)));
        return UsageException.applying(
                reader, "--decimal", decimal, (unset, value) -> unset.withDecimal(character(value)));
    }

    public LogReader applyTo(LogReader plain) {
        LogReader reader = UsageException.applying(plain, "--sheet", sheet, LogReader::withSheet);
        reader = UsageException.applying(reader, "--header", header, (unset, value) -> unset.withHeader(isYes(value)));
        reader = UsageException.applying(
                reader, "--delimiter", delimiter, (unset, value) -> unset.withDelimiter(character(value)));
        return UsageException.applying(
                reader, "--decimal", decimal, (unset, value) -> unset.withDecimal(character(value)));
    }

    public ReadOptions options() {
        ReadOptions options = UsageException.applying(
                decimalOnly(), "--delimiter", delimiter, (unset, value) -> unset.withDelimiter(character(value)));
        return UsageException.applying(
                        options, "--header", header, (unset, value) -> unset.with(copy -> copy.header = isYes(value)))
                .with(copy -> copy.sheet = sheet);
    }

    /** Returns the format of a second, small file, which shows the rest by itself. */
    public ReadOptions decimalOnly() {
        return UsageException.applying(
                new ReadOptions(), "--decimal", decimal, (unset, value) -> unset.withDecimal(character(value)));
    }

    private static boolean isYes(String value) {
        return EnumNames.parse(Answer.class, value) == Answer.YES;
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
