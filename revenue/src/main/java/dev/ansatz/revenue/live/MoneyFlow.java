package dev.ansatz.revenue.live;

import dev.ansatz.revenue.internal.log.EventMeaning;

/** What the amount of an event means, by the event's name. */
public enum MoneyFlow {
    /** Money came in. */
    PAYMENT,
    /** Money went back, whatever the amount's sign. */
    REFUND,
    /** The amount is the value of a basket, a trial, a lead or play money. */
    NONE;

    /** Returns the meaning that the reader of logs gives to an event. */
    public static MoneyFlow of(String event) {
        return EventMeaning.isNoPayment(event) ? NONE : EventMeaning.isRefund(event) ? REFUND : PAYMENT;
    }
}
