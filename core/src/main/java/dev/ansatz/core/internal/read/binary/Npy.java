package dev.ansatz.core.internal.read.binary;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.read.cells.RowBatches;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.io.Source;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the header of a NumPy file: a Python dictionary with the type, the order and the shape. */
public final class Npy {
    public static final String MAGIC = "\u0093NUMPY";

    private static final int LONGEST_HEADER = 1 << 16;
    private static final Pattern TYPE = Pattern.compile("'descr':\\s*'([<>|=])([a-zA-Z])(\\d{1,5})'");
    private static final Pattern ORDER = Pattern.compile("'fortran_order':\\s*(True|False)");
    private static final Pattern SHAPE =
            Pattern.compile("'shape':\\s*\\(((?:\\s*\\d{1,18}L?\\s*(?:,|(?=\\)))){0,32})\\s*\\)");

    private Npy() {}

    public static RowBatches open(Source source, ReadOptions options) throws IOException {
        String header = header(source);
        Matcher order = ORDER.matcher(header);
        Matcher shape = SHAPE.matcher(header);
        if (!order.find() || !shape.find()) {
            throw damaged(source);
        }
        long[] sizes = sizes(shape);
        return new BinaryArray(
                source, type(header, source), sizes, order.group(1).equals("True"), options);
    }

    /** Reads just the header, and returns the length of each axis. */
    static long[] shape(Source source) throws IOException {
        Matcher shape = SHAPE.matcher(header(source));
        if (!shape.find()) {
            throw damaged(source);
        }
        return sizes(shape);
    }

    private static long[] sizes(Matcher shape) {
        return Pattern.compile("\\d+")
                .matcher(shape.group(1))
                .results()
                .mapToLong(size -> Long.parseLong(size.group()))
                .toArray();
    }

    private static String header(Source source) throws IOException {
        DataInputStream in = new DataInputStream(source.bytes());
        in.skipNBytes(MAGIC.length());
        int majorVersion = in.readUnsignedShort() >> Byte.SIZE;
        int length = majorVersion == 1
                ? Short.toUnsignedInt(Short.reverseBytes(in.readShort()))
                : Integer.reverseBytes(in.readInt());
        if (length < 0 || length > LONGEST_HEADER) {
            throw damaged(source);
        }
        return new String(in.readNBytes(length), StandardCharsets.ISO_8859_1);
    }

    private static ElementType type(String header, Source source) {
        Matcher code = TYPE.matcher(header);
        if (code.find()) {
            char kind = code.group(2).charAt(0);
            int bytes = Integer.parseInt(code.group(3)) * (kind == 'U' ? 4 : 1);
            ElementType type = new ElementType(
                    kind, bytes, code.group(1).equals(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
            if (type.isKnown()) {
                return type;
            }
        }
        throw new DataException(source.name() + " holds objects, records or another type that cannot be"
                + " read; save it after astype(float) or astype(str)");
    }

    private static DataException damaged(Source source) {
        return new DataException(source.name() + " has a damaged .npy header; save the array again");
    }
}
