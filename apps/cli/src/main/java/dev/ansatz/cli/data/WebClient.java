package dev.ansatz.cli.data;

import dev.ansatz.core.toolkit.Messages;
import java.io.IOException;
import java.net.Authenticator;
import java.net.HttpURLConnection;
import java.net.PasswordAuthentication;
import java.net.URI;
import java.net.UnknownHostException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gets the content of a web address. It follows redirects, and retries a busy server.
 *
 * @param proxies chooses the proxy for each address
 * @param patience the timeout for connecting and for each read
 * @param waiting waits before a busy server is asked again
 */
record WebClient(Proxies proxies, Duration patience, Waiting waiting) {
    private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);
    private static final Set<Integer> BUSY = Set.of(429, 503);
    private static final int MOST_REDIRECTS = 10;
    private static final int MOST_RETRIES = 3;
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(2);

    /** Waits before a retry. */
    interface Waiting {
        void pause(String host, Duration time) throws InterruptedException;
    }

    /** What a server said. Only the status 200 has content. */
    private record Response(
            int status, @Nullable String location, @Nullable String retryAfter, byte[] content) {}

    /** Returns the content, or fails with the reason in a few words. */
    byte[] get(URI first) throws IOException {
        URI address = first;
        int redirects = 0;
        int retries = 0;
        while (true) {
            if (address.getHost() == null
                    || !String.valueOf(address.getScheme()).matches("(?i)https?")) {
                throw new IOException(Messages.quote(address.toString()) + " is not an http or https address");
            }
            Proxies.Route route = proxies.routeTo(address);
            String where = (redirects > 0 ? " at " + address.getHost() : "") + route.describe();
            Response response = ask(address, route, where);
            if (response.status() == HttpURLConnection.HTTP_OK) {
                return response.content();
            } else if (REDIRECTS.contains(response.status()) && response.location() != null) {
                if (++redirects > MOST_REDIRECTS) {
                    throw new IOException("more than " + MOST_REDIRECTS + " redirects");
                }
                address = address.resolve(response.location().replace(" ", "%20"));
            } else if (BUSY.contains(response.status()) && retries < MOST_RETRIES) {
                pause(address, delay(response.retryAfter()).orElse(Duration.ofSeconds(1L << retries)));
                retries++;
            } else {
                throw new IOException("status " + response.status() + where
                        + (retries > 0 ? ", after " + (retries + 1) + " tries" : ""));
            }
        }
    }

    private Response ask(URI address, Proxies.Route route, String where) throws IOException {
        HttpURLConnection connection = (HttpURLConnection) address.toURL().openConnection(route.proxy());
        // The connection would not follow from http to https, nor choose the proxy anew.
        connection.setInstanceFollowRedirects(false);
        connection.setConnectTimeout((int) patience.toMillis());
        connection.setReadTimeout((int) patience.toMillis());
        connection.setRequestProperty("User-Agent", "ansatz");
        route.login().map(ProxyLogin::new).ifPresent(connection::setAuthenticator);
        try {
            int status = connection.getResponseCode();
            // A file that is cut short, here or by the server, fails its checksum.
            byte[] content = status == HttpURLConnection.HTTP_OK
                    ? connection.getInputStream().readNBytes(Download.LARGEST)
                    : new byte[0];
            return new Response(
                    status, connection.getHeaderField("Location"), connection.getHeaderField("Retry-After"), content);
        } catch (IOException failure) {
            throw new IOException(
                    (failure instanceof UnknownHostException ? "unknown host" : Messages.reason(failure)) + where,
                    failure);
        } finally {
            connection.disconnect();
        }
    }

    /** Reads Retry-After, which is a number of seconds or a date (RFC 9110, section 10.2.3). */
    private static Optional<Duration> delay(@Nullable String retryAfter) {
        String text = Objects.requireNonNullElse(retryAfter, "").strip();
        if (text.matches("\\d{1,15}")) {
            return Optional.of(Duration.ofSeconds(Long.parseLong(text)));
        }
        try {
            Duration left =
                    Duration.between(Instant.now(), ZonedDateTime.parse(text, DateTimeFormatter.RFC_1123_DATE_TIME));
            return Optional.of(left.isNegative() ? Duration.ZERO : left);
        } catch (DateTimeParseException noDate) {
            return Optional.empty();
        }
    }

    private void pause(URI address, Duration time) throws IOException {
        if (time.compareTo(LONGEST_WAIT) > 0) {
            throw new IOException("the server is busy, and asks to wait " + Messages.count(time.toMinutes(), "minute"));
        }
        try {
            waiting.pause(address.getHost(), time);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new IOException("interrupted", interrupted);
        }
    }

    /** Gives a login to the proxy, once, and to no other server. */
    private static final class ProxyLogin extends Authenticator {
        private final String[] userAndPassword;
        private boolean given;

        ProxyLogin(String login) {
            this.userAndPassword = (login.contains(":") ? login : login + ":").split(":", 2);
        }

        @Override
        protected @Nullable PasswordAuthentication getPasswordAuthentication() {
            if (given || getRequestorType() != RequestorType.PROXY) {
                return null;
            }
            given = true;
            return new PasswordAuthentication(userAndPassword[0], userAndPassword[1].toCharArray());
        }
    }
}
