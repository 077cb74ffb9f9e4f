package dev.ansatz.core.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ansatz.core.DataException;
import dev.ansatz.core.testing.Fuzzer;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExcelTest {
    @ParameterizedTest
    @ValueSource(strings = {"times", "times-iso", "times-1904"})
    void datesAndTimesAreSpeltAlikeHoweverTheyAreStored(String file) {
        assertThat(read(file).column("when").texts())
                .containsExactly("2024-01-18 00:00:30", "2024-01-18", "2024-01-18 09:05", "09:05:00");
    }

    @Test
    void theFormatTellsDatesAndDurationsFromNumbers() {
        assertThat(read("formats").column("shown").texts())
                .containsExactly("36:00:00", "00:01:30.500", "2023-03-15", "1900-02-28", "12");
        assertThat(read("cjk31").column("t").texts()).startsWith("2023-03-15", "2023-03-16");
    }

    @Test
    void mergedCellsShareTheirValueButTitlesAndNotesAreNoRows() {
        Table table = read("merged");

        assertThat(table.names()).containsExactly("site", "left width", "mass", "right width", "age");
        assertThat(table.column("site").texts()).containsExactly("north", "north", "south");
        assertThat(table.column("mass").numbers()).containsExactly(2, 5, 10);
    }

    @Test
    void pandasNamesItsIndexBelowTwoLevelsOfHeadings() {
        assertThat(read("levels").names()).containsExactly("site", "left w", "left h", "right w", "right h");
    }

    @Test
    void emptyRowsOfOneColumnAreMissingSteps() {
        assertThat(read("steps").column("level").numbers()).containsExactly(1.5, Double.NaN, Double.NaN, 4, 5);
    }

    @ParameterizedTest
    @CsvSource({"uncalculated, B3", "placeholders, A3"})
    void aFormulaWithoutItsResultIsAnError(String file, String cell) {
        assertThatThrownBy(() -> read(file))
                .isInstanceOf(DataException.class)
                .hasMessageContainingAll("cell " + cell, "never been calculated");
    }

    @Test
    void theFirstSheetWithValuesGivesStoredResultsAndWholeTexts() {
        Table table = read("calculated");

        assertThat(table.column("a").numbers()).containsExactly(10, 0);
        assertThat(table.column("b").texts()).containsExactly("green tea", "a\rb_x000D_");
        assertThatThrownBy(() -> FormatFiles.read(
                        FormatFiles.resource("calculated.xlsx"), Tables.reader().withSheet("chart")))
                .hasMessageContaining("is a chart");
    }

    @Test
    void aCellWithoutAPlaceFollowsTheOneBefore() {
        assertThat(read("nor").names().stream().map(read("nor")::column).map(column -> column.number(1)))
                .containsExactly(2.0, Double.NaN, 200.0, 2000.0);
    }

    @Test
    void aWorkbookNeedsNoStyles() {
        assertThat(read("no-styles").column("x1").numbers()).startsWith(-1.9, 1.9, -0.9);
    }

    /** Damage to the archive seldom gets past unpacking, so each part is damaged before it is packed. */
    @ParameterizedTest
    @CsvSource({
        "merged, xl/worksheets/sheet1.xml",
        "times-iso, xl/worksheets/sheet1.xml",
        "formats, xl/styles.xml",
        "calculated, xl/workbook.xml",
        "calculated, xl/sharedStrings.xml"
    })
    void damagedPartsLetOutOnlyTheNamedException(String file, String part) throws IOException {
        Map<String, byte[]> parts = new HashMap<>();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(FormatFiles.resource(file + ".xlsx")))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                parts.put(entry.getName(), zip.readAllBytes());
            }
        }
        Fuzzer.run(parts.get(part), damaged -> {
            parts.put(part, damaged);
            assertThat(FormatFiles.read(zipped(parts), Tables.reader()).size()).isPositive();
        });
    }

    @Test
    void aGzippedPartIsRefused() {
        byte[] archive =
                zipped(Map.of("_rels/.rels", FormatFiles.gzipped(new byte[9]), "[Content_Types].xml", new byte[1]));
        assertThatThrownBy(() -> FormatFiles.read(archive, Tables.reader())).hasMessageContaining("is gzipped");
    }

    @Test
    void otherArchivesAreNamed() {
        byte[] openDocument = zipped(Map.of("mimetype", new byte[1], "content.xml", new byte[1]));

        assertThatThrownBy(() -> FormatFiles.read(openDocument, Tables.reader()))
                .hasMessageContaining("OpenDocument");
    }

    private static byte[] zipped(Map<String, byte[]> parts) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue());
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return bytes.toByteArray();
    }

    private static Table read(String file) {
        return FormatFiles.read(FormatFiles.resource(file + ".xlsx"), Tables.reader());
    }
}
