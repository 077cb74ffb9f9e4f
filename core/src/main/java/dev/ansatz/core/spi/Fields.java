package dev.ansatz.core.spi;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/**
 * Named values in a fixed order: a JSON object. Instances are immutable. A getter throws an
 * {@link IllegalArgumentException} that names the key if the value is absent or of another type.
 */
public final class Fields {
    private static final Fields EMPTY = new Fields(Map.of());

    private final Map<String, Object> values;

    private Fields(Map<String, Object> values) {
        this.values = Collections.unmodifiableMap(values);
    }

    /** Returns no fields. */
    public static Fields empty() {
        return EMPTY;
    }

    /** Returns fields with these entries, whose values are as for {@link #with}. */
    public static Fields of(Map<String, ?> entries) {
        Map<String, Object> copies = new LinkedHashMap<>();
        entries.forEach((key, value) -> copies.put(key, copyOf(value)));
        return new Fields(copies);
    }

    /**
     * Returns a copy with one more value: a string, number, boolean, {@code double[]}, {@code int[]}, {@link Matrix},
     * {@link Fields}, a list of those, or an {@link OptionalDouble}, which is null in JSON if empty.
     */
    public Fields with(String key, Object value) {
        return withAll(of(Map.of(key, value)));
    }

    /** Returns a copy with the other fields after these. */
    public Fields withAll(Fields others) {
        Map<String, Object> both = new LinkedHashMap<>(values);
        both.putAll(others.values);
        return new Fields(both);
    }

    /** Returns all entries, with copies of any arrays. */
    public Map<String, Object> entries() {
        return of(values).values;
    }

    /** Tells whether there is a value under the key. */
    public boolean has(String key) {
        return values.containsKey(key) && !OptionalDouble.empty().equals(values.get(key));
    }

    /** Returns a string. */
    public String text(String key) {
        return as(String.class, key, get(key), "text");
    }

    /** Returns a boolean. */
    public boolean flag(String key) {
        return as(Boolean.class, key, get(key), "true or false");
    }

    /** Returns a number, which may be infinite. */
    public double number(String key) {
        return toNumber(key, get(key));
    }

    /** Returns a whole number. */
    public int integer(String key) {
        return toInteger(key, number(key));
    }

    /** Returns an array of numbers, which may be infinite. */
    public double[] numbers(String key) {
        return toNumbers(key, get(key));
    }

    /** Returns an array of exactly this many finite numbers. */
    public double[] numbers(String key, int length) {
        double[] numbers = numbers(key);
        if (numbers.length != length || !Arrays.stream(numbers).allMatch(Double::isFinite)) {
            throw expected(key, Messages.count(length, "finite number"));
        }
        return numbers;
    }

    /** Returns an array of exactly this many indices, each from 0 to below the bound. */
    public int[] indices(String key, int length, int bound) {
        int[] indices = Arrays.stream(numbers(key, length))
                .mapToInt(value -> toInteger(key, value))
                .toArray();
        if (Arrays.stream(indices).anyMatch(index -> index < 0 || index >= bound)) {
            throw expected(key, "indices from 0 to " + (bound - 1));
        }
        return indices;
    }

    /** Returns a matrix of finite numbers with this many columns and at least one row. */
    public Matrix matrix(String key, int columns) {
        Matrix matrix = matrix(key);
        if (matrix.columns() != columns) {
            throw expected(key, "rows of " + Messages.count(columns, "finite number"));
        }
        return matrix;
    }

    /** Returns a matrix of finite numbers of exactly this shape. */
    public Matrix matrix(String key, int rows, int columns) {
        Matrix matrix = matrix(key, columns);
        if (matrix.rows() != rows) {
            throw expected(key, Messages.count(rows, "row"));
        }
        return matrix;
    }

    /** Returns a matrix of finite numbers with at least one row and column. */
    public Matrix matrix(String key) {
        Matrix matrix = get(key) instanceof Matrix given
                ? given
                : Matrix.of(list(key).stream().map(row -> toNumbers(key, row)).toArray(double[][]::new));
        if (matrix.columns() == 0
                || matrix.rows() == 0
                || !Arrays.stream(matrix.view().values()).allMatch(Double::isFinite)) {
            throw expected(key, "rows of finite numbers");
        }
        return matrix;
    }

    /** Returns a list of strings. */
    public List<String> texts(String key) {
        return list(key).stream()
                .map(item -> as(String.class, key, item, "a list of texts"))
                .toList();
    }

    /** Returns a list of at least one string, all different. */
    public List<String> names(String key) {
        List<String> names = texts(key);
        if (names.isEmpty() || new HashSet<>(names).size() < names.size()) {
            throw expected(key, "a list of different names");
        }
        return names;
    }

    /** Returns nested fields. */
    public Fields child(String key) {
        return as(Fields.class, key, get(key), "an object");
    }

    /** Returns a list of nested fields. */
    public List<Fields> children(String key) {
        return list(key).stream()
                .map(item -> as(Fields.class, key, item, "a list of objects"))
                .toList();
    }

    /** Copies arrays and lists at any depth, so that no caller can change the fields through one. */
    private static Object copyOf(Object value) {
        if (value instanceof double[] array) {
            return array.clone();
        }
        if (value instanceof int[] array) {
            return array.clone();
        }
        if (value instanceof Object[] items) {
            return copyOf(List.of(items));
        }
        return value instanceof List<?> items
                ? items.stream().map(Fields::copyOf).toList()
                : value;
    }

    private Object get(String key) {
        Object value = values.get(key);
        if (value == null) {
            throw new IllegalArgumentException(Messages.quote(key) + " is missing");
        }
        return value;
    }

    private List<?> list(String key) {
        return as(List.class, key, get(key), "a list");
    }

    private static double[] toNumbers(String key, Object value) {
        if (value instanceof double[] array) {
            return array.clone();
        }
        if (value instanceof int[] array) {
            return Arrays.stream(array).asDoubleStream().toArray();
        }
        List<?> items = as(List.class, key, value, "a list of numbers");
        return items.stream().mapToDouble(item -> toNumber(key, item)).toArray();
    }

    private static double toNumber(String key, Object value) {
        if (value.equals("Infinity") || value.equals("-Infinity")) {
            return Double.parseDouble((String) value);
        }
        return value instanceof OptionalDouble optional && optional.isPresent()
                ? optional.getAsDouble()
                : as(Number.class, key, value, "a number").doubleValue();
    }

    private static int toInteger(String key, double value) {
        if (value != (int) value) {
            throw expected(key, "a whole number");
        }
        return (int) value;
    }

    private static <V> V as(Class<V> type, String key, Object value, String description) {
        if (!type.isInstance(value)) {
            throw expected(key, description);
        }
        return type.cast(value);
    }

    private static IllegalArgumentException expected(String key, String description) {
        return new IllegalArgumentException(Messages.quote(key) + " should be " + description);
    }
}
