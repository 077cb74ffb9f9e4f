package dev.ansatz.core.model;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import java.util.List;
import java.util.regex.Pattern;

/** The one of two classes that a test looks for, whose recall is the sensitivity. */
public final class PositiveClass {
    private static final Pattern NEGATIVE = Pattern.compile(
            "(?i)(controls?|ctrl|healthy|normal|benign|good|ok|false|none|absent|neg(ative)?|no|not|non)(\\P{L}.*)?");

    private PositiveClass() {}

    /** Returns the second class, unless it alone has a name such as control, healthy or no. */
    public static String of(List<String> classes) {
        boolean reversed = NEGATIVE.matcher(classes.get(1)).matches()
                && !NEGATIVE.matcher(classes.get(0)).matches();
        return classes.get(reversed ? 0 : 1);
    }

    /**
     * Returns the class that a user means.
     *
     * @throws DataException with the nearest name if there is none
     */
    public static String named(String label, List<String> classes) {
        int index = Names.matcher(classes).applyAsInt(label);
        if (index < 0) {
            throw new DataException(
                    "there is no class " + Messages.quote(label) + "; " + Messages.suggest(label, classes));
        }
        return classes.get(index);
    }
}
