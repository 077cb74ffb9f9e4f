package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.toolkit.read.Records;
import java.util.function.Function;
import java.util.function.Supplier;

/** To which kind of campaign a row credits its event. After a retargeting ad, AppsFlyer writes a row for each kind. */
enum Attribution {
    /** The event has no other row. */
    SOLE,

    /** The row credits the campaign that acquired the user, and the event may also have a row of retargeting. */
    SECONDARY,

    /** The row credits a retargeting campaign, and the event may also have a secondary row. */
    RETARGETING;

    /** Returns what tells the attribution of a file's current row. */
    static Supplier<Attribution> reader(Records row, LogColumns columns) {
        int retargeting = columns.useNamed("is retargeting");
        if (retargeting == LogColumns.ABSENT) {
            return () -> SOLE;
        }
        int primary = columns.useNamed("is primary attribution");
        Function<String, Boolean> isYes = new Memo<>(text -> ColumnSynonyms.isAmong(StatusColumns.YES, text));
        Function<String, Boolean> isNo = new Memo<>(text -> ColumnSynonyms.isAmong(StatusColumns.NO, text));
        return () -> {
            if (isYes.apply(row.text(retargeting))) {
                return RETARGETING;
            }
            return primary == LogColumns.ABSENT || isNo.apply(row.text(primary)) ? SECONDARY : SOLE;
        };
    }
}
