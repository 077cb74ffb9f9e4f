package dev.ansatz.cli.data;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Gets published files into memory, so that a broken download leaves nothing behind.
 *
 * @param mirror a web folder to use in place of the usual addresses
 * @param patience how long a server may be silent
 */
public record Downloader(Optional<String> mirror, Duration patience) {

    /** Returns the checked bytes from the first address that has them. */
    byte[] get(Download download) {
        List<String> addresses = mirror.map(folder -> List.of(folder.replaceFirst("/*$", "/") + download.fileName()))
                .orElse(download.addresses());
        List<String> failures = new ArrayList<>();
        for (String address : addresses) {
            try {
                byte[] bytes = read(address);
                download.check().accept(bytes);
                return bytes;
            } catch (IOException failure) {
                failures.add(address + " ("
                        + (failure instanceof UnknownHostException ? "unknown host" : Messages.reason(failure)) + ")");
            } catch (IllegalArgumentException wrongFileOrAddress) {
                failures.add(address + " (" + wrongFileOrAddress.getMessage() + ")");
            }
        }
        throw new DataException("cannot get " + String.join(" or ", failures) + "; nothing was saved: try"
                + " again, or name a --mirror");
    }

    private byte[] read(String address) throws IOException {
        HttpURLConnection connection =
                (HttpURLConnection) URI.create(address).toURL().openConnection();
        connection.setConnectTimeout((int) patience.toMillis());
        connection.setReadTimeout((int) patience.toMillis());
        connection.setRequestProperty("User-Agent", "ansatz");
        try {
            if (connection.getResponseCode() != HttpURLConnection.HTTP_OK) {
                throw new IOException("status " + connection.getResponseCode());
            }
            // A file that is cut short, here or by the server, fails its checksum.
            return connection.getInputStream().readNBytes(Download.LARGEST);
        } finally {
            connection.disconnect();
        }
    }
}
