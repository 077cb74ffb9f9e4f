package dev.ansatz.core.toolkit.io;

import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** Unpacks every member of a gzip file, and fails if other data follows them, which Java would drop unnoticed. */
final class WholeGzip extends GZIPInputStream {
    private static final int BUFFER = 1 << 16;
    private static final int TRAILER_BYTES = 8;
    /** The limit on trailing zeros. Archivers pad their last block with them, and gzip ignores them too. */
    private static final int LONGEST_PADDING = 1 << 20;

    private final Packed packed;
    /** Where the bytes end that the inflater was last given. */
    private long filledUpTo;

    private boolean ended;

    WholeGzip(InputStream in) throws IOException {
        this(new Packed(in));
    }

    private WholeGzip(Packed packed) throws IOException {
        super(packed, BUFFER);
        this.packed = packed;
    }

    /** Returns how many of the packed bytes have been unpacked. */
    long position() {
        return filledUpTo - inf.getRemaining();
    }

    @Override
    protected void fill() throws IOException {
        super.fill();
        filledUpTo = packed.count;
    }

    @Override
    public int read(byte[] target, int from, int most) throws IOException {
        int read = super.read(target, from, most);
        if (read < 0 && !ended) {
            ended = true;
            boolean goesOn = packed.readNBytes(LONGEST_PADDING).length == LONGEST_PADDING;
            if (goesOn || packed.endOfData > position() + TRAILER_BYTES) {
                throw new ZipException("other data follows its gzip content, from byte "
                        + (position() + TRAILER_BYTES + 1) + " on; pack all of it with gzip, or cut that data off");
            }
        }
        return read;
    }

    /** Counts the bytes, and knows where the last one ends that is not zero. */
    private static final class Packed extends InputStream {
        private final InputStream in;
        private long count;
        private long endOfData;

        Packed(InputStream in) {
            this.in = in;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
        }

        @Override
        public int read(byte[] target, int from, int most) throws IOException {
            int read = in.read(target, from, most);
            int data = read;
            while (data > 0 && target[from + data - 1] == 0) {
                data--;
            }
            endOfData = data > 0 ? count + data : endOfData;
            count += Math.max(0, read);
            return read;
        }

        /** Always claims more input, since only then does Java 17 look for a further member. */
        @Override
        public int available() {
            return 1;
        }
    }
}
