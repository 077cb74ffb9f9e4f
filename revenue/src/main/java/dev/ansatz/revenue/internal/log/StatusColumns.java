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
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Tells what became of a row's payment, from the status column and from other columns that mark a row. */
final class StatusColumns {
    static final String YES = "true|yes|1|t";
    static final String NO = "false|no|0|f";
    private static final String REFUND = "refund|refunds|refunded|chargeback|order refunded";

    /** The types of event whose value is no money received, but that of a basket, a trial, a lead or play money. */
    private static final String NO_PAYMENT = String.join(
            "|",
            "view item|view item list|select item|view promotion|select promotion|view cart|content view|view content",
            "list view|product viewed|product list viewed|product clicked|cart viewed|viewed product|search",
            "add to cart|added to cart|remove from cart|product added|product removed",
            "add to wishlist|product added to wishlist|product removed from wishlist",
            "begin checkout|initiate checkout|initiated checkout|checkout started|started checkout|checkout progress",
            "checkout step viewed|checkout step completed|add shipping info|add payment info|payment info entered",
            "payment failed|purchase failed|order cancelled|order canceled",
            "start trial|trial start|trial started|trial cancelled|trial canceled",
            "generate lead|qualify lead|disqualify lead|working lead|close unconvert lead|lead|complete registration",
            "earn virtual currency|spend virtual currency|spent credits|spend credits");

    /** What AppsFlyer and Meta put before the names of their standard events. */
    private static final Pattern VENDOR_PREFIX = Pattern.compile("(?i)^(af|fb_mobile)_");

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
            new Mark("type|transaction type|reporting category", among(REFUND), PaymentStatus.REFUND),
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
            watch.accept(columns.indexOf(Field.EVENT), new Mark("", events(NO_PAYMENT), PaymentStatus.UNPAID));
            watch.accept(columns.indexOf(Field.EVENT), new Mark("", events(REFUND), PaymentStatus.REFUND));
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

    private static Predicate<String> events(String names) {
        return text -> ColumnSynonyms.isAmong(names, VENDOR_PREFIX.matcher(text).replaceFirst(""));
    }

    private static Predicate<String> among(String words) {
        return text -> ColumnSynonyms.isAmong(words, text);
    }
}
