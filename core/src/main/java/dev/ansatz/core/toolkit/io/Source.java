package dev.ansatz.core.toolkit.io;

import dev.ansatz.core.DataException;
import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** The bytes of a file or stream, unpacked if they are gzipped. */
public final class Source {
    private static final int BUFFER = 1 << 16;
    private static final long EXPANSION_ALWAYS_ALLOWED = 256L << 20;
    private static final int LARGEST_EXPANSION = 500;

    private final String name;
    private final long length;
    private final BufferedInputStream bytes;
    private final @Nullable WholeGzip gzip;
    private long consumed;

    /** Wraps a stream whose length is given, or is 0 if unknown. The caller closes the stream. */
    public Source(String name, InputStream stream, long length) throws IOException {
        this.name = name;
        this.length = length;
        BufferedInputStream raw = new BufferedInputStream(new Counted(stream, count -> consumed = count), BUFFER);
        byte[] magic = peek(raw, 2);
        boolean gzipped = magic.length == 2 && magic[0] == 0x1f && magic[1] == (byte) 0x8b;
        this.gzip = gzipped ? new WholeGzip(raw) : null;
        this.bytes = gzip == null ? raw : new BufferedInputStream(new Counted(gzip, this::checkExpansion), BUFFER);
    }

    /** Returns the name for messages. */
    public String name() {
        return name;
    }

    /** Returns the content. */
    public InputStream bytes() {
        return bytes;
    }

    /** Returns the next bytes without consuming them. */
    public byte[] peek(int count) throws IOException {
        return peek(bytes, count);
    }

    /** Returns how much of the file has been read, or 0 if that is not known. */
    public double shareRead() {
        return length > 0 ? Math.min(1, (double) (gzip == null ? consumed : gzip.position()) / length) : 0;
    }

    private static byte[] peek(BufferedInputStream stream, int count) throws IOException {
        stream.mark(count);
        byte[] start = stream.readNBytes(count);
        stream.reset();
        return start;
    }

    private void checkExpansion(long expanded) {
        if (expanded > EXPANSION_ALWAYS_ALLOWED && expanded > LARGEST_EXPANSION * consumed) {
            throw new DataException(name + " unpacks to more than " + LARGEST_EXPANSION
                    + " times its size, which is the limit; if it is sound, unpack it first");
        }
    }

    /**
     * Reports to a listener how many bytes have been read. It never asks how many are available, since a pipe's stream
     * throws then.
     */
    private static final class Counted extends FilterInputStream {

        private final LongConsumer listener;
        private long count;

        Counted(InputStream in, LongConsumer listener) {
            super(in);

            this.listener = listener;
        }

        @Override
        public int read(byte[] buffer, int from, int most) throws IOException {
            int read = in.read(buffer, from, most);
            count += Math.max(0, read);
            listener.accept(count);
            return read;
        }

        @Override
        public int available() {
            return 0;
        }
    }
}
