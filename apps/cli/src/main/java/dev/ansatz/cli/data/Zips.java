package dev.ansatz.cli.data;

import dev.ansatz.core.DataException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** Takes files out of a download. */
final class Zips {
    private Zips() {}

    /** Returns the file of this name, in whichever folder. */
    static byte[] entry(byte[] zip, String file) {
        try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(zip))) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                if (("/" + entry.getName()).endsWith("/" + file)) {
                    return in.readNBytes(Download.LARGEST);
                }
            }
            throw new DataException("it holds no " + file);
        } catch (IOException damaged) {
            throw new DataException("it is not a whole zip file", damaged);
        }
    }
}
