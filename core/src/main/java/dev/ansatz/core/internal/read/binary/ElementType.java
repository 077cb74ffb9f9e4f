package dev.ansatz.core.internal.read.binary;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ansatz.core.internal.read.cells.ColumnBuilder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;

/**
 * How a binary file stores one value, in NumPy's terms.
 *
 * @param kind f for a float, i or u for an integer with or without sign, b for a boolean, S or U for text
 * @param bytes the length of a value
 * @param order the order of its bytes
 */
record ElementType(char kind, int bytes, ByteOrder order) {
    boolean isText() {
        return kind == 'S' || kind == 'U';
    }

    boolean isKnown() {
        return switch (kind) {
            case 'f' -> bytes == 2 || bytes == 4 || bytes == 8;
            case 'i', 'u', 'b' -> bytes == 1 || bytes == 2 || bytes == 4 || bytes == 8;
            default -> isText() && bytes > 0;
        };
    }

    /** Adds the value at a position to a column. */
    void read(ByteBuffer data, int at, StoredValues values, ColumnBuilder column) {
        if (isText()) {
            values.addText(charset().decode(data.slice(at, bytes)).toString().replace("\0", ""), column);
        } else if (kind == 'f') {
            column.add(real(data, at));
        } else {
            values.addInteger(integer(data, at), kind == 'u', column);
        }
    }

    private Charset charset() {
        return kind == 'S' ? UTF_8 : Charset.forName(order.equals(ByteOrder.BIG_ENDIAN) ? "UTF-32BE" : "UTF-32LE");
    }

    private double real(ByteBuffer data, int at) {
        return switch (bytes) {
            case 8 -> data.getDouble(at);
            case 4 -> data.getFloat(at);
            default -> HalfPrecision.toDouble(data.getShort(at));
        };
    }

    private long integer(ByteBuffer data, int at) {
        long signed = switch (bytes) {
            case 8 -> data.getLong(at);
            case 4 -> data.getInt(at);
            case 2 -> data.getShort(at);
            default -> data.get(at);
        };
        return kind == 'u' && bytes < Long.BYTES ? signed & ((1L << (Byte.SIZE * bytes)) - 1) : signed;
    }
}
