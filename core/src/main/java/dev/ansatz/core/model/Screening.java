package dev.ansatz.core.model;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.internal.Words;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Sets aside the rows and columns of a training table that cannot be learned from, and says so. */
final class Screening {
    /** With fewer rows, all-different text may well be categories. */
    private static final int FEWEST_NAMES = 5;

    private Screening() {}

    static Table apply(Table table, Missing missing) {
        Table screened = table;
        for (Column feature : table.columns(Role.FEATURE)) {
            screened = screenFeature(screened, feature);
        }
        if (missing != Missing.REFUSE) {
            screened = dropGaps(screened, Role.LABEL, "no label");
        }
        if (missing == Missing.DROP) {
            screened = dropGaps(screened, Role.FEATURE, "a gap");
        }
        for (Column label : screened.columns(Role.LABEL)) {
            screened = noticeLookalikes(screened, label);
        }
        return screened;
    }

    /** Time steps are never dropped, since their neighbours would close up. */
    static Table ofSteps(Table table, Missing missing) {
        if (missing == Missing.DROP) {
            throw new DataException(
                    "a time step cannot be dropped, and its gap is simply not observed; leave out --missing");
        }
        Table screened = apply(table, Missing.REFUSE);
        if (missing == Missing.REFUSE) {
            screened.columns(Role.FEATURE).forEach(screened::requireNoGaps);
        }
        return noticeBlankLines(screened);
    }

    /** No step of a series is set aside, not even one that no training series reaches. */
    static Table ofSeries(Table table, Missing missing) {
        Table screened = table;
        for (Column feature : table.columns(Role.FEATURE)) {
            screened = feature.isText() ? screenFeature(screened, feature) : screened;
        }
        screened = missing == Missing.REFUSE ? screened : dropGaps(screened, Role.LABEL, "no label");
        return missing == Missing.DROP ? dropGaps(screened, Role.FEATURE, "a gap") : screened;
    }

    static Table noticeBlankLines(Table steps) {
        String notice = "blank lines are passed over, and are no time steps; write NA for a gap";
        boolean skips = IntStream.range(1, steps.size()).anyMatch(row -> steps.line(row) > steps.line(row - 1) + 1);
        return skips && !steps.notices().contains(notice) ? steps.withNotice(notice) : steps;
    }

    private static Table screenFeature(Table table, Column feature) {
        if (table.size() > 0 && IntStream.range(0, table.size()).allMatch(feature::isMissing)) {
            return ignore(table, feature, "it is empty");
        }
        if (!feature.isText()) {
            table.requireNumbers(feature);
            return screenCounter(table, feature);
        }
        List<String> texts =
                feature.texts().stream().filter(text -> !text.isEmpty()).toList();
        if (texts.size() >= FEWEST_NAMES && new HashSet<>(texts).size() == texts.size()) {
            return ignore(
                    table,
                    feature,
                    "its texts, such as " + Words.quote(texts.get(0))
                            + ", are all different (--id would copy them to predictions)");
        }
        return noticeLookalikes(table, feature);
    }

    /** In a file that is sorted by class, a row number gives the class away. */
    private static Table screenCounter(Table table, Column feature) {
        if (feature.name().matches("Unnamed: 0[.\\d]*")) {
            return ignore(table, feature, "it is a row index of pandas");
        }
        boolean counts = table.size() >= 2 * FEWEST_NAMES
                && IntStream.range(0, table.size()).allMatch(row -> feature.number(row) == feature.number(0) + row);
        String notice = "column " + Words.quote(feature.name())
                + " only counts the rows, yet is used as a feature; if it is none, name it with --id or --ignore";
        return counts && !table.notices().contains(notice) ? table.withNotice(notice) : table;
    }

    private static Table ignore(Table table, Column column, String reason) {
        return table.withRole(column.name(), Role.IGNORED)
                .withNotice("column " + Words.quote(column.name()) + " is set aside: " + reason);
    }

    private static Table dropGaps(Table table, Role role, String reason) {
        BitSet dropped = new BitSet();
        table.columns(role)
                .forEach(column -> IntStream.range(0, table.size())
                        .filter(column::isMissing)
                        .forEach(dropped::set));
        if (dropped.isEmpty()) {
            return table;
        }
        if (dropped.cardinality() == table.size()) {
            throw new DataException(
                    "every row of " + table.source() + " has " + reason + ", so none is left to learn from");
        }
        return table.selectRows(IntStream.range(0, table.size())
                        .filter(row -> !dropped.get(row))
                        .toArray())
                .withNotice("dropped " + Words.count(dropped.cardinality(), "row") + " with " + reason
                        + ", the first on line " + table.line(dropped.nextSetBit(0)));
    }

    private static Table noticeLookalikes(Table table, Column column) {
        Map<String, String> spellings = new HashMap<>();
        for (String text : new LinkedHashSet<>(column.texts())) {
            String twin = spellings.putIfAbsent(Words.fold(text).replace(" ", ""), text);
            if (twin != null && Double.isNaN(column.number(column.texts().indexOf(text)))) {
                String notice =
                        Words.quote(twin) + " and " + Words.quote(text) + " in column " + Words.quote(column.name())
                                + " differ only in case or spacing, and count as different;"
                                + " correct the file if they are the same";
                return table.notices().contains(notice) ? table : table.withNotice(notice);
            }
        }
        return table;
    }
}
