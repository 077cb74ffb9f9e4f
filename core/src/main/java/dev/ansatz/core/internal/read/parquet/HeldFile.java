package dev.ansatz.core.internal.read.parquet;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.apache.parquet.io.DelegatingSeekableInputStream;
import org.apache.parquet.io.InputFile;
import org.apache.parquet.io.SeekableInputStream;

/** Bytes in memory, as a file in which Parquet's reader can seek. */
final class HeldFile implements InputFile {
    private final byte[] bytes;

    HeldFile(byte[] bytes) {
        this.bytes = bytes;
    }

    @Override
    public long getLength() {
        return bytes.length;
    }

    @Override
    public SeekableInputStream newStream() {
        ByteArrayInputStream stream = new ByteArrayInputStream(bytes);
        return new DelegatingSeekableInputStream(stream) {
            @Override
            public long getPos() {
                return (long) bytes.length - stream.available();
            }

            @Override
            public void seek(long position) throws IOException {
                stream.reset();
                stream.skipNBytes(position);
            }
        };
    }
}
