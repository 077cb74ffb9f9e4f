package dev.ansatz.core.internal.read.sheet;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.read.cells.CellRow;
import dev.ansatz.core.internal.read.cells.CellRows;
import dev.ansatz.core.internal.read.cells.Limits;
import dev.ansatz.core.internal.read.cells.RowBatches;
import dev.ansatz.core.internal.read.dialect.CellTable;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.io.Source;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** The rows of one sheet of an Excel file, as lines of cells. */
public final class Workbook implements CellRows {
    private static final String FORMAT = "Excel workbook";
    private static final int ROWS_FOR_WIDTH = 100;
    private static final int DAYS_TO_1904 = 1462;
    private static final int HEAD_BYTES = 1 << 14;
    private static final long EXPANSION_ALWAYS_ALLOWED = 32L << 20;
    private static final int LARGEST_EXPANSION = 100;

    /** The numbers of Excel's built-in formats for dates and times. */
    private static final Set<Integer> DATE_FORMATS = Set.of(14, 15, 16, 17, 18, 19, 20, 21, 22, 45, 46, 47);

    private static final Pattern LITERAL_IN_FORMAT = Pattern.compile("\"[^\"]*\"|\\[[^]]*]|[\\\\_*].");

    private final String name;
    private final CellRow line;
    private final Deque<Row> first = new ArrayDeque<>();
    private final Iterator<Row> rest;
    private final int width;
    private final Map<String, Boolean> isDateFormat = new HashMap<>();

    private final int daysAdded;

    private Workbook(String name, Sheet sheet, int daysAdded) throws IOException {
        this.daysAdded = daysAdded;
        this.name = name;
        this.line = new CellRow(name + ", row");
        this.rest = sheet.openStream().iterator();
        while (first.size() < ROWS_FOR_WIDTH && rest.hasNext()) {
            first.add(rest.next());
        }
        // A sheet does not store the empty cells at the end of a row, so rows are padded to the widest.
        this.width = first.stream().mapToInt(Row::getCellCount).max().orElse(0);
    }

    public static RowBatches open(Source source, ReadOptions options) throws IOException {
        String name = source.name();
        byte[] bytes = Limits.readAll(source);
        List<String> notices = new ArrayList<>();
        Workbook rows = Limits.guardLibrary(name, FORMAT, () -> {
            requireModestExpansion(name, bytes);
            ReadableWorkbook book =
                    new ReadableWorkbook(new ByteArrayInputStream(bytes), new ReadingOptions(true, true));
            return new Workbook(
                    name,
                    choose(book.getSheets().toList(), name, options, notices),
                    !book.isDate1904() && countsFrom1904(bytes) ? DAYS_TO_1904 : 0);
        });
        // The sheet tells numbers from text. Numbers stored as text get the doubt that semicolons bring.
        return CellTable.open(source, rows, "row", ';', options, notices);
    }

    @Override
    public @Nullable CellRow next() {
        return Limits.guardLibrary(name, FORMAT, this::advance) ? line : null;
    }

    private boolean advance() {
        while (!first.isEmpty() || rest.hasNext()) {
            Row row = first.isEmpty() ? rest.next() : first.remove();
            line.begin(row.getRowNum());
            for (int column = 0; column < Math.max(width, row.getCellCount()); column++) {
                row.getOptionalCell(column).ifPresentOrElse(this::add, () -> line.add(""));
            }
            if (line.length() > 0) {
                return true;
            }
        }
        return false;
    }

    private void add(Cell cell) {
        if (!(cell.getValue() instanceof BigDecimal number)) {
            boolean uncomputed = cell.getType() == CellType.FORMULA && cell.getRawValue() == null;
            line.add(
                    uncomputed
                            ? "=" + cell.getFormula()
                            : cell.getType() == CellType.ERROR
                                    ? Objects.toString(cell.getRawValue(), "#ERROR")
                                    : cell.getText());
        } else if (isDate(cell)) {
            // A date is stored as a count of days, which must not pass for a measurement.
            line.add(cell.asDate()
                    .plusDays(daysAdded)
                    .toString()
                    .replace("T00:00", "")
                    .replace('T', ' '));
        } else {
            line.addNumber(number.doubleValue());
        }
    }

    private boolean isDate(Cell cell) {
        return (cell.getDataFormatId() != null && DATE_FORMATS.contains(cell.getDataFormatId()))
                || isDateFormat.computeIfAbsent(
                        Objects.toString(cell.getDataFormatString(), ""),
                        format ->
                                LITERAL_IN_FORMAT.matcher(format).replaceAll("").matches("(?i)[^0#]*[ydh].*"));
    }

    private static Sheet choose(List<Sheet> sheets, String name, ReadOptions options, List<String> notices) {
        List<String> names = sheets.stream().map(Sheet::getName).toList();
        if (options.find(ReadOptions.SHEET).isPresent()) {
            int index = Names.find(options.get(ReadOptions.SHEET), names);
            if (index < 0) {
                throw new DataException(name + " has no sheet " + Messages.quote(options.get(ReadOptions.SHEET)) + "; "
                        + Messages.suggest(options.get(ReadOptions.SHEET), names));
            }
            return sheets.get(index);
        }
        Sheet sheet = sheets.stream()
                .filter(one -> one.getVisibility() == SheetVisibility.VISIBLE)
                .findFirst()
                .orElse(sheets.get(0));
        if (sheets.size() > 1) {
            notices.add(name + ": read the sheet " + Messages.quote(sheet.getName()) + " of " + Messages.list(names)
                    + " (option `sheet` names another)");
        }
        return sheet;
    }

    /** Excel writes this flag as "1", and the library knows it only as "true". */
    private static boolean countsFrom1904(byte[] bytes) throws IOException {
        try (ZipFile zip = open(bytes)) {
            ZipArchiveEntry entry = zip.getEntry("xl/workbook.xml");
            return entry != null
                    && new String(zip.getInputStream(entry).readNBytes(HEAD_BYTES), StandardCharsets.UTF_8)
                            .contains("date1904=\"1\"");
        }
    }

    private static ZipFile open(byte[] bytes) throws IOException {
        return ZipFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes))
                .get();
    }

    /** The sizes that a zip states can be false, so everything is unpacked once and counted. */
    private static void requireModestExpansion(String name, byte[] bytes) throws IOException {
        long room = EXPANSION_ALWAYS_ALLOWED + (long) LARGEST_EXPANSION * bytes.length;
        byte[] buffer = new byte[1 << 16];
        try (ZipFile zip = open(bytes)) {
            if (zip.getEntry("[Content_Types].xml") == null) {
                throw new DataException(
                        name + " is a zip archive, but no Excel workbook; unpack it, and name a table in it");
            }
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                try (InputStream in = zip.getInputStream(entry)) {
                    for (int read = in.read(buffer); read >= 0 && room >= 0; read = in.read(buffer)) {
                        room -= read;
                    }
                }
            }
        }
        if (room < 0) {
            throw new DataException(name + " unpacks to more than " + LARGEST_EXPANSION + " times its size,"
                    + " which is the limit; if it is sound, save it as CSV");
        }
    }
}
