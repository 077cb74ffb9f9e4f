package dev.ansatz.core.internal.read.parquet;

import dev.ansatz.core.toolkit.io.SeekableFile;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.parquet.io.DelegatingSeekableInputStream;
import org.apache.parquet.io.InputFile;
import org.apache.parquet.io.SeekableInputStream;

/** A file that may be on another machine, in which Parquet's reader seeks by opening it again. */
final class RemoteFile implements InputFile {
    private final SeekableFile file;

    RemoteFile(SeekableFile file) {
        this.file = file;
    }

    @Override
    public long getLength() {
        return file.length();
    }

    @Override
    public SeekableInputStream newStream() {
        Cursor cursor = new Cursor();
        return new DelegatingSeekableInputStream(cursor) {
            @Override
            public long getPos() {
                return cursor.position;
            }

            @Override
            public void seek(long position) throws IOException {
                cursor.seek(position);
            }
        };
    }

    private final class Cursor extends InputStream {
        private InputStream bytes = InputStream.nullInputStream();
        private long position = -1;

        void seek(long target) throws IOException {
            if (target != position) {
                bytes.close();
                bytes = new BufferedInputStream(file.open(target));
                position = target;
            }
        }

        @Override
        public int read() throws IOException {
            int next = bytes.read();
            position += next < 0 ? 0 : 1;
            return next;
        }

        @Override
        public int read(byte[] target, int from, int most) throws IOException {
            int count = bytes.read(target, from, most);
            position += Math.max(0, count);
            return count;
        }

        @Override
        public void close() throws IOException {
            bytes.close();
        }
    }
}
