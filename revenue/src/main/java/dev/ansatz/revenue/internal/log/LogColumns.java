package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.format.Heading;
import dev.ansatz.revenue.LogReader;
import dev.ansatz.revenue.LogReader.Field;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the columns of a log in one of its files. */
final class LogColumns {
    static final int ABSENT = -1;

    private LogColumns() {}

    /**
     * Returns the options with the start, and a column or "" for every field. A field whose column was not named takes
     * the column of its own name.
     */
    static LogOptions resolve(LogOptions given, Heading heading, List<String> notices) {
        ToIntFunction<String> find = Names.matcher(heading.names());
        Map<Field, String> named = given.get(LogOptions.COLUMNS);
        Set<Integer> taken = named.values().stream()
                .map(name -> Names.find(name, heading.names()))
                .collect(Collectors.toSet());
        LogOptions resolved = given;
        for (Field field : Field.values()) {
            int column = find.applyAsInt(EnumNames.of(field));
            boolean superseded = (field == Field.PRICE && has(resolved, Field.AMOUNT))
                    || (field == Field.AMOUNT && has(resolved, Field.PRICE));
            boolean found = column >= 0 && !superseded && !taken.contains(column) && !named.containsKey(field);
            resolved = resolved.withColumn(field, found ? EnumNames.of(field) : given.column(field));
            if (found && !named.isEmpty()) {
                notices.add("column " + Messages.quote(heading.names().get(column)) + " is taken for " + option(field)
                        + " (option `" + EnumNames.of(field) + "=''` leaves it out)");
            }
        }
        requireDistinct(given, heading);
        requireEnough(resolved, heading);
        LogReader.Start usual =
                has(resolved, Field.EVENT) ? LogReader.Start.FIRST_EVENT : LogReader.Start.FIRST_PAYMENT;
        return resolved.with(LogOptions.START, given.find(LogOptions.START).orElse(usual));
    }

    /** Returns the index of a field's column, or {@link #ABSENT}. */
    static int indexOf(Field field, LogOptions options, Heading heading) {
        String name = options.column(field);
        int index = name.isEmpty() ? ABSENT : Names.find(name, heading.names());
        if (index < 0 && !name.isEmpty()) {
            throw new DataException(heading.source() + " has no column " + Messages.quote(name) + " for "
                    + option(field) + "; " + Messages.suggest(name, heading.names()));
        }
        return index;
    }

    private static void requireDistinct(LogOptions given, Heading heading) {
        Map<Integer, Field> roles = new HashMap<>();
        given.get(LogOptions.COLUMNS).keySet().forEach(field -> {
            int column = indexOf(field, given, heading);
            Field other = column == ABSENT ? null : roles.put(column, field);
            if (other != null) {
                throw new DataException(
                        option(other) + " and " + option(field) + " name the same column; give each its own");
            }
        });
    }

    private static void requireEnough(LogOptions options, Heading heading) {
        String missing = Stream.of(Field.USER, Field.TIME, has(options, Field.PRICE) ? Field.QUANTITY : Field.AMOUNT)
                .filter(field -> !has(options, field))
                .map(field -> field == Field.AMOUNT
                        ? "option `amount` (or option `price` and option `quantity`)"
                        : option(field))
                .collect(Collectors.joining(", "));
        if (!missing.isEmpty()) {
            throw new DataException("say which columns of " + heading.source() + " are meant with " + missing
                    + "; it has " + Messages.list(heading.names()));
        }
        if (has(options, Field.AMOUNT) && has(options, Field.PRICE)) {
            throw new DataException("give either option `amount` or option `price`, not both");
        }
    }

    private static boolean has(LogOptions options, Field field) {
        return !options.column(field).isEmpty();
    }

    private static String option(Field field) {
        return "option `" + EnumNames.of(field) + "`";
    }
}
