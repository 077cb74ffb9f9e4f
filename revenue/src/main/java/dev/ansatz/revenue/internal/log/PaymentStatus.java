package dev.ansatz.revenue.internal.log;

import java.util.stream.Stream;

/** What became of a payment, and the words by which exports say so. */
enum PaymentStatus {
    /** The amount counts as it is written. */
    PAID("paid|succeeded|success|successful|complete|completed|captured|settled|approved|confirmed|processed"
            + "|processing|fulfilled|shipped|delivered|dispute won|ok"),

    /** No money came, or none yet. */
    UNPAID("failed|failure|error|declined|denied|rejected|blocked|void|voided|canceled|cancelled|expired"
            + "|abandoned|pending|pending payment|on hold|unpaid|incomplete|authorized|authorised|uncaptured"
            + "|requires payment method|requires action|requires capture|draft|checkout draft|past due|trash|test"),

    /** The whole amount went back. */
    REFUNDED("refunded|fully refunded|reversed|returned|charged back|dispute lost"),

    /** A part went back, which only a column of refunds can tell. */
    PARTLY_REFUNDED("partially refunded|partly refunded|partial refund"),

    /** The row is no payment but the return of one, whatever the sign of its amount. */
    REFUND("refund|chargeback"),

    /** Any other word. */
    UNKNOWN("");

    private final String words;

    PaymentStatus(String words) {
        this.words = words;
    }

    /** Returns the meaning of a cell of a status column. WooCommerce's prefix is ignored. */
    static PaymentStatus of(String text) {
        String word = text.startsWith("wc-") ? text.substring("wc-".length()) : text;
        return Stream.of(values())
                .filter(status -> ColumnSynonyms.isAmong(status.words, word))
                .findFirst()
                .orElse(UNKNOWN);
    }
}
