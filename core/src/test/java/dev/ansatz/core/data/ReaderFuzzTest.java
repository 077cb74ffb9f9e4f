package dev.ansatz.core.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.testing.Fuzzer;
import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ReaderFuzzTest {
    static Stream<Arguments> files() {
        Stream<Arguments> written = Stream.of(
                Arguments.of("csv", "Title\n,a,b,class\n0,1.5,\"2,000.5\",x\n1,NA,3,\"y\"\n2,4,5,x\n".getBytes(UTF_8)),
                Arguments.of("spectra", "850;852;854\n1,5;2;3\n4;5,25;6\n".getBytes(UTF_8)),
                Arguments.of("spaces", "a b\nr1 1 2\nr2 3 4\n".getBytes(StandardCharsets.UTF_16)),
                Arguments.of("gzip", FormatFiles.gzipped("a,b\n1,2\n".getBytes(UTF_8))),
                Arguments.of("arff", FormatFiles.ARFF.getBytes(UTF_8)),
                Arguments.of("jsonl", FieldFormatsTest.JSON_LINES.getBytes(UTF_8)),
                Arguments.of("ts", FieldFormatsTest.SERIES.getBytes(UTF_8)),
                Arguments.of("idx", FormatFiles.idx(new int[] {2, 2, 2}, 0, 1, 2, 3, 4, 5, 6, 7)));
        return Stream.concat(
                written,
                Stream.of(
                                "from-one.libsvm",
                                "f8.npy",
                                "cube-fortran.npy",
                                "words.npy",
                                "plain.npz",
                                "nested.parquet",
                                "plain.mat",
                                "struct.mat",
                                "gaps.mat",
                                "cube.mat",
                                "queries.libsvm",
                                "book.xlsx")
                        .map(name -> Arguments.of(name, FormatFiles.resource(name))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("files")
    void onlyTheNamedExceptionComesOut(String name, byte[] file) {
        Fuzzer.run(file, damaged -> {
            Table table = FormatFiles.read(
                    damaged, Tables.reader().withTranspose(damaged != file && damaged.length % 5 == 0));
            assertThat(table.size()).isPositive();
        });
    }
}
