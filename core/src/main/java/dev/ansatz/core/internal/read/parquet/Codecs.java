package dev.ansatz.core.internal.read.parquet;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Set;
import java.util.zip.GZIPInputStream;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.compression.CompressionCodecFactory;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.hadoop.util.HadoopCodecs;

/** The library's decompressors for pages, with Java's own gzip in place of the one that needs Hadoop. */
final class Codecs implements CompressionCodecFactory {
    /** The supported codecs. */
    static final Set<CompressionCodecName> KNOWN = Set.of(
            CompressionCodecName.UNCOMPRESSED,
            CompressionCodecName.SNAPPY,
            CompressionCodecName.GZIP,
            CompressionCodecName.ZSTD,
            CompressionCodecName.LZ4_RAW);

    private final CompressionCodecFactory library = HadoopCodecs.newFactory(new PlainParquetConfiguration(), 0);

    @Override
    public BytesInputCompressor getCompressor(CompressionCodecName name) {
        return library.getCompressor(name);
    }

    @Override
    public BytesInputDecompressor getDecompressor(CompressionCodecName name) {
        return name == CompressionCodecName.GZIP ? new Gzip() : library.getDecompressor(name);
    }

    @Override
    public void release() {
        library.release();
    }

    private static final class Gzip implements BytesInputDecompressor {
        @Override
        public BytesInput decompress(BytesInput packed, int length) throws IOException {
            return BytesInput.from(unpacked(packed, length));
        }

        @Override
        public void decompress(ByteBuffer packed, int packedLength, ByteBuffer target, int length) throws IOException {
            target.put(unpacked(BytesInput.from(packed.slice(packed.position(), packedLength)), length));
        }

        @Override
        public void release() {
            // Each page's stream is closed at once.
        }

        private static byte[] unpacked(BytesInput packed, int length) throws IOException {
            try (InputStream page = new GZIPInputStream(packed.toInputStream(), 1 << 16)) {
                byte[] bytes = page.readNBytes(length);
                // Reading on to the end also compares the checksum.
                if (bytes.length < length || page.read() >= 0) {
                    throw new IOException("a page has another length than its header gives");
                }
                return bytes;
            }
        }
    }
}
