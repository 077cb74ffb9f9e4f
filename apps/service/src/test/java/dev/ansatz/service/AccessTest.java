package dev.ansatz.service;

import static dev.ansatz.service.Running.KEY;
import static dev.ansatz.service.Running.TOKEN;
import static dev.ansatz.service.Running.track;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.service.store.Secrets;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Who may see and change what. */
class AccessTest extends OnFreshService {
    private static final String FORM = "application/x-www-form-urlencoded";

    private HttpResponse<String> logIn(String token) {
        return running.post("/login", "token=" + token, "Content-Type", FORM);
    }

    @Test
    void aWriteKeyReadsNothing() {
        for (String path : List.of("/api/status", "/metrics", "/api/backup", "/api/games/1/users.csv")) {
            assertThat(running.get(path).statusCode()).isEqualTo(401);
            assertThat(running.get(path, "Authorization", "Bearer " + KEY).statusCode())
                    .isEqualTo(401);
            assertThat(running.get(path, "Authorization", Running.basic(KEY + ":"))
                            .statusCode())
                    .isEqualTo(401);
        }
        HttpResponse<String> page = running.get("/games/1/settings");
        assertThat(page.headers().firstValue("Location")).hasValue("/login");
        assertThat(page.body()).doesNotContain(KEY);
        assertThat(running.post("/games/1/settings?name=Taken", "").statusCode())
                .isEqualTo(303);
        assertThat(running.game().name()).isEqualTo("Test");
        assertThat(running.get("/healthz").statusCode()).isEqualTo(200);
        running.batch(track("'userId': 'u', 'event': 'e'"));
        assertThat(running.read("/metrics")).contains("ansatz_messages_total{outcome=\"accepted\"} 1");
    }

    @Test
    void aFormNeedsItsOwnPageAndASessionEnds() {
        String setCookie = logIn(TOKEN).headers().firstValue("Set-Cookie").orElseThrow();
        assertThat(setCookie).contains("HttpOnly", "SameSite=Lax").doesNotContain(TOKEN);
        String cookie = setCookie.split(";")[0];
        String token = running.get("/games/1/settings", "Cookie", cookie)
                .body()
                .replaceFirst("(?s).*?form_token\" value=\"(\\w+).*", "$1");

        assertThat(running.post("/games/1/settings", "name=Forged", "Cookie", cookie, "Content-Type", FORM)
                        .statusCode())
                .isEqualTo(403);
        assertThat(running.post("/api/games/1/settings", "name=Forged", "Cookie", cookie, "Content-Type", FORM)
                        .statusCode())
                .isEqualTo(403);
        assertThat(running.post(
                                "/games/1/settings",
                                "name=Forged&form_token=" + token,
                                "Cookie",
                                cookie,
                                "Content-Type",
                                FORM,
                                "Sec-Fetch-Site",
                                "same-site")
                        .statusCode())
                .isEqualTo(403);
        assertThat(running.game().name()).isEqualTo("Test");
        running.post("/games/1/settings", "name=Mine&form_token=" + token, "Cookie", cookie, "Content-Type", FORM);
        assertThat(running.game().name()).isEqualTo("Mine");

        running.post("/logout", "form_token=" + token, "Cookie", cookie, "Content-Type", FORM);
        assertThat(running.get("/api/status", "Cookie", cookie).statusCode()).isEqualTo(401);
    }

    @Test
    void guessingIsSlowed() {
        for (int guess = 0; guess < 10; guess++) {
            assertThat(logIn("guess").statusCode()).isEqualTo(401);
            assertThat(running.get("/api/status", "Authorization", "Bearer guess")
                            .statusCode())
                    .isEqualTo(401);
        }
        assertThat(logIn(TOKEN).statusCode()).isEqualTo(429);
        assertThat(running.get("/api/status", "Authorization", "Bearer " + TOKEN)
                        .statusCode())
                .isEqualTo(429);
        running.now = running.now.plusSeconds(61);
        assertThat(logIn(TOKEN).statusCode()).isEqualTo(303);
    }

    @Test
    void eventTextStaysText() {
        String markup = "<img src=x onerror=alert(1)>{{game.writeKey}}\\u0027); DROP TABLE events; --";
        running.batch(
                track("'userId': '" + markup + "', 'event': '" + markup
                        + "', 'context': {'campaign': {'name': '=1+1', 'source': '" + markup + "'}}"),
                track("'userId': '007', 'event': 'e', 'context': {'campaign': {'name': '007'}}"),
                track("'note': '" + markup + "'"));
        running.act("jobs?job=score");
        for (String page : List.of("events", "campaigns")) {
            assertThat(running.read("/games/1/" + page)).contains("&lt;img").doesNotContain("<img", KEY);
        }
        assertThat(running.read("/api/games/1/campaigns.csv")).contains(",'=1+1,", ",007,");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void secretsAreGeneratedOnceAndForTheOwnerAlone() throws IOException {
        Path file = folder.resolve("secrets");
        Secrets first = Secrets.of(Map.of(), file, Optional.empty());
        assertThat(Secrets.of(Map.of(), file, Optional.empty())).isEqualTo(first);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.resolve("data"))))
                .isEqualTo("rwx------");
    }
}
