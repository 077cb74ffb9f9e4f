package dev.ansatz.cli.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ProxySelector;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A server and a proxy on the loopback interface. Every proxy setting is passed in, so the machine's play no part. */
class WebClientTest {
    private static final ProxySelector NO_PROPERTIES = ProxySelector.of(null);

    private final List<Duration> pauses = new ArrayList<>();
    private HttpServer server;
    private HttpServer proxy;

    @BeforeEach
    void startServers() throws IOException {
        server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext("/file", exchange -> send(exchange, "direct"));
        server.start();
        proxy = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        proxy.createContext("/file", exchange -> send(exchange, "by proxy"));
        proxy.start();
    }

    @AfterEach
    void stopServers() {
        server.stop(0);
        proxy.stop(0);
    }

    @ParameterizedTest
    @ValueSource(ints = {301, 302, 303, 307, 308})
    void redirectsAreFollowed(int status) throws IOException {
        server.createContext("/old", exchange -> answer(exchange, status, "Location", "moved/here"));
        server.createContext("/moved", exchange -> answer(exchange, status, "Location", address(server) + "/file"));

        assertThat(get("/old", Map.of())).isEqualTo("direct");
    }

    @ParameterizedTest
    @CsvSource({"/old, more than 10 redirects", "file:/absent, not an http or https address"})
    void aRedirectMustLeadToTheWeb(String location, String message) {
        server.createContext("/old", exchange -> answer(exchange, 302, "Location", location));

        assertThatThrownBy(() -> get("/old", Map.of())).hasMessageContaining(message);
    }

    @Test
    void aBusyServerIsAskedAgainWhenItSays() throws IOException {
        Iterator<String> delays =
                List.of("7", "Wed, 21 Oct 2015 07:28:00 GMT", "soon").iterator();
        server.createContext("/busy", exchange -> {
            if (delays.hasNext()) {
                answer(exchange, 503, "Retry-After", delays.next());
            } else {
                send(exchange, "at last");
            }
        });

        assertThat(get("/busy", Map.of())).isEqualTo("at last");
        assertThat(pauses).containsExactly(Duration.ofSeconds(7), Duration.ZERO, Duration.ofSeconds(4));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1 | status 503, after 4 tries",
                "3600 | wait 60 minutes",
                "Fri, 31 Dec 9999 23:59:59 GMT | asks to wait"
            })
    void waitingHasAnEnd(String retryAfter, String message) {
        server.createContext("/busy", exchange -> answer(exchange, 503, "Retry-After", retryAfter));

        assertThatThrownBy(() -> get("/busy", Map.of())).hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource({"http_proxy, by proxy", "HTTP_PROXY, by proxy", "all_proxy, by proxy", "https_proxy, direct"})
    void theEnvironmentNamesTheProxyOfEachScheme(String variable, String way) throws IOException {
        assertThat(get("/file", Map.of(variable, address(proxy)))).isEqualTo(way);
        assertThat(get("/file", Map.of(variable, address(proxy), "no_proxy", "a.test, 127.0.0.1")))
                .isEqualTo("direct");
    }

    @Test
    void javasPropertiesComeFirst() throws IOException {
        assertThat(get(
                        "/file",
                        new Proxies(ProxySelector.of(proxy.getAddress()), Map.of("http_proxy", address(server)))))
                .isEqualTo("by proxy");
    }

    /** Only the choice is made; nothing is connected to. */
    @ParameterizedTest
    @CsvSource({
        "'', false",
        "*, true",
        "data.test, true",
        ".data.test, true",
        "*.DATA.test, true",
        "ta.test, false",
        "www.data.test:443, true",
        "www.data.test:80, false"
    })
    void noProxyListsHostsAndDomains(String noProxy, boolean direct) {
        Proxies proxies = new Proxies(NO_PROPERTIES, Map.of("https_proxy", "127.0.0.1:3128", "NO_PROXY", noProxy));

        assertThat(proxies.routeTo(URI.create("https://www.data.test/file")).describe())
                .isEqualTo(direct ? "" : " through the proxy 127.0.0.1:3128");
    }

    @Test
    void aProxyGetsItsLoginAndNoMessageShowsIt() throws IOException {
        proxy.createContext("/guarded", exchange -> {
            // The example of RFC 7617.
            if ("Basic QWxhZGRpbjpvcGVuIHNlc2FtZQ=="
                    .equals(exchange.getRequestHeaders().getFirst("Proxy-Authorization"))) {
                send(exchange, "let in");
            } else {
                answer(exchange, 407, "Proxy-Authenticate", "Basic realm=\"test\"");
            }
        });
        String at = "@127.0.0.1:" + proxy.getAddress().getPort();

        assertThat(get("/guarded", Map.of("http_proxy", "http://Aladdin:open%20sesame" + at)))
                .isEqualTo("let in");
        assertThatThrownBy(() -> get("/guarded", Map.of("http_proxy", "http://Aladdin:barley" + at)))
                .hasMessageContaining("status 407 through the proxy")
                .hasMessageNotContaining("barley");
        assertThatThrownBy(() -> get("/guarded", Map.of("http_proxy", "http://Aladdin:open sesame" + at)))
                .hasMessageContaining("http_proxy is not of the form")
                .hasMessageNotContaining("sesame");
    }

    /** Only the choice is made; nothing is connected to. */
    @ParameterizedTest
    @ValueSource(strings = {"/", "?", "#"})
    void aUserDoesNotPassForTheProxy(String sign) {
        Proxies proxies = new Proxies(NO_PROPERTIES, Map.of("http_proxy", "http://Aladdin:123" + sign + "x@127.0.0.1"));
        assertThatThrownBy(() -> proxies.routeTo(URI.create(address(server))))
                .hasMessageContaining("http_proxy is not of the form")
                .hasMessageNotContaining("Aladdin");
    }

    private String get(String path, Map<String, String> environment) throws IOException {
        return get(path, new Proxies(NO_PROPERTIES, environment));
    }

    private String get(String path, Proxies proxies) throws IOException {
        WebClient client = new WebClient(proxies, Duration.ofSeconds(10), (host, time) -> pauses.add(time));
        return new String(client.get(URI.create(address(server) + path)), UTF_8);
    }

    private static String address(HttpServer listener) {
        return "http://127.0.0.1:" + listener.getAddress().getPort();
    }

    private static void answer(HttpExchange exchange, int status, String header, String value) throws IOException {
        exchange.getResponseHeaders().add(header, value);
        exchange.sendResponseHeaders(status, -1);
        exchange.close();
    }

    private static void send(HttpExchange exchange, String content) throws IOException {
        exchange.sendResponseHeaders(200, content.length());
        exchange.getResponseBody().write(content.getBytes(UTF_8));
        exchange.close();
    }
}
