package dev.ansatz.cli;

import static dev.ansatz.cli.Shell.ansatz;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that would give a plausible but wrong result if they were taken at face value. */
class SilentMistakesTest {
    private static final String ROWS = "u,v,c\n1,5,a\n2,4,a\n9,1,b\n8,2,b\n";

    @TempDir
    Path folder;

    @Test
    void noOutputReplacesAnyInput() throws IOException {
        Path labels = file("y.txt", "a\na\nb\nb\n");
        ansatz("fit lda {} --label {} -o {}", file("x.csv", ROWS), labels, labels)
                .failed(1, "replace an input");
        assertThat(labels).hasContent("a\na\nb\nb\n");
    }

    @Test
    void libsvmFilesMustCountAlike() throws IOException {
        Path one = file("one.svm", "1 1:1 2:5\n1 1:2 2:4\n2 1:9 2:1\n2 1:8 2:3\n");
        Path zero = file("zero.svm", "1 0:1 1:5\n1 0:2 1:4\n2 0:9 1:1\n2 0:8 1:3\n");
        ansatz("evaluate lda {} --test {}", one, zero).failed(1, "from 0, but");
        ansatz("evaluate lda {} --test {}", zero, one).failed(1, "from 1, but");
    }

    @Test
    void labelsInAnotherOrderAreRefusedAndPandasNamelessOnesAreNot() throws IOException {
        Path rows = file("x.csv", ",u\n0,1.5\n1,2.5\n2,8.5\n3,9.5\n");
        ansatz("fit lda {} --label {}", rows, file("y.csv", ",c\n2,b\n0,a\n1,a\n3,b\n"))
                .failed(1, "another order");
        assertThat(ansatz("fit lda {} --label {}", rows, file("z.csv", ",0\n0,0\n1,0\n2,1\n3,1\n"))
                        .ok())
                .contains("100.00 %");
    }

    @Test
    void rowNumbersAndEmptyRowsGetANotice() throws IOException {
        String counted = IntStream.range(0, 12)
                .mapToObj(row -> row + "," + row * 7 % 5 + "," + "ab".charAt(row / 6) + "\n")
                .collect(Collectors.joining());
        assertThat(ansatz("fit lda {}", file("n.csv", "id,u,c\n" + counted)).err())
                .contains("'id' is set aside");
        assertThat(ansatz("fit lda {}", file("e.csv", ROWS.replace("9,1", ",,\n9,1")))
                        .err())
                .contains("line 4 has no values");
        ansatz("evaluate lda {} --label c --group c", file("g.csv", ROWS)).failed(2, "is the label");
    }

    @ParameterizedTest
    @ValueSource(strings = {"# v u c\n5 1 a\n1 9 b\n", "# v,u,c\n5,1,a\n1,9,b\n", "v,u,c\n5,1,A\n1,9,B\n"})
    void otherSpellingsOfATestFileScoreTheSame(String test) throws IOException {
        assertThat(ansatz("evaluate knn {} --k 1 --test {} --json", file("x.csv", ROWS), file("t.txt", test))
                        .json()
                        .number("accuracy"))
                .isEqualTo(1);
    }

    private Path file(String name, String content) throws IOException {
        return Files.writeString(folder.resolve(name), content);
    }
}
