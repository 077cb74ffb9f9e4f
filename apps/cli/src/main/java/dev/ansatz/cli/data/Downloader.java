package dev.ansatz.cli.data;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Gets published files into memory, so that a broken download leaves nothing behind.
 *
 * @param mirror a web folder to use in place of the usual addresses
 * @param web gets the content of an address
 */
record Downloader(Optional<String> mirror, WebClient web) {

    /** Returns the checked bytes from the first address that has them. */
    byte[] get(Download download) {
        List<String> addresses = mirror.map(folder -> List.of(folder.replaceFirst("/*$", "/") + download.fileName()))
                .orElse(download.addresses());
        List<String> failures = new ArrayList<>();
        for (String address : addresses) {
            try {
                byte[] bytes = web.get(URI.create(address));
                download.check().accept(bytes);
                return bytes;
            } catch (IOException failure) {
                failures.add(address + " (" + Messages.reason(failure) + ")");
            } catch (IllegalArgumentException wrongFileOrAddress) {
                failures.add(address + " (" + wrongFileOrAddress.getMessage() + ")");
            }
        }
        throw new DataException("cannot get " + String.join(" or ", failures) + "; nothing was saved: try"
                + " again, or name a --mirror");
    }
}
