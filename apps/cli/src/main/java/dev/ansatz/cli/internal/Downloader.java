package dev.ansatz.cli.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Messages;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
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
 * @param run hears of the progress
 */
public record Downloader(Optional<String> mirror, Duration patience, Run run) {
    /** A server that only trickles is given up after this many times the patience. */
    private static final int PATIENCE_FOR_A_FILE = 60;

    /** Returns the checked bytes from the first address that has them. */
    byte[] get(Download download) {
        List<String> addresses = mirror.map(folder -> List.of(folder.replaceFirst("/*$", "/") + download.fileName()))
                .orElse(download.addresses());
        List<String> failures = new ArrayList<>();
        for (String address : addresses) {
            try {
                byte[] bytes = read(address, download.fileName());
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

    private byte[] read(String address, String name) throws IOException {
        HttpURLConnection connection =
                (HttpURLConnection) URI.create(address).toURL().openConnection();
        connection.setConnectTimeout((int) patience.toMillis());
        connection.setReadTimeout((int) patience.toMillis());
        connection.setRequestProperty("User-Agent", "ansatz");
        try {
            if (connection.getResponseCode() != HttpURLConnection.HTTP_OK) {
                throw new IOException("status " + connection.getResponseCode());
            }
            return transfer(connection.getInputStream(), connection.getContentLengthLong(), name);
        } finally {
            connection.disconnect();
        }
    }

    private byte[] transfer(InputStream in, long announced, String name) throws IOException {
        long deadline = System.nanoTime() + PATIENCE_FOR_A_FILE * patience.toNanos();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        byte[] buffer = new byte[1 << 16];
        for (int read = next(in, buffer, bytes.size()); read >= 0; read = next(in, buffer, bytes.size())) {
            bytes.write(buffer, 0, read);
            if (bytes.size() > Download.LARGEST || System.nanoTime() - deadline > 0) {
                throw new IOException("the download does not end");
            }
            run.report(name + ", kB", bytes.size() >> 10, Math.max(announced, bytes.size()) >> 10);
        }
        if (bytes.size() < announced) {
            throw new IOException("it broke off after " + bytes.size() + " of " + announced + " bytes");
        }
        return bytes.toByteArray();
    }

    /** A body that stops early just ends on Java 17, while on Java 25 the read fails. */
    private static int next(InputStream in, byte[] buffer, int received) throws IOException {
        try {
            return in.read(buffer);
        } catch (IOException failure) {
            throw new IOException("it broke off after " + received + " bytes: " + Messages.reason(failure), failure);
        }
    }
}
