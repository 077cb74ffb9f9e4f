package dev.ansatz.service;

import static dev.ansatz.service.Running.KEY;
import static dev.ansatz.service.Running.basic;
import static dev.ansatz.service.Running.track;
import static org.assertj.core.api.Assertions.assertThat;

import com.segment.analytics.Analytics;
import com.segment.analytics.Callback;
import com.segment.analytics.messages.AliasMessage;
import com.segment.analytics.messages.IdentifyMessage;
import com.segment.analytics.messages.Message;
import com.segment.analytics.messages.TrackMessage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

/** The protocol, as the clients speak it. */
class TrackingTest extends OnFreshService {
    private static final String PLAIN = "{\"userId\": \"u\", \"previousId\": \"p\", \"event\": \"e\"}";

    @Test
    void segmentsOwnClientDelivers() throws Exception {
        CompletableFuture<String> last = new CompletableFuture<>();
        Analytics client = Analytics.builder(KEY)
                .endpoint(running.origin)
                .callback(new Callback() {
                    @Override
                    public void success(Message message) {
                        if (message.type() == Message.Type.alias) {
                            last.complete("delivered");
                        }
                    }

                    @Override
                    public void failure(Message message, Throwable cause) {
                        last.completeExceptionally(cause);
                    }
                })
                .build();
        client.enqueue(IdentifyMessage.builder().userId("old").traits(Map.of("plan", "free")));
        client.enqueue(TrackMessage.builder("Order Completed").userId("old").properties(Map.of("revenue", 4.99)));
        client.enqueue(AliasMessage.builder("old").userId("new"));
        client.flush();
        last.get(1, TimeUnit.MINUTES);
        client.shutdown();

        assertThat(running.archived("concat_ws(' ', \"user\", event, amount, time::DATE)"))
                .containsExactly(
                        "new Order Completed 4.99 2024-07-01",
                        "new alias 0.0 2024-07-01",
                        "new identify 0.0 2024-07-01");
    }

    @Test
    void everyRouteAndWayOfGivingTheKeyWorks() throws IOException {
        for (String route : "track identify page screen group alias t i p s g a".split(" ")) {
            assertThat(running.post("/v1/" + route, PLAIN, "Authorization", basic(KEY))
                            .body())
                    .isEqualTo("{\"success\":true}");
        }
        String batch = "{\"writeKey\": \"" + KEY + "\", \"batch\": [{\"type\": \"page\", \"anonymousId\": 7}]}";
        for (String route : List.of("batch", "import/", "b")) {
            assertThat(running.send(
                                    "POST",
                                    "/v1/" + route,
                                    zipped(batch),
                                    "Content-Encoding",
                                    "gzip",
                                    "Content-Type",
                                    "text/plain")
                            .statusCode())
                    .isEqualTo(200);
        }
        assertThat(running.events()).isEqualTo(15);
        assertThat(running.get("/v1/projects/" + KEY + "/settings").body())
                .contains("Segment.io", running.origin.substring("http://".length()) + "/v1");
        assertThat(running.send("OPTIONS", "/v1/b", new byte[0], "Origin", "https://game.example")
                        .headers()
                        .map())
                .containsEntry("access-control-allow-origin", List.of("https://game.example"));
    }

    @Test
    void badRequestsAreRefusedAndStoreNothing() throws IOException {
        String[] key = {"Authorization", basic(KEY + ":")};
        assertThat(running.post("/v1/track", PLAIN, "Authorization", basic("other:"))
                        .statusCode())
                .isEqualTo(401);
        assertThat(running.post("/v1/track", PLAIN).statusCode()).isEqualTo(401);
        for (String broken : List.of("", "{", "[]", PLAIN + PLAIN, "{\"a\":".repeat(100) + "1" + "}".repeat(100))) {
            assertThat(running.post("/v1/track", broken, key).statusCode()).isEqualTo(400);
        }
        assertThat(running.post("/v1/batch", "{\"batch\": [" + "{},".repeat(2500) + "{}]}", key)
                        .statusCode())
                .isEqualTo(413);
        assertThat(running.send(
                                "POST",
                                "/v1/track",
                                zipped(" ".repeat(5_000_000) + PLAIN),
                                key[0],
                                key[1],
                                "Content-Encoding",
                                "gzip")
                        .statusCode())
                .isEqualTo(413);
        assertThat(running.events()).isZero();
    }

