package dev.ansatz.core.internal.read.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ansatz.core.internal.read.binary.HalfPrecision;
import dev.ansatz.core.internal.read.fields.FieldRow;
import dev.ansatz.core.toolkit.NumberText;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.JulianFields;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DateLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DecimalLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.Float16LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.IntLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimeLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimestampLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.UUIDLogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.jspecify.annotations.Nullable;

/**
 * How the values of one stored column are read. Exactly one of the three ways is given.
 *
 * @param real for floating-point numbers and short integers
 * @param exact for long integers and decimals, whose digits a double may not hold
 * @param text for all else; dates and times are written as in ISO 8601, an instant in UTC with a Z
 */
record ParquetValues(
        @Nullable ToDoubleFunction<ColumnReader> real,
        @Nullable Function<ColumnReader, BigDecimal> exact,
        @Nullable Function<ColumnReader, String> text) {

    private static final long NANOS_PER_SECOND = 1_000_000_000;

    static ParquetValues of(PrimitiveType type) {
        LogicalTypeAnnotation meaning = type.getLogicalTypeAnnotation();
        PrimitiveTypeName stored = type.getPrimitiveTypeName();
        if (meaning instanceof DecimalLogicalTypeAnnotation decimal) {
            return ofExact(in -> new BigDecimal(unscaled(in, stored), decimal.getScale()));
        } else if (meaning instanceof DateLogicalTypeAnnotation) {
            return ofText(in -> LocalDate.ofEpochDay(in.getInteger()).toString());
        } else if (meaning instanceof TimestampLogicalTypeAnnotation time) {
            long perSecond = perSecond(time.getUnit());
            return ofText(in -> timestamp(in.getLong(), perSecond, time.isAdjustedToUTC()));
        } else if (meaning instanceof TimeLogicalTypeAnnotation time) {
            long nanos = NANOS_PER_SECOND / perSecond(time.getUnit());
            return ofText(in -> DateTimeFormatter.ISO_LOCAL_TIME.format(
                    LocalTime.ofNanoOfDay(unscaled(in, stored).longValue() * nanos)));
        } else if (meaning instanceof Float16LogicalTypeAnnotation) {
            return ofReal(in -> HalfPrecision.toDouble(in.getBinary().get2BytesLittleEndian()));
        } else if (meaning instanceof UUIDLogicalTypeAnnotation) {
            return ofText(in -> uuid(in.getBinary().toByteBuffer()));
        }
        return plain(stored, meaning instanceof IntLogicalTypeAnnotation integer && !integer.isSigned());
    }

    /** Tells whether a column holds dates or timestamps. */
    static boolean isTime(PrimitiveType type) {
        return type.getPrimitiveTypeName() == PrimitiveTypeName.INT96
                || type.getLogicalTypeAnnotation() instanceof TimestampLogicalTypeAnnotation
                || type.getLogicalTypeAnnotation() instanceof DateLogicalTypeAnnotation;
    }

    void read(ColumnReader in, FieldRow row, int column) {
        if (real != null) {
            row.set(column, real.applyAsDouble(in));
        } else if (exact != null) {
            row.set(column, exact.apply(in));
        } else {
            row.set(column, asText(in));
        }
    }

    String asText(ColumnReader in) {
        if (real != null) {
            return NumberText.shortest(real.applyAsDouble(in));
        }
        return exact != null
                ? exact.apply(in).toString()
                : Objects.requireNonNull(text).apply(in);
    }

    private static ParquetValues plain(PrimitiveTypeName stored, boolean unsigned) {
        return switch (stored) {
            case DOUBLE -> ofReal(ColumnReader::getDouble);
            case FLOAT -> ofReal(ColumnReader::getFloat);
            case INT32 -> ofReal(in -> unsigned ? (double) Integer.toUnsignedLong(in.getInteger()) : in.getInteger());
            case INT64 ->
                ofExact(in -> unsigned
                        ? new BigDecimal(Long.toUnsignedString(in.getLong()))
                        : BigDecimal.valueOf(in.getLong()));
            case BOOLEAN -> ofText(in -> String.valueOf(in.getBoolean()));
            case INT96 -> ofText(in -> int96(in.getBinary().toByteBuffer().order(ByteOrder.LITTLE_ENDIAN)));
            case BINARY, FIXED_LEN_BYTE_ARRAY ->
                ofText(in -> textOrHex(in.getBinary().getBytesUnsafe()));
        };
    }

    /** Decodes UTF-8. Other bytes are written in hexadecimal, so that different values stay different. */
    private static String textOrHex(byte[] bytes) {
        String text = new String(bytes, UTF_8);
        return text.indexOf('\ufffd') < 0 || Arrays.equals(text.getBytes(UTF_8), bytes)
                ? text
                : "0x" + HexFormat.of().formatHex(bytes);
    }

    private static BigInteger unscaled(ColumnReader in, PrimitiveTypeName stored) {
        return switch (stored) {
            case INT32 -> BigInteger.valueOf(in.getInteger());
            case INT64 -> BigInteger.valueOf(in.getLong());
            default -> new BigInteger(in.getBinary().getBytesUnsafe());
        };
    }

    private static long perSecond(LogicalTypeAnnotation.TimeUnit unit) {
        return switch (unit) {
            case MILLIS -> 1000;
            case MICROS -> 1_000_000;
            case NANOS -> NANOS_PER_SECOND;
        };
    }

    private static String timestamp(long ticks, long perSecond, boolean utc) {
        int nanos = (int) (Math.floorMod(ticks, perSecond) * (NANOS_PER_SECOND / perSecond));
        return spelt(LocalDateTime.ofEpochSecond(Math.floorDiv(ticks, perSecond), nanos, ZoneOffset.UTC), utc);
    }

    /** Decodes the timestamp of Spark, Hive and Impala: the nanoseconds of the day in UTC, then the Julian day. */
    private static String int96(ByteBuffer bytes) {
        long nanos = bytes.getLong();
        return spelt(
                LocalDate.EPOCH
                        .with(JulianFields.JULIAN_DAY, bytes.getInt())
                        .atStartOfDay()
                        .plusNanos(nanos),
                true);
    }

    private static String spelt(LocalDateTime time, boolean utc) {
        return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time) + (utc ? "Z" : "");
    }

    private static String uuid(ByteBuffer bytes) {
        return new UUID(bytes.getLong(), bytes.getLong()).toString();
    }

    private static ParquetValues ofReal(ToDoubleFunction<ColumnReader> real) {
        return new ParquetValues(real, null, null);
    }

    private static ParquetValues ofExact(Function<ColumnReader, BigDecimal> exact) {
        return new ParquetValues(null, exact, null);
    }

    private static ParquetValues ofText(Function<ColumnReader, String> text) {
        return new ParquetValues(null, null, text);
    }
}
