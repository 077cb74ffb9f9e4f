package dev.ansatz.cli.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.testing.Samples;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ProxySelector;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import us.hebi.matlab.mat.format.Mat5;
import us.hebi.matlab.mat.types.MatFile;
import us.hebi.matlab.mat.types.Sinks;

/** Downloads from a server on this machine. */
class FetchTest {
    private static final byte[] CONTENT = "abc".getBytes(UTF_8);

    /** The checksum of "abc", from the examples of the SHA-2 standard. */
    private static final String SHA256 = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";

    @TempDir
    Path folder;

    private HttpServer server;
    private String address;

    @BeforeEach
    void startServer() throws IOException {
        server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        address = "http://127.0.0.1:" + server.getAddress().getPort() + "/";
        server.createContext("/good", serving(CONTENT));
        server.createContext("/wrong", serving("abd".getBytes(UTF_8)));
        server.createContext("/silent", exchange -> {});
        server.createContext("/short", exchange -> {
            exchange.sendResponseHeaders(200, CONTENT.length);
            exchange.getResponseBody().write(CONTENT, 0, 2);
            exchange.getResponseBody().flush();
            throw new IOException("hang up");
        });
        server.start();
    }

    @AfterEach
    void stopServer() {
        server.stop(0);
    }

    @Test
    void triesTheNextAddressAndPacksByName() throws IOException {
        install(Download.withSha256(SHA256, address + "absent", address + "wrong", address + "good"));
        assertThat(new GZIPInputStream(new ByteArrayInputStream(Files.readAllBytes(folder.resolve("set/file.gz")))))
                .hasBinaryContent(CONTENT);
    }

    @ParameterizedTest
    @CsvSource({"absent, status 404", "wrong, checksum", "short, nothing was saved", "silent, timed out"})
    void aBrokenDownloadLeavesNothing(String path, String reason) {
        assertThatThrownBy(() -> install(
                        Download.withSha256(SHA256, address + "good"), Download.withSha256(SHA256, address + path)))
                .isInstanceOf(DataException.class)
                .hasMessageContaining(reason);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void everySetThatDoesNotShipAsksTheMirrorForItsFile() {
        assertThat(Catalogue.all())
                .filteredOn(set -> !set.isAvailable() && !set.name().equals("rnase-h"))
                .isNotEmpty()
                .allSatisfy(set -> assertThatThrownBy(
                                () -> Catalogue.publicationOf(set.name()).install(mirror(), folder))
                        .hasMessageContainingAll(address, "status 404"));
    }

    @Test
    void theOneSetThatCannotBeConvertedSaysHowToGetIt() {
        assertThatThrownBy(() -> Catalogue.publicationOf("rnase-h").install(mirror(), folder))
                .isInstanceOf(DataException.class)
                .hasMessageContainingAll("HDF5", "force_pN");
    }

    @Test
    void aUcrZipIsCheckedByItsValues() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry("Toy_TRAIN.ts"));
            zip.write("#note: x\r\n@univariate true\r\n@data\r\n0.5,-1:2\r\n".getBytes(UTF_8));
            zip.putNextEntry(new ZipEntry("Toy_TEST.ts"));
            zip.write("@data\n0,0:0\n".getBytes(UTF_8));
        }
        server.createContext("/Toy.zip", serving(bytes.toByteArray()));
        double checksum = 2 + 0.5 * Math.cos(1) - Math.cos(2);
        assertThatThrownBy(() -> new UcrArchive("Toy", ".tsv", 6, checksum + 0.1)
                        .publication()
                        .install(mirror(), folder))
                .hasMessageContaining("checksum");
        new UcrArchive("Toy", ".tsv", 6, checksum).publication().install(mirror(), folder);
        assertThat(folder.resolve("ucr/Toy_TRAIN.tsv")).hasContent("2\t0.5\t-1");
    }

    @Test
    void uspsImagesAreTurnedUprightAndZeroComesLast() throws IOException {
        var data = Mat5.newMatrix(new int[] {256, 1, 10});
        data.setLong(new int[] {1, 0, 9}, 200);
        Table table =
                Samples.csv(Conversions.usps(List.of(matlab(Mat5.newMatFile().addArray("data", data)))));
        assertThat(table.column("digit").numbers()).containsExactly(1, 2, 3, 4, 5, 6, 7, 8, 9, 0);
        assertThat(table.column("p016").number(9)).isEqualTo(200);
    }

    @Test
    void repeatedImageRowsAndRarePhonemesAreDropped() throws IOException {
        var data = Mat5.newMatrix(3, 1);
        data.setDouble(2, 0, 1 / 3.0);
        assertThat(Conversions.image(List.of(
                        matlab(Mat5.newMatFile().addArray("data", data).addArray("target", Mat5.newMatrix(3, 1))))))
                .isEqualTo("x01,label\n0,0\n0.33333333,0\n");

        String frequent = "#ABCDEFGHIJKL"
                .chars()
                .mapToObj(label -> "1.50 " + (char) label + "\n")
                .collect(Collectors.joining());
        String csv = Conversions.phoneme(
                List.of(("1\n# note\n" + frequent).getBytes(UTF_8), ("1\n2 Z\n" + frequent).getBytes(UTF_8)));
        assertThat(csv).isEqualTo("c01,phoneme\n" + frequent.replace(' ', ',').repeat(2));
        assertThat(Conversions.cdnow(List.of(" a b c d\r\n 00012 19970102  2   20.70\r\n".getBytes(UTF_8))))
                .endsWith("amount\n12,1997-01-02,2,20.70\n");
    }

    private void install(Download... downloads) {
        Downloader downloader = new Downloader(Optional.empty(), direct(2));
        new Publication(List.of(downloads), files -> Map.of("set/file.gz", files.get(0))).install(downloader, folder);
    }

    private static WebClient direct(int patience) {
        return new WebClient(
                new Proxies(ProxySelector.of(null), Map.of()), Duration.ofSeconds(patience), (host, time) -> {});
    }

    private Downloader mirror() {
        return new Downloader(Optional.of(address), direct(5));
    }

    private static byte[] matlab(MatFile file) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(1 << 16);
        file.writeTo(Sinks.wrap(bytes));
        return Arrays.copyOf(bytes.array(), bytes.position());
    }

    private static HttpHandler serving(byte[] content) {
        return exchange -> {
            exchange.sendResponseHeaders(200, content.length);
            exchange.getResponseBody().write(content);
            exchange.close();
        };
    }
}
