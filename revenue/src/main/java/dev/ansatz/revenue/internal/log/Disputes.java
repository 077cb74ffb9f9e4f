package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.read.Records;
import dev.ansatz.revenue.LogReader.Field;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Reads what lost disputes took back from the payments of a file. A won or open dispute takes nothing. */
final class Disputes {
    private static final String LOST = "lost|dispute lost|accepted|charged back";

    private final Records row;
    private final int status;
    private final int disputed;
    private final Function<String, Boolean> isLost;

    /** The amount in the currency of the charge, if the one that counts has been converted. */
    private final int charged;

    Disputes(Records row, LogColumns columns, LogOptions options) {
        this.row = row;
        boolean heedsStatus = !"".equals(options.get(LogOptions.COLUMNS).get(Field.STATUS));
        this.status = heedsStatus ? columns.useNamed("dispute status|chargeback status") : LogColumns.ABSENT;
        this.disputed = status == LogColumns.ABSENT
                ? LogColumns.ABSENT
                : columns.useNamed("disputed amount|dispute amount|amount disputed|chargeback amount");
        this.charged = disputed == LogColumns.ABSENT ? LogColumns.ABSENT : columns.useNamed("amount");
        List<String> paid =
                options.get(LogOptions.PAID).stream().map(Names::fold).toList();
        this.isLost = new Memo<>(text -> ColumnSynonyms.isAmong(LOST, text) && !paid.contains(Names.fold(text)));
    }

    /** Returns the columns of money that are read, some of which may be absent. */
    IntStream moneyColumns() {
        return IntStream.of(disputed, charged);
    }

    /** Returns how much of the current row's amount went back, which is all of it unless a column says less. */
    double lostOf(double written) {
        if (status == LogColumns.ABSENT || !isLost.apply(row.text(status))) {
            return 0;
        }
        double part = disputed == LogColumns.ABSENT ? 0 : Math.abs(row.amount(disputed));
        if (part == 0 || part == written) {
            return written;
        }
        double whole = charged == LogColumns.ABSENT ? 0 : row.amount(charged);
        return whole > 0 ? written * (part / whole) : part;
    }
}
