package dev.ansatz.cli;

import static dev.ansatz.cli.Shell.ansatz;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.data.ImageShape;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.invariance.Group;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AlignAndInvarianceTest {
    /** The corners of a rectangle, which look the same in any mirror. */
    private static final String SOURCE = "name,x,y,kind\np,0,0,a\nq,4,0,b\nr,0,1,c\ns,4,1,d\n";

    private static final String TARGET = "name,u,v,w,kind\nk,7,40,10,d\nl,7,0,10,c\nm,7,40,0,b\nn,7,0,0,a\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"--pairs {}", "--target-label kind"})
    void alignsTwoTablesWithWhatIsKnown(String known) throws IOException {
        Path target = file("t.csv", TARGET);
        Path model = folder.resolve("m.json");
        ansatz(
                        "align {} {} --label kind --id name -o {} " + known,
                        file("s.csv", SOURCE),
                        target,
                        model,
                        file("p.csv", "source,target\np,n\nq,m\n"))
                .ok();
        Table matches = Samples.csv(ansatz("predict {} {}", model, target).ok());
        assertThat(matches.names())
                .startsWith("name", "prediction", "confidence", "match_1", "weight_1")
                .endsWith("z1", "z2");
        assertThat(matches.column("prediction").texts()).containsExactly("d", "c", "b", "a");
        assertThat(matches.column("match_1").texts()).containsExactly("s", "r", "q", "p");
    }

    @Test
    void aPairThatNamesNoRowIsRefused() throws IOException {
        ansatz(
                        "align {} {} --label kind --ignore name --pairs {}",
                        file("s.csv", SOURCE),
                        file("t.csv", TARGET),
                        file("p.csv", "1,4\n2,5\n"))
                .failed(1, "line 2", "'5'", "t.csv");
    }

    @Test
    void anIdxFileKnowsItsShapeAndTheSignatureServesAsFeatures() throws IOException {
        Group shifts = Group.cyclicShifts(new ImageShape(2, 3));
        ByteBuffer idx = ByteBuffer.allocate(16 + 12 * 6)
                .putInt(0x803)
                .putInt(12)
                .putInt(2)
                .putInt(3);
        Stream.of(new double[] {9, 9, 0, 0, 0, 0}, new double[] {9, 0, 0, 9, 0, 0})
                .flatMapToDouble(image -> Arrays.stream(Samples.flat(shifts.orbit(image))))
                .forEach(pixel -> idx.put((byte) pixel));
        Path images = Files.write(folder.resolve("images.idx"), idx.array());
        Path labels = file("y.txt", "wide\n".repeat(6) + "tall\n".repeat(6));
        assertThat(ansatz("evaluate knn {} --label {} --k 1 --features signature --json", images, labels)
                        .json()
                        .number("accuracy"))
                .isEqualTo(1);
        assertThat(ansatz("fit lda {} --label {} --features invariance:projections=2:max-iterations=50", images, labels)
                        .ok())
                .contains("100.00 %");
        assertThat(ansatz("fit invariance {} --label {} --deskew --max-iterations 5 --json", images, labels)
                        .json()
                        .child("options")
                        .text("deskew"))
                .isEqualTo("yes");
        ansatz("fit signature {} --scale standard", file("two.csv", "a,b,c,d\n1,2,3,4\n5,1,7,0\n"))
                .failed(1, "undo the invariance");
        ansatz("fit invariance {} --label {} --shape 4x4", images, labels).failed(1, "16 pixels");
        ansatz("fit signature {} --symmetry {}", images, file("g.txt", "0 1 2 3 4 4\n"))
                .failed(2, "no permutation");
    }

    private Path file(String name, String content) throws IOException {
        return Files.writeString(folder.resolve(name), content);
    }
}
