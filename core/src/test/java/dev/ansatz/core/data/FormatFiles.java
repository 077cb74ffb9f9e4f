package dev.ansatz.core.data;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.GZIPOutputStream;

/** The files of the format tests. Those in resources come from other tools; see make.py beside them. */
final class FormatFiles {
    static final String ARFF = """
            % A comment
            @RELATION 'a test'
            @attribute 'first one' REAL
            @attribute b numeric
            @attribute "c" integer % another comment
            @attribute class {'it\\'s, so', tea, 'never seen'}

            @data
            1.5, 0, 3, 'it\\'s, so'
            {0 -2, 1 .25, 3 tea}
            {1 7, 2 1e2}
            4\t8\t0\t"tea"
            """;

    private FormatFiles() {}

    static byte[] resource(String name) {
        try (InputStream in = FormatFiles.class.getResourceAsStream("/formats/" + name)) {
            return in.readAllBytes();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Returns an IDX file of unsigned bytes. */
    static byte[] idx(int[] shape, int... values) {
        ByteBuffer file =
                ByteBuffer.allocate(4 + 4 * shape.length + values.length).putInt(0x0800 + shape.length);
        Arrays.stream(shape).forEach(file::putInt);
        Arrays.stream(values).forEach(value -> file.put((byte) value));
        return file.array();
    }

    static byte[] gzipped(byte[] bytes) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return packed.toByteArray();
    }

    static Table read(byte[] bytes, TableReader reader) {
        return reader.read(new ByteArrayInputStream(bytes), "test");
    }
}
