package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.read.Records;
import dev.ansatz.revenue.LogReader.Field;
import java.util.stream.IntStream;

/** Reads the money of a file's rows: what is written, and what is left of it after its status and its refund. */
final class Amounts {
    private static final String ORDER_TOTAL = "order total|order total amount";

    private final Records row;
    private final LogChecks checks;
    private final StatusColumns statuses;
    private final Disputes disputes;
    private final int amount;
    private final int price;
    private final int quantity;
    private final int refund;
    private final boolean hasEvents;

    /** Whether refunds are rows of their own, as in PayPal's list of transactions, which names both parties. */
    private final boolean isLedger;

    /** If the amount is an order's total, the columns of the order's id and of the item's number within it. */
    private final int order;

    private final int itemNumber;
    private String previousOrder = "";

    /**
     * The money of one row, in its own currency.
     *
     * @param written the amount before its status and refund are applied; negative for a row that is a refund
     * @param net what counts as revenue
     */
    record Money(double written, double net, double quantity) {
        static final Money NONE = new Money(0, 0, 0);
    }

    Amounts(Records row, LogColumns columns, StatusColumns statuses, Disputes disputes, LogChecks checks) {
        this.row = row;
        this.checks = checks;
        this.statuses = statuses;
        this.disputes = disputes;
        this.amount = columns.indexOf(Field.AMOUNT);
        this.price = columns.indexOf(Field.PRICE);
        this.quantity = columns.indexOf(Field.QUANTITY);
        this.refund = columns.indexOf(Field.REFUND);
        this.hasEvents = columns.has(Field.EVENT);
        this.isLedger = UserIds.payeeColumn(columns) != LogColumns.ABSENT;
        boolean ofOrder = ColumnSynonyms.isAmong(ORDER_TOTAL, columns.nameOf(Field.AMOUNT));
        this.order = ofOrder ? columns.useNamed("order id|order number") : LogColumns.ABSENT;
        this.itemNumber = ofOrder
                ? columns.use(columns.others().stream()
                        .filter(name -> Names.fold(name).equals("item #"))
                        .toList())
                : LogColumns.ABSENT;
        row.settleDecimals(IntStream.concat(IntStream.of(amount, price, quantity, refund), disputes.moneyColumns())
                .filter(column -> column != LogColumns.ABSENT)
                .toArray());
    }

    /**
     * Tells whether a row is a stock correction: in a shop's log, one with a price of 0 or less. With event types, a
     * price of 0 is an ordinary event without a payment.
     */
    boolean isNoSale() {
        return price != LogColumns.ABSENT && (hasEvents ? row.amount(price) < 0 : row.amount(price) <= 0);
    }

    /** Tells whether the row's amount is written with a minus. */
    boolean isNegative() {
        return amount != LogColumns.ABSENT && row.amount(amount) < 0;
    }

    /** Returns the money of the current row. It must be called once for each. */
    Money read() {
        double items = quantity == LogColumns.ABSENT ? 0 : row.amount(quantity);
        if (price != LogColumns.ABSENT && row.isMissing(quantity) && row.amount(price) != 0) {
            throw row.error(quantity, "there is a price but no quantity; fill it in");
        }
        double written = price == LogColumns.ABSENT ? row.amount(amount) : items * row.amount(price);
        double returned = refund == LogColumns.ABSENT ? 0 : Math.abs(row.amount(refund));
        if ((written == 0 && returned == 0) || repeatsOrderTotal()) {
            return items == 0 ? Money.NONE : new Money(0, 0, items);
        }
        Money money = afterDispute(afterStatus(written, returned, items));
        if (money.written() > 0 && items < 0) {
            throw row.error(
                    amount, "this is a refund, but its amount is above 0 and would count as revenue; make it negative");
        }
        if (money.written() < 0 && money.net() < 0) {
            checks.noteRefundRow(() -> row.where(price == LogColumns.ABSENT ? amount : quantity));
        }
        return money;
    }

    private Money afterDispute(Money money) {
        double lost = money.net() > 0 ? disputes.lostOf(money.written()) : 0;
        if (lost == 0) {
            return money;
        }
        checks.count(LogChecks.Count.LOST_DISPUTE);
        return new Money(money.written(), Math.max(0, money.net() - lost), lost < money.net() ? money.quantity() : 0);
    }

    private Money afterStatus(double written, double returned, double items) {
        StatusColumns.Finding found = statuses.of(row);
        // A negative amount is the refund itself, which the column of refunds would only repeat.
        Money asWritten = new Money(written, written < 0 ? written : written - returned, items);
        boolean refundIsKnown = written < 0 || returned > 0 || isLedger;
        return switch (found.status()) {
            case PAID -> asWritten;
            case UNPAID -> {
                checks.noteUnpaid(cell(found));
                yield new Money(written, 0, 0);
            }
            case REFUND -> {
                double negative = written == 0 ? -returned : -Math.abs(written);
                if (written > 0) {
                    checks.count(LogChecks.Count.POSITIVE_REFUND);
                }
                yield new Money(negative, negative, -Math.abs(items));
            }
            case REFUNDED -> {
                if (refundIsKnown) {
                    yield asWritten;
                }
                checks.noteRefundedPayment(row, found.column());
                yield new Money(written, 0, 0);
            }
            case PARTLY_REFUNDED -> {
                if (refundIsKnown) {
                    yield asWritten;
                }
                throw row.error(
                        found.column(),
                        "a part of this payment went back, but no column says how much; name one with"
                                + " option `refund`, or"
                                + " count the amount as written with " + paidOption(row.text(found.column())));
            }
            case UNKNOWN ->
                throw row.error(
                        found.column(),
                        "is a payment with the status " + Messages.quote(row.text(found.column()))
                                + " revenue? If so, give " + paidOption(row.text(found.column()))
                                + "; if not, leave such rows out with option `where`;"
                                + " if the column is not about payments, give option `status=''`");
        };
    }

    /** Returns the option that counts the rows of a status as they are written. */
    static String paidOption(String status) {
        return "option `paid=" + Messages.quote(status.replace('`', '\'')) + "`";
    }

    private String cell(StatusColumns.Finding found) {
        return row.heading().names().get(found.column()) + "=" + row.text(found.column());
    }

    /** Tells whether the row is a further item of an order, and has that order's total once more. */
    private boolean repeatsOrderTotal() {
        if (itemNumber != LogColumns.ABSENT) {
            return !row.isMissing(itemNumber) && !row.text(itemNumber).equals("1");
        }
        if (order != LogColumns.ABSENT && !row.isMissing(order)) {
            String total = row.text(order) + " " + row.text(amount);
            if (total.equals(previousOrder)) {
                throw row.error(
                        amount,
                        "the total of order " + Messages.quote(row.text(order))
                                + " is also on the row before, and would count twice; export a row for"
                                + " each order, or name the"
                                + " items' columns with option `price` and option `quantity`");
            }
            previousOrder = total;
        }
        return false;
    }
}
