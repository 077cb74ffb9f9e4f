package dev.ansatz.revenue.internal.log;

import java.util.regex.Pattern;

/** What the usual names of events say about their amounts. */
public final class EventMeaning {
    static final String REFUND = "refund|refunds|refunded|chargeback|order refunded|refunded order";

    private static final Pattern SOMETHING_REFUNDED = Pattern.compile("(?i)\\w+[ _]refunded");

    /** The types of event whose value is no money received, but that of a basket, a trial, a lead or play money. */
    private static final String NO_PAYMENT = String.join(
            "|",
            "view item|view item list|select item|view promotion|select promotion|view cart|content view|view content",
            "list view|product viewed|product list viewed|product clicked|cart viewed|viewed product|search",
            "add to cart|added to cart|remove from cart|product added|product removed",
            "add to wishlist|product added to wishlist|product removed from wishlist",
            "begin checkout|initiate checkout|initiated checkout|checkout started|started checkout|checkout progress",
            "checkout step viewed|checkout step completed|add shipping info|add payment info|payment info entered",
            "payment failed|purchase failed|order cancelled|order canceled|order updated",
            "start trial|trial start|trial started|trial cancelled|trial canceled",
            "generate lead|qualify lead|disqualify lead|working lead|close unconvert lead|lead|complete registration",
            "earn virtual currency|spend virtual currency|spent credits|spend credits");

    /** What AppsFlyer and Meta put before the names of their standard events. */
    private static final Pattern VENDOR_PREFIX = Pattern.compile("(?i)^(af|fb_mobile)_");

    private EventMeaning() {}

    public static boolean isNoPayment(String event) {
        return isAmong(NO_PAYMENT, event);
    }

    public static boolean isRefund(String event) {
        return isAmong(REFUND, event) || SOMETHING_REFUNDED.matcher(event).matches();
    }

    private static boolean isAmong(String names, String event) {
        return ColumnSynonyms.isAmong(names, VENDOR_PREFIX.matcher(event).replaceFirst(""));
    }
}
