package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.revenue.LogReader;
import dev.ansatz.revenue.LogReader.Field;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the columns of a users table, which has a row for each user. */
public final class UserTable {
    /** What is settled at sign-up. Other columns, such as a plan or a total, may have been written much later. */
    private static final String USUAL_ATTRIBUTES = "country|country code|region|language|locale|platform|os|os name"
            + "|device|device type|device category|media source|utm source|utm medium|acquisition channel";

    private static final String CREATED = "created at|created|created date|date created|joined|joined at|date joined"
            + "|join date|registered|date registered|user registered|first seen|signed up|sign up at|sign up timestamp";

    private final LogOptions options;
    private final List<String> names;

    /** Takes the options of the log, and the table's columns. */
    UserTable(LogOptions options, List<String> names) {
        this.options = options;
        this.names = names;
    }

    /** Returns how to open the table, which may be written otherwise than the log. */
    public static ReadOptions format(LogOptions options) {
        ReadOptions ofLog = options.get(LogOptions.FORMAT);
        ReadOptions format = ReadOptions.NONE.with(ReadOptions.ENCODING, ofLog.get(ReadOptions.ENCODING));
        ReadOptions marked = ofLog.find(ReadOptions.MISSING_MARKERS)
                .map(markers -> format.with(ReadOptions.MISSING_MARKERS, markers))
                .orElse(format);
        return ofLog.find(ReadOptions.DECIMAL)
                .map(mark -> marked.with(ReadOptions.DECIMAL, mark))
                .orElse(marked);
    }

    /** Returns the options with what the table's columns settle: the users' first day, and the attributes. */
    public static LogOptions settle(LogOptions given, List<String> header) {
        UserTable table = new UserTable(given, header);
        LogOptions options = given.with(LogOptions.USER_TABLE_HEADER, List.copyOf(header));
        if (table.signUp() != LogColumns.ABSENT) {
            options = options.with(LogOptions.START, LogReader.Start.FIRST_EVENT);
        }
        return given.find(LogOptions.ATTRIBUTES).isPresent()
                ? options
                : options.with(LogOptions.ATTRIBUTES, ColumnSynonyms.named(USUAL_ATTRIBUTES, header))
                        .with(LogOptions.USUAL_ATTRIBUTES, true);
    }

    /** Tells whether the options have a table with a column of this name. */
    static boolean has(LogOptions options, String column) {
        return ColumnSynonyms.find(column, options.get(LogOptions.USER_TABLE_HEADER)) >= 0;
    }

    /** Tells whether a table gives the users their first day. */
    public static boolean startsUsers(LogOptions options) {
        return options.find(LogOptions.USER_TABLE).isPresent() && wantsSignUp(options);
    }

    /** Returns the column of the ids. The one that is named as in the log comes first, since it holds the same kind. */
    int id() {
        Optional<String> given = options.find(LogOptions.USER_TABLE_ID);
        if (given.isPresent()) {
            int named = Names.find(given.get(), names);
            if (named < 0) {
                throw new DataException("the users table has no column " + Messages.quote(given.get())
                        + " for option `user-table-id`; " + Messages.suggest(given.get(), names));
            }
            return named;
        }
        boolean byEmail =
                !ColumnSynonyms.emails(List.of(options.column(Field.USER))).isEmpty();
        List<String> ofKind = names.stream()
                .filter(name -> byEmail != ColumnSynonyms.emails(List.of(name)).isEmpty())
                .toList();
        int column = first(
                "user-table-id",
                List.of(
                        named(Field.USER),
                        ColumnSynonyms.best(Field.USER, ofKind),
                        ColumnSynonyms.named("user|id|uid", names)));
        if (column == LogColumns.ABSENT) {
            throw new DataException(
                    "say which column of the users table has the ids with option `user-table-id`; it has "
                            + Messages.list(names));
        }
        return column;
    }

    /** Returns the column of the sign-up times, which a table must have unless the options say otherwise. */
    int signUp() {
        if (!wantsSignUp(options)) {
            return LogColumns.ABSENT;
        }
        int column = first(
                "sign-up",
                List.of(
                        named(Field.SIGN_UP),
                        ColumnSynonyms.best(Field.SIGN_UP, names),
                        ColumnSynonyms.named(CREATED, names)));
        if (column == LogColumns.ABSENT) {
            throw new DataException("say which column of the users table has the time of sign-up with option `sign-up`,"
                    + " or give option `sign-up=''` to do without the users who have no event; it has "
                    + Messages.list(names));
        }
        return column;
    }

    /** Returns the column of the campaigns, or {@link LogColumns#ABSENT}. */
    int campaign() {
        return first("campaign", List.of(named(Field.CAMPAIGN), ColumnSynonyms.best(Field.CAMPAIGN, names)));
    }

    /** Returns the column of each attribute, or {@link LogColumns#ABSENT}. */
    int[] attributes() {
        return options.attributes().stream().mapToInt(this::indexOf).toArray();
    }

    /**
     * Returns the conditions that choose users. A column that the log has too, such as a status, may mean something
     * else there.
     */
    List<String> conditions(List<String> logColumns) {
        return options.get(LogOptions.WHERE).stream()
                .filter(condition -> {
                    String name = RowFilter.columnOf(condition);
                    int column = indexOf(name);
                    return column >= 0
                            && (Names.find(name, logColumns) < 0
                                    || ColumnSynonyms.isAmong(USUAL_ATTRIBUTES, name)
                                    || IntStream.concat(IntStream.of(id(), campaign()), Arrays.stream(attributes()))
                                            .anyMatch(known -> known == column));
                })
                .toList();
    }

    int indexOf(String name) {
        return ColumnSynonyms.find(name, names);
    }

    private static boolean wantsSignUp(LogOptions options) {
        return !options.find(LogOptions.START).equals(Optional.of(LogReader.Start.FIRST_PAYMENT))
                && !"".equals(options.get(LogOptions.COLUMNS).get(Field.SIGN_UP));
    }

    private List<String> named(Field field) {
        int column = options.column(field).isEmpty() ? LogColumns.ABSENT : indexOf(options.column(field));
        return column < 0 ? List.of() : List.of(names.get(column));
    }

    /** Returns the column in the first rank of candidates that has any, or {@link LogColumns#ABSENT}. */
    private int first(String option, List<List<String>> ranks) {
        List<String> best =
                ranks.stream().filter(rank -> !rank.isEmpty()).findFirst().orElse(List.of());
        if (best.size() > 1) {
            throw new DataException("the users table has several columns that option `" + option + "` could mean: "
                    + Messages.list(best) + "; name one");
        }
        return best.isEmpty() ? LogColumns.ABSENT : names.indexOf(best.get(0));
    }
}
