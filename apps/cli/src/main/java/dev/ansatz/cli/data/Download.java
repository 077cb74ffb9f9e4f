package dev.ansatz.cli.data;

import dev.ansatz.core.DataException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.GZIPInputStream;

/**
 * One published file.
 *
 * @param addresses where it can be had, in the order to try
 * @param check throws a {@link DataException} unless the bytes are the expected file
 */
record Download(List<String> addresses, Consumer<byte[]> check) {
    /** The most bytes that are read of a file, packed or unpacked. Nothing in the catalogue is half as large. */
    static final int LARGEST = 100 << 20;

    static Download withSha256(String expected, String... addresses) {
        return new Download(List.of(addresses), bytes -> requireDigest("SHA-256", expected, bytes));
    }

    /** Returns a gzipped download that is checked after unpacking, since mirrors may have packed it differently. */
    static Download withUnpackedSha256(String expected, String... addresses) {
        return new Download(List.of(addresses), bytes -> {
            try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(bytes))) {
                requireDigest("SHA-256", expected, in.readNBytes(LARGEST));
            } catch (IOException notGzip) {
                throw new DataException("it is not a whole gzip file", notGzip);
            }
        });
    }

    /** Returns a zip that is checked by the MD5 of one file in it, the only checksum that is published. */
    static Download withEntryMd5(String file, String expected, String address) {
        return new Download(List.of(address), zip -> requireDigest("MD5", expected, Zips.entry(zip, file)));
    }

    String fileName() {
        return addresses.get(0).substring(addresses.get(0).lastIndexOf('/') + 1);
    }

    private static void requireDigest(String algorithm, String expected, byte[] bytes) {
        try {
            String found = HexFormat.of()
                    .formatHex(MessageDigest.getInstance(algorithm).digest(bytes));
            if (!found.equals(expected)) {
                throw new DataException("its checksum is " + found + ", not " + expected);
            }
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
