package dev.ansatz.core.data;

import static dev.ansatz.core.data.FormatFiles.resource;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The files and the values in them come from pandas and PyArrow; see make_parquet.py. */
class ParquetTest {
    private static Table read(String name) {
        return FormatFiles.read(resource(name), Tables.reader());
    }

    @ParameterizedTest
    @ValueSource(strings = {"snappy", "gzip", "zstd", "lz4"})
    void aShuffledFrameIsReadWithoutItsIndex(String codec, @TempDir Path folder) throws IOException {
        byte[] bytes = resource(codec + ".parquet");
        for (byte[] content : List.of(bytes, FormatFiles.gzipped(bytes))) {
            Table table = Tables.read(Files.write(folder.resolve("data"), content));
            assertThat(table.columns(Role.FEATURE)).extracting(Column::name).containsExactly("a", "zip", "class");
            assertThat(table.column("__index_level_0__").numbers()).containsExactly(2, 0, 3, 1);
            assertThat(table.column("a").texts()).containsExactly("-2", "1.5", "4", "");
            assertThat(table.column("zip").isText()).isTrue();
            assertThat(table.column("zip").texts()).containsExactly("NA", "007", "", "10115");
            assertThat(table.column("class").texts()).containsExactly("x", "x", "y", "y");
        }
    }

    @Test
    void aNamedIndexComesFirstAsInPandasCsv() {
        assertThat(read("named-index.parquet").names()).containsExactly("patient", "a", "zip", "class");
    }

    @Test
    void everyTypeKeepsItsMeaning() {
        Table table = read("types.parquet");
        assertThat(table.columns())
                .extracting(column -> column.text(0))
                .containsExactly(
                        "2024-01-01T10:00:00.123456789",
                        "2024-01-01T10:00:00Z",
                        "2024-02-29",
                        "07:05:00",
                        "-12.34",
                        "9007199254740993",
                        "4294967295",
                        "0.5",
                        "true",
                        "0xff00");
        assertThat(table.column("ns").text(1)).isEqualTo("1969-12-31T23:59:59.999999999");
        assertThat(table.column("price").numbers()).containsExactly(-12.34, 0.1);
        assertThat(read("int96.parquet").column("time").texts())
                .containsExactly("2024-01-01T10:00:00.123456789Z", "1969-12-31T23:59:59.999999999Z");
    }

    @Test
    void nestedValuesAreNamedByTheirPath() {
        Table table = read("nested.parquet");
        assertThat(table.columns())
                .extracting(column -> column.name() + "=" + String.join(",", column.texts()))
                .containsExactly(
                        "user.age=30,,41",
                        "user.home.city=Graz,,",
                        "grid[0][0]=1,,",
                        "grid[0][1]=2,,5",
                        "grid[1][0]=3,,6",
                        "grid[1][1]=,,7",
                        "items[0].n=1,,2",
                        "items[1].n=,,3",
                        "tags.p=1,,3",
                        "tags.q=,,2");
    }

    @Test
    void whatCannotBeReadIsNamed() {
        assertThatThrownBy(() -> read("brotli.parquet")).hasMessageContainingAll("BROTLI", "snappy");
        byte[] cut = Arrays.copyOf(resource("snappy.parquet"), 1000);
        assertThatThrownBy(() -> FormatFiles.read(cut, Tables.reader()))
                .hasMessageContaining("not a whole Parquet file");
    }
}
