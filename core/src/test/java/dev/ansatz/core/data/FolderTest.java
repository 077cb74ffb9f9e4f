package dev.ansatz.core.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.read.Records;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Several files, or a folder, as one table. */
class FolderTest {
    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    private void image(String name, int... rgb) throws IOException {
        BufferedImage image = new BufferedImage(rgb.length, 1, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, rgb.length, 1, rgb, 0, rgb.length);
        ImageIO.write(image, "png", write(name, "").toFile());
    }

    @Test
    void columnsAreMatchedByNameAndTypedFromAllFiles() throws IOException {
        write("day10.csv", "region,version,a\nNA,3.10,5\nNA,3.1,oops\n");
        write("day2.csv", "a,version,region\n1,2.5,EU\n2,2.5,US\n");
        write("later/b.csv", "A;version;region\n7;4;EU\n");
        write("_SUCCESS", "");
        write(".day2.csv.crc", "\0");
        write("README.md", "About");
        write("none.csv", "");
        Table table = Tables.read(folder);
        assertThat(table.column("a").texts()).containsExactly("1", "2", "5", "oops", "7");
        assertThat(table.column("version").texts()).containsExactly("2.5", "2.5", "3.10", "3.1", "4");
        assertThat(table.column("region").texts()).containsExactly("EU", "US", "NA", "NA", "EU");
        assertThat(String.join("\n", table.notices()))
                .contains("'README.md'", "'none.csv'")
                .doesNotContain("_SUCCESS");
        Table some = table.selectRows(4, 3);
        assertThatThrownBy(() -> some.requireNumbers(some.column("a")))
                .hasMessageStartingWith(folder.resolve("day10.csv") + ", line 3, column 'a'");
        assertThat(some.lineInFile(0)).isEqualTo("2 of later/b.csv");
    }

    @Test
    void eachFileIsASequenceUnlessItIsAPart() throws IOException {
        List<Path> files = List.of(write("b.csv", "v\n1\n2\n3\n"), write("a.csv", "v\n4\n5\n"));
        assertThat(Tables.reader().read(files).rowsBySequence()).containsExactly(new int[] {0, 1, 2}, new int[] {3, 4});
        write("out/part-00000-x.csv", "v\n1\n2\n");
        write("out/part-00001-x.csv", "v\n3\n4\n");
        assertThat(Tables.read(folder.resolve("out")).rowsBySequence()).containsExactly(new int[] {0, 1, 2, 3});
    }

    @Test
    void subfoldersGiveColumnsToTablesAndLogs() throws IOException {
        write("shop=a%2Fb/part-0.json", "{\"user\":\"u\"}\n");
        write("shop=c/part-0.json", "{\"user\":\"v\",\"paid\":3}\n");
        Table table = Tables.read(folder);
        assertThat(table.column("shop").texts()).containsExactly("a/b", "c");
        assertThat(table.column("paid").texts()).containsExactly("", "3");

        List<String> rows = new ArrayList<>();
        Records.read(List.of(folder), ReadOptions.NONE.with(ReadOptions.EXPECTED_NAMES, List.of("paid")), records -> {
            List<String> names = records.heading().names();
            while (records.next()) {
                rows.add(records.text(names.indexOf("shop")) + " " + records.amount(names.indexOf("paid")));
            }
        });
        assertThat(rows).containsExactly("a/b 0.0", "c 3.0");
        assertThatThrownBy(() -> Records.read(
                        List.of(folder),
                        ReadOptions.NONE.with(ReadOptions.EXPECTED_NAMES, List.of("payd")),
                        records -> {}))
                .hasMessageContaining("did you mean 'paid'");
    }

    @Test
    void filesThatDoNotBelongTogetherAreRefused() throws IOException {
        Path first = write("a.csv", "temp,class\n1,x\n");
        write("b.csv", "temperature,class\n2,y\n");
        assertThatThrownBy(() -> Tables.read(folder)).hasMessageContaining("b.csv lacks 'temp' and adds 'temperature'");
        assertThatThrownBy(() -> Tables.reader().read(List.of(first, folder))).hasMessageContaining("named twice");
    }

    @Test
    void anImageIsARowWhoseSubfolderIsItsLabel() throws IOException {
        image("dark/1.png", 0x000000, 0x101010);
        image("light/1.png", 0xffffff, 0x808080);
        Table grey = Tables.read(folder);
        assertThat(grey.labels()).containsExactly("dark", "light");
        assertThat(grey.columns(Role.ID).get(0).texts()).containsExactly("dark/1.png", "light/1.png");
        assertThat(grey.column("x2").numbers()).containsExactly(16, 128);

        image("light/2.png", 0xff0000, 0x0000c8);
        assertThat(Tables.read(folder).columns(Role.FEATURE))
                .extracting(column -> column.number(2))
                .containsExactly(255.0, 0.0, 0.0, 0.0, 0.0, 200.0);
        Table forGreyModel =
                Tables.reader().withExpectedNames(List.of("x1", "x2")).read(folder.resolve("light/2.png"));
        assertThat(forGreyModel.column("x2").number(0)).isCloseTo(0.114 * 200, within(1e-12));

        image("light/3.png", 0);
        assertThatThrownBy(() -> Tables.read(folder)).hasMessageContaining("3.png has 1 x 1 pixels");
    }

    @Test
    void twoLevelsOfClassesAreRefused() throws IOException {
        image("train/cat/1.png", 0);
        image("test/cat/1.png", 0);
        assertThatThrownBy(() -> Tables.read(folder)).hasMessageContaining("either level");
    }
}
