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
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

    @Test
    void aPointIsNotAssumedBesideAFileWithADecimalComma() throws IOException {
        Path comma = write("a.tsv", "v\tc\n1.423,5\tx\n");
        Path doubtful = write("b.tsv", "v\tc\n2.423\ty\n");
        for (List<Path> files : List.of(List.of(comma, doubtful), List.of(doubtful, comma))) {
            assertThatThrownBy(() -> Tables.reader().read(files)).hasMessageContaining("option `decimal=comma`");
        }
        assertThatThrownBy(() -> Records.read(List.of(folder), ReadOptions.NONE, records -> records.settleDecimals(0)))
                .hasMessageContaining("option `decimal=comma`");
        assertThat(Tables.reader().withDecimal(',').read(folder).column("v").numbers())
                .containsExactly(1423.5, 2423);
        write("b.tsv", "v\tc\n2.42\ty\n");
        assertThat(Tables.read(folder).column("v").numbers()).containsExactly(1423.5, 2.42);
    }

    @Test
    void aColumnHasOneCurrencyInAllFiles() throws IOException {
        write("a.csv", "price,c\n$1.50,x\n");
        write("b.csv", "price,c\n$2.50,y\n");
        assertThat(Tables.read(folder).column("price").numbers()).containsExactly(1.5, 2.5);
        write("c.csv", "price,c\n¥300,y\n");
        assertThatThrownBy(() -> Tables.read(folder)).hasMessageContainingAll("'price' is in $", "but in ¥", "c.csv");
        assertThat(Tables.reader()
                        .withTextColumns(List.of("price"))
                        .read(folder)
                        .size())
                .isEqualTo(3);
    }

    @Test
    void anIndexThatALibsvmFileLacksIsZero() throws IOException {
        write("part-0", "1 1:5 2:6\n");
        write("part-1", "0 1:7 3:8\n");
        write("part-2", "1 1:9\n");
        Table table = Tables.read(folder);
        assertThat(table.names()).containsExactly("x1", "x2", "x3", "label");
        assertThat(table.column("x2").numbers()).containsExactly(6, 0, 0);
        assertThat(table.column("x3").numbers()).containsExactly(0, 8, 0);
    }

    @Test
    void foldersOfImagesThatAreNamedOneByOneAreTheLabels() throws IOException {
        image("cats/1.png", 0);
        image("dogs/1.png", 0xffffff);
        assertThat(Tables.reader()
                        .read(List.of(folder.resolve("cats"), folder.resolve("dogs")))
                        .labels())
                .containsExactly("cats", "dogs");
    }

    @Test
    void arraysOfDifferentShapesAreNotJoined() throws IOException {
        Files.write(folder.resolve("a"), FormatFiles.idx(new int[] {1, 2, 4}, new int[8]));
        Files.write(folder.resolve("b"), FormatFiles.idx(new int[] {1, 4, 2}, new int[8]));
        assertThatThrownBy(() -> Tables.read(folder)).hasMessageContainingAll("[4, 2]", "[2, 4]");
    }

    @ParameterizedTest
    @CsvSource({"gif, 1", "gif, 2", "tiff, 1", "tiff, 2"})
    void furtherFramesAreNamed(String format, int frames) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName(format).next();
        try (var out =
                ImageIO.createImageOutputStream(folder.resolve("a." + format).toFile())) {
            writer.setOutput(out);
            writer.prepareWriteSequence(null);
            for (int frame = 0; frame < frames; frame++) {
                writer.writeToSequence(
                        new IIOImage(new BufferedImage(2, 2, BufferedImage.TYPE_BYTE_GRAY), null, null), null);
            }
            writer.endWriteSequence();
        }
        assertThat(Tables.read(folder).notices())
                .filteredOn(notice -> notice.contains("only the first"))
                .hasSize(frames - 1);
    }

    @Test
    void aNumericMarkerIsMissingInStoredNumbersAndIsNoAmount() throws IOException {
        TableReader reader = Tables.reader().withMissingMarkers(List.of("99"));
        for (Path file : List.of(
                write("a.arff", "@relation r\n@attribute x1 real\n@data\n99.0\n2\n"),
                write("a.svm", "0 1:99\n1 1:2\n"),
                Files.write(folder.resolve("a.idx"), FormatFiles.idx(new int[] {2, 1}, 99, 2)))) {
            assertThat(reader.read(file).column("x1").numbers()).containsExactly(Double.NaN, 2);
        }
        List<Double> amounts = new ArrayList<>();
        Records.read(write("log.csv", "user,paid\nu,99\nv,2\n"), reader.options(), records -> {
            while (records.next()) {
                amounts.add(records.amount(1));
            }
        });
        assertThat(amounts).containsExactly(0.0, 2.0);
    }

    @Test
    void optionsThatAFormatHasNoUseForAreNamed() throws IOException {
        TableReader reader =
                Tables.reader().withSheet("1").withVariables(List.of("X")).withSkip(1);
        assertThat(String.join(
                        "\n", reader.read(write("a.csv", "title\na,b\n1,2\n")).notices()))
                .contains("`sheet`", "`variables`")
                .doesNotContain("`skip`");
        for (Path file : List.of(
                write("a.json", "{\"a\": 1}\n"),
                write("a.ts", FieldFormatsTest.SERIES),
                Files.write(folder.resolve("a.idx"), FormatFiles.idx(new int[] {1, 1}, 2)))) {
            assertThat(String.join("\n", reader.read(file).notices())).contains("`sheet`", "`variables`", "`skip`");
        }
    }
}
