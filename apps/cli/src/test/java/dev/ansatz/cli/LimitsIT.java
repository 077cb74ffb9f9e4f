package dev.ansatz.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Input that is far too large, or claims to be, in a heap of 256 MB. */
class LimitsIT {
    private static final String FIT = "-Xmx256m ansatz fit glvq -";

    @TempDir
    Path folder;

    static Stream<Arguments> endlessInput() {
        return Stream.of(
                Arguments.of("a,b\n", "7", "longer than the limit"),
                Arguments.of("a,b\n", "7,", "limit of 250000 columns"),
                Arguments.of("a,b\n1,\"", "x\n", "longer than the limit"),
                Arguments.of("a,b\n", "\n", "hold no data"),
                Arguments.of("a,b,c\n", "1,2,3\n", "-Xmx"),
                Arguments.of("1 1:1\n", "1 200000:1\n", "-Xmx"),
                Arguments.of("{\"a\":1}\n", "{\"a\":1}\n", "-Xmx"),
                Arguments.of("@problemName p\n@data\n", "1,2,3\n", "-Xmx"),
                Arguments.of("@relation r\n", "x", "longer than the limit"));
    }

    @ParameterizedTest
    @MethodSource("endlessInput")
    void endlessInputIsRefused(String start, String repeated, String message) throws Exception {
        Shell.jar(folder, out -> writeEndlessly(start, repeated, out), FIT).failed(1, message);
    }

    @Test
    void anEndlessGzipIsRefused() throws Exception {
        Shell.jar(
                        folder,
                        out -> writeEndlessly("a,b\n1,2\n", " ".repeat(100_000) + "\n", new GZIPOutputStream(out)),
                        FIT)
                .failed(1, "unpacks to more than");
    }

    @Test
    void anExcelFileThatExpandsIsRefused() throws Exception {
        Shell.jar(
                        folder,
                        out -> {
                            ZipOutputStream zip = new ZipOutputStream(out);
                            zip.putNextEntry(new ZipEntry("[Content_Types].xml"));
                            for (int megabyte = 0; megabyte < 100; megabyte++) {
                                zip.write(new byte[1 << 20]);
                            }
                            zip.finish();
                        },
                        FIT)
                .failed(1, "unpacks to more than");
    }

    @Test
    void aHeaderThatClaimsTooMuchIsRefused() throws Exception {
        String header = "{'descr': '<f8', 'fortran_order': True, 'shape': (1000000000, 100), }";
        byte[] file =
                ("\u0093NUMPY\1\0" + (char) header.length() + "\0" + header).getBytes(StandardCharsets.ISO_8859_1);
        Shell.jar(folder, out -> out.write(file), FIT).failed(1, "1000000000 x 100", "GB");
    }

    /** The file has 40 million rows in a kilobyte; core's make_parquet.py writes it. */
    @Test
    void aParquetFileThatExpandsIsRefused() throws Exception {
        byte[] file = Files.readAllBytes(Path.of("src/test/resources/long.parquet"));
        Shell.jar(folder, out -> out.write(file), FIT).failed(1, "40000000 rows", "-Xmx");
    }

    @Test
    void anNpzFileThatClaimsTooMuchIsRefused() throws Exception {
        String header = "{'descr': '<f8', 'fortran_order': False, 'shape': (1000000000, 100), }";
        Shell.jar(
                        folder,
                        out -> {
                            ZipOutputStream zip = new ZipOutputStream(out);
                            zip.putNextEntry(new ZipEntry("X.npy"));
                            zip.write(("\u0093NUMPY\1\0" + (char) header.length() + "\0" + header)
                                    .getBytes(StandardCharsets.ISO_8859_1));
                            zip.finish();
                        },
                        FIT)
                .failed(1, "1000000000 x 100", "GB");
    }

    @Test
    void oneLongRowAmongManyShortOnesIsRefused() throws Exception {
        String values = "1,".repeat(99_999) + "1";
        Files.writeString(folder.resolve("a.jsonl"), "{\"a\":[1]}\n".repeat(5000) + "{\"a\":[" + values + "]}\n");
        Files.writeString(folder.resolve("a.ts"), "@problemName p\n@data\n" + "1\n".repeat(5000) + values + "\n");
        for (String file : List.of("a.jsonl", "a.ts")) {
            Shell.jar(folder, out -> {}, "-Xmx256m ansatz fit glvq " + file).failed(1, file + " needs about", "GB");
        }
    }

    @Test
    void tooManyPixelsAreRefused() throws Exception {
        Path images = Files.createDirectories(folder.resolve("images/class"));
        ImageIO.write(
                new BufferedImage(400, 400, BufferedImage.TYPE_BYTE_GRAY),
                "png",
                images.resolve("0.png").toFile());
        for (int copy = 1; copy < 200; copy++) {
            Files.copy(images.resolve("0.png"), images.resolve(copy + ".png"));
        }
        Shell.jar(folder, out -> {}, "-Xmx256m ansatz fit glvq images").failed(1, "200 images of 400 x 400", "-Xmx");
    }

    /** The table is 400 x 62,061 numbers, or 189 MB, of a file that one buffer holds. A fit needs over 1 GB. */
    @Test
    void aWideFileFitsWhileItIsSparseAndIsRefusedWithItsZeros() throws Exception {
        byte[] file = ("0 1:1\n".repeat(399) + "1 62061:1\n").getBytes(UTF_8);
        byte[] wideFirst = ("1 62061:1\n" + "0 1:1\n".repeat(399)).getBytes(UTF_8);

        for (byte[] rows : List.of(file, wideFirst)) {
            Shell.jar(folder, out -> out.write(rows), FIT).ok();
            Shell.jar(folder, out -> out.write(rows), FIT + " --scale standard").failed(1, "400 x 62061");
        }
    }

    @Test
    void anEndlessModelFileIsRefused() throws Exception {
        Shell.jar(folder, out -> writeEndlessly("{\"a\": [", "1,", out), "-Xmx256m ansatz show /dev/stdin")
                .failed(1, "-Xmx");
    }

    @Test
    void predictStreamsMoreThanTheHeapCouldHold() throws Exception {
        Shell.withInput("a,b,c,d,class\n1,2,3,4,x\n4,3,2,1,y\n", "fit knn - --k 1 -o {}", folder.resolve("model.json"))
                .ok();
        int rows = 2_000_000;
        Shell.Outcome outcome = Shell.jar(
                folder,
                out -> out.write(("a,b,c,d\n" + "4,3,2,2\n".repeat(rows)).getBytes(UTF_8)),
                "-Xmx64m ansatz predict model.json -");
        assertThat(outcome.ok().lines().filter("y,0,1"::equals).count()).isEqualTo(rows);
    }

    /** Ends when the reader closes the pipe. */
    private static void writeEndlessly(String start, String repeated, OutputStream out) throws IOException {
        out.write(start.getBytes(UTF_8));
        byte[] piece = repeated.repeat(1 + (1 << 16) / repeated.length()).getBytes(UTF_8);
        for (long written = 0; written < 2L << 30; written += piece.length) {
            out.write(piece);
        }
    }
}