    @Test
    void aMessageIdCountsOnceAcrossDaysAndRestartsButForEachGame() throws IOException {
        String message = track("'messageId': 'm', 'userId': 'u', 'event': 'e'");
        running.batch(message, message);
        assertThat(running.archived("message_id")).containsExactly("m");
        running.now = running.now.plus(Duration.ofDays(400));
        restart();
        running.batch(message);
        assertThat(running.events()).isEqualTo(1);

        running.act("another?name=Second");
        running.post(
                "/v1/track",
                message.replace('\'', '"'),
                "Authorization",
                basic(running.store.games().all().get(1).writeKey()));
        assertThat(running.events()).isEqualTo(2);
    }

    @Test
    void aBadMessageIsSetAsideAndMayComeAgainCorrected() {
        running.batch(
                track("'userId': 'u', 'event': 'good \\ud800 \\u0000'"),
                "5",
                track("'userId': 'undefined', 'event': 'e'"),
                track("'userId': 'u'"),
                track("'userId': 'u', 'event': 'e', 'timestamp': 'noon'"),
                track("'userId': 'u', 'event': 'e', 'timestamp': '+999999999-01-01T00:00:00Z', 'sentAt':"
                        + " '2024-01-01T00:00:00Z', 'properties': {'revenue': 1e300}"),
                track("'userId': 'u', 'event': 'e', 'timestamp': '1970-01-01T00:00:00Z'"),
                track("'userId': 'u', 'event': 'e', 'note': '" + "x".repeat(40_000) + "'"),
                track("'messageId': 'm', 'userId': 'u', 'event': 'e', 'properties': {'revenue': '4,99'}"));
        assertThat(running.events()).isEqualTo(1);
        assertThat(running.export("rejected.csv").size()).isEqualTo(8);
        assertThat(running.read("/games/1/events"))
                .contains("must be a number such as 4.99", "needs userId or anonymousId");

        running.batch(track("'messageId': 'm', 'userId': 'u', 'event': 'e', 'properties': {'revenue': '4.99'}"));
        assertThat(running.events()).isEqualTo(2);
    }

    @Test
    void clocksAreCorrected() throws IOException {
        running.batch(
                track("'userId': 'slow', 'event': 'e', 'timestamp': '1970-01-01T01:00:00Z', 'sentAt':"
                        + " '1970-01-01T03:00:00Z'"),
                track("'userId': 'offset', 'event': 'e', 'timestamp': '2024-06-01T10:00:00.5+0200'"),
                track("'userId': 'explicit', 'event': 'e', 'timestamp': '2024-05-01T00:00:00Z',"
                        + " 'originalTimestamp': '2024-06-01T00:00:00Z', 'sentAt': '2024-06-01T00:00:01Z'"),
                track("'userId': 'future', 'event': 'e', 'timestamp': '2030-01-01T00:00:00+01:00'"),
                track("'userId': 'none', 'event': 'e'"));
        assertThat(running.archived("\"user\" || strftime(time, ' %m-%d %H')"))
                .containsExactly(
                        "explicit 05-01 00", "future 07-01 12", "none 07-01 12", "offset 06-01 08", "slow 07-01 10");
    }

    @Test
    void namesBeyondTheLimitKeepTheirEventsAndMoney() throws IOException {
        running.batch(IntStream.range(0, 503)
                .mapToObj(i -> track("'userId': 'u', 'event': 'level " + i + "', 'properties': {'revenue': 1}"))
                .toArray(String[]::new));
        assertThat(running.archived("event || amount"))
                .hasSize(503)
                .filteredOn("(other)1.0"::equals)
                .hasSize(3);
    }

    @Test
    void aJournalThatCannotBeWrittenAsksForARetry() throws IOException {
        Path journal = folder.resolve("data/journal");
        Files.delete(journal);
        HttpResponse<String> refused = running.post("/v1/track", PLAIN, "Authorization", basic(KEY));
        assertThat(refused.statusCode()).isEqualTo(503);
        assertThat(refused.headers().firstValue("Retry-After")).isPresent();

        Files.createDirectory(journal);
        assertThat(running.post("/v1/track", PLAIN, "Authorization", basic(KEY)).statusCode())
                .isEqualTo(200);
        assertThat(running.events()).isEqualTo(1);
    }

    private static byte[] zipped(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(StandardCharsets.UTF_8));
        }
        return bytes.toByteArray();
    }
}
