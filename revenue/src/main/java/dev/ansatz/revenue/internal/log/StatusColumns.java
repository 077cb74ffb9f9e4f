package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.read.Records;
import dev.ansatz.revenue.LogReader.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Tells what became of a row's payment, from the status column and from other columns that mark a row. */
final class StatusColumns {
    static final String YES = "true|yes|1|t";
    static final String NO = "false|no|0|f";

    /** The first that a row has decides. */
    private static final List<Mark> MARKS = List.of(
            new Mark("sandbox|is sandbox|is test", among(YES), PaymentStatus.UNPAID),
            new Mark("mode|environment", among("test|sandbox"), PaymentStatus.UNPAID),
            new Mark("livemode|captured|paid|is paid", among(NO), PaymentStatus.UNPAID),
            new Mark(
                    "status|order status|state|payment state|result|outcome",
                    among("failed|failure|declined|voided"),
                    PaymentStatus.UNPAID),
            new Mark("order state|order status", among("canceled|cancelled"), PaymentStatus.UNPAID),
            new Mark("balance impact", among("memo"), PaymentStatus.UNPAID),
            new Mark("type|transaction type|reporting category", among(EventMeaning.REFUND), PaymentStatus.REFUND),
            new Mark("refunded|is refunded", among(YES), PaymentStatus.REFUNDED),
            new Mark("refunded at", value -> value.chars().anyMatch(Character::isDigit), PaymentStatus.REFUNDED));

    private final int status;
    private final Function<String, PaymentStatus> meaning;
    private final List<MarkedColumn> marked = new ArrayList<>();

    /** The values of some columns, whose names bars separate, that give a row a status. */
    private record Mark(String columns, Predicate<String> values, PaymentStatus status) {}

    private record MarkedColumn(int index, Function<String, Boolean> applies, PaymentStatus status) {}

    /** A row's status, and the column that says so. */
    record Finding(PaymentStatus status, int column) {}

    StatusColumns(LogColumns columns, LogOptions options, RowFilter filter) {
        Set<String> paid =
                options.get(LogOptions.PAID).stream().map(Names::fold).collect(Collectors.toSet());
        this.status = columns.indexOf(Field.STATUS);
        Set<String> asked = filter.wantedIn(status);
        this.meaning = new Memo<>(text -> {
            PaymentStatus known = PaymentStatus.of(text);
            boolean askedFor = asked.contains(Names.fold(text))
                    && (known == PaymentStatus.UNKNOWN || known == PaymentStatus.UNPAID);
            return askedFor || paid.contains(Names.fold(text)) ? PaymentStatus.PAID : known;
        });
        BiConsumer<Integer, Mark> watch = (column, mark) -> marked.add(new MarkedColumn(
                column,
                new Memo<>(text -> mark.values().test(text) && !paid.contains(Names.fold(text))),
                mark.status()));
        if (columns.has(Field.EVENT)) {
            watch.accept(columns.indexOf(Field.EVENT), new Mark("", EventMeaning::isNoPayment, PaymentStatus.UNPAID));
            watch.accept(columns.indexOf(Field.EVENT), new Mark("", EventMeaning::isRefund, PaymentStatus.REFUND));
        }
        if (!"".equals(options.get(LogOptions.COLUMNS).get(Field.STATUS))) {
            for (Mark mark : MARKS) {
                ColumnSynonyms.named(mark.columns(), columns.others())
                        .forEach(name -> watch.accept(columns.use(List.of(name)), mark));
            }
        }
    }

    /** Returns the status of a row with money. An empty cell says nothing against the payment. */
    Finding of(Records row) {
        PaymentStatus stated = status == LogColumns.ABSENT || row.isMissing(status)
                ? PaymentStatus.PAID
                : meaning.apply(row.text(status));
        if (stated != PaymentStatus.UNPAID) {
            for (MarkedColumn column : marked) {
                if (column.applies().apply(row.text(column.index()))) {
                    return new Finding(column.status(), column.index());
                }
            }
        }
        return new Finding(stated, status);
    }

    private static Predicate<String> among(String words) {
        return text -> ColumnSynonyms.isAmong(words, text);
    }
}
