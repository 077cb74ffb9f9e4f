package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.read.Records;
import dev.ansatz.revenue.LogReader.Field;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads the user of a file's rows, so that one user has one id and two users never share one. */
public final class UserIds {
    /** What exports write for a visitor who is not known. */
    private static final Set<String> NOBODY =
            Set.of("\\N", "(not set)", "None", "undefined", "guest", "Guest", "anonymous", "Anonymous");

    /** The advertising id of all who have opted out. */
    private static final String OPTED_OUT = "00000000-0000-0000-0000-000000000000";

    private static final Pattern WHOLE_AS_FLOAT = Pattern.compile("\\d+\\.0");
    private static final Pattern EMAIL = Pattern.compile("[^@\\s]+@[^@\\s]+");
    private static final Pattern MANGLED =
            Pattern.compile("\\d([.,]\\d+[Ee]\\+?|[Ee]\\+)\\d{1,3}|#{3,}|#(VALUE!|REF!|NAME\\?|NUM!|DIV/0!)");

    private final Records row;
    private final Amounts amounts;
    private final LogChecks checks;
    private final int user;

    /** The column that names a guest, who has no customer's id. */
    private final int email;

    private final int payee;

    UserIds(Records row, LogColumns columns, Amounts amounts, LogChecks checks) {
        this.row = row;
        this.amounts = amounts;
        this.checks = checks;
        this.user = columns.indexOf(Field.USER);
        this.email = ColumnSynonyms.isAmong("customer id", columns.nameOf(Field.USER))
                ? columns.use(ColumnSynonyms.emails(columns.others()))
                : LogColumns.ABSENT;
        this.payee = payeeColumn(columns);
    }

    /** Returns the column that names the customer of a refund, if the user's column names whoever sends the money. */
    static int payeeColumn(LogColumns columns) {
        return ColumnSynonyms.isAmong("from email address", columns.nameOf(Field.USER))
                ? columns.useNamed("to email address")
                : LogColumns.ABSENT;
    }

    /** Returns the id of the current row's user, or "" if it has none. */
    String read() {
        String id = read(payee != LogColumns.ABSENT && amounts.isNegative() ? payee : user);
        if (email != LogColumns.ABSENT && (id.isEmpty() || id.equals("0"))) {
            id = read(email);
            if (!id.isEmpty()) {
                checks.count(LogChecks.Count.GUEST);
            }
        }
        return id;
    }

    private String read(int column) {
        return read(row, column, checks);
    }

    /** Returns the id in a column of the current row, in its one spelling, or "". */
    static String read(Records row, int column, LogChecks checks) {
        String id = row.text(column);
        if (row.isMissing(column)) {
            return "";
        }
        if (mayBeMangled(id) && MANGLED.matcher(id).matches()) {
            throw row.error(
                    column,
                    Messages.quote(id) + " is what a spreadsheet left of an id, so users cannot be told apart;"
                            + " use the file as it was exported, or import the column as text");
        }
        String spelled = canonical(id);
        if (!spelled.isEmpty()) {
            checks.longIds.add(spelled);
        }
        return spelled;
    }

    /** Returns an id that is not empty in its one spelling, or "" if it stands for nobody. */
    public static String canonical(String id) {
        if ((!Character.isDigit(id.charAt(0)) && NOBODY.contains(id)) || id.equals(OPTED_OUT)) {
            return "";
        }
        if (id.indexOf('@') > 0 && EMAIL.matcher(id).matches()) {
            return id.toLowerCase(Locale.ROOT);
        }
        // pandas writes a trailing ".0" once a column of ids has a missing value.
        return id.endsWith(".0") && WHOLE_AS_FLOAT.matcher(id).matches() ? id.substring(0, id.length() - 2) : id;
    }

    /** Spares most ids the pattern. */
    private static boolean mayBeMangled(String id) {
        return id.length() > 2 && (id.charAt(0) == '#' || ".,Ee".indexOf(id.charAt(1)) >= 0);
    }
}
