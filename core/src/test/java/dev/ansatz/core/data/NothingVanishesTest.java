package dev.ansatz.core.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ansatz.core.DataException;
import dev.ansatz.core.testing.Samples;
import java.io.ByteArrayOutputStream;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever a file holds is read, or named. */
class NothingVanishesTest {
    private static final byte[] PACKED = FormatFiles.gzipped("a,b\n1,2\n".getBytes(UTF_8));

    @Test
    void longIntegersKeepTheirDigits() {
        assertThat(read("ids.npy").column("x1").texts())
                .containsExactly("1152921504606846976", "1152921504606846977", "7");
        assertThat(read("ids-unsigned.npy").column("x1").texts())
                .containsExactly("18446744073709551615", "18446744073709551614", "7");
        assertThat(read("cube.mat").column("id").texts()).containsExactly("1152921504606846976", "1152921504606846977");
    }

    @Test
    void nanAmongNumpyStringsIsMissing() {
        Table table = read("words-nan.npy");

        assertThat(table.column("x1").numbers()).containsExactly(1.5, Double.NaN, 3);
        assertThat(table.column("x2").isMissing(2)).isTrue();
    }

    @Test
    void theQueryOfARankingFileIsAColumnButNoFeature() {
        Table table = read("queries.libsvm");

        assertThat(table.column("qid").texts()).containsExactly("7", "7", "9", "9");
        assertThat(table.labeled("label").features())
                .isEqualTo(read("from-one.libsvm").labeled("label").features());
    }

    @Test
    void emptyMatlabCellsAreMissing() {
        assertThat(read("gaps.mat").column("y").texts()).containsExactly("café", "", "", "tea");
    }

    @Test
    void furtherMatlabAxesAreFlattenedAsNumpysAre() {
        TableReader cube = Tables.reader().withVariables(List.of("X"));
        for (boolean transposed : List.of(false, true)) {
            assertThat(read("cube.mat", cube.withTranspose(transposed))
                            .unlabeled()
                            .features())
                    .isEqualTo(read("cube-fortran.npy", Tables.reader().withTranspose(transposed))
                            .unlabeled()
                            .features());
        }
    }

    @Test
    void aMatlabVariableThatIsLeftOutIsNamed() {
        assertThatThrownBy(() -> read("complex.mat"))
                .hasMessageContainingAll("y (1 x 4) is complex", "option `variables=X`");
        assertThat(read("complex.mat", Tables.reader().withVariables(List.of("X")))
                        .names())
                .hasSize(3);
        assertThat(String.join("\n", read("plain.mat").notices())).contains("left out note (1 x 1), rate (1 x 1)");
        assertThatThrownBy(() -> read("version4.mat")).hasMessageContainingAll("MATLAB 4", "-v7");
    }

    @Test
    void gzipMayHaveSeveralMembersAndPadding() {
        byte[] file = joined(PACKED, FormatFiles.gzipped("3,4\n".getBytes(UTF_8)), new byte[100_000]);

        assertThat(FormatFiles.read(file, Tables.reader()).column("b").numbers())
                .containsExactly(2, 4);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 3, 100_000})
    void dataAfterGzipIsAnError(int zerosBetween) {
        byte[] file = joined(PACKED, new byte[zerosBetween], "3".getBytes(UTF_8));

        assertThatThrownBy(() -> FormatFiles.read(file, Tables.reader()))
                .isInstanceOf(DataException.class)
                .hasMessageContaining("follows its gzip content, from byte " + (PACKED.length + 1));
    }

    /** The signatures are those of each format's specification. */
    @ParameterizedTest
    @CsvSource({
        "89504e470d0a1a0a0000000d, PNG",
        "ffd8ffe000104a464946, JPEG",
        "425a6839314159265359, bzip2",
        "fd377a585a000004, xz",
        "28b52ffd2408, zstd",
        "894844460d0a1a0a, HDF5",
        "255044462d312e340a, PDF",
        "53514c69746520666f726d6174203300, SQLite"
    })
    void aFileOfAnotherKindIsNamed(String start, String kind) {
        assertThatThrownBy(() -> FormatFiles.read(HexFormat.of().parseHex(start), Tables.reader()))
                .hasMessageContaining(kind);
    }

    @ParameterizedTest
    @ValueSource(strings = {"BMI", "BZh", "GIF8", "P5", "RIFF", "CDF", "X", "ARROW1"})
    void aColumnMayBeCalledLikeASignature(String name) {
        assertThat(Samples.csv(name + "\n1\n2\n3\n").names()).containsExactly(name);
    }

    private static byte[] joined(byte[]... pieces) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        Stream.of(pieces).forEach(all::writeBytes);
        return all.toByteArray();
    }

    private static Table read(String file) {
        return read(file, Tables.reader());
    }

    private static Table read(String file, TableReader reader) {
        return FormatFiles.read(FormatFiles.resource(file), reader);
    }
}
