package dev.ansatz.core.internal.read.binary;

import dev.ansatz.core.internal.read.cells.RowBatches;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.io.Source;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteOrder;
import java.util.Map;
import java.util.Objects;

/** Reads the header of an IDX file, the format of MNIST: two zeros, a type, the number of axes, and their sizes. */
public final class Idx {
    private static final Map<Integer, ElementType> TYPES = Map.of(
            0x08,
            type('u', 1),
            0x09,
            type('i', 1),
            0x0b,
            type('i', 2),
            0x0c,
            type('i', 4),
            0x0d,
            type('f', 4),
            0x0e,
            type('f', 8));

    private Idx() {}

    public static boolean hasMagic(String start) {
        return start.length() >= 4 && start.startsWith("\0\0") && TYPES.containsKey((int) start.charAt(2));
    }

    public static RowBatches open(Source source, ReadOptions options) throws IOException {
        DataInputStream in = new DataInputStream(source.bytes());
        in.skipNBytes(2);
        ElementType type = Objects.requireNonNull(TYPES.get(in.readUnsignedByte()));
        long[] shape = new long[in.readUnsignedByte()];
        for (int axis = 0; axis < shape.length; axis++) {
            shape[axis] = Integer.toUnsignedLong(in.readInt());
        }
        return new BinaryArray(source, type, shape, false, options);
    }

    private static ElementType type(char kind, int bytes) {
        return new ElementType(kind, bytes, ByteOrder.BIG_ENDIAN);
    }
}
