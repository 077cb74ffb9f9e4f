package dev.ansatz.service.collect;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.revenue.live.MoneyFlow;
import dev.ansatz.revenue.money.Currencies;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The money in a message.
 *
 * @param amount what was paid, or negative what went back; null for a refund of a whole order
 * @param currency its code, unless the message names none
 * @param orderId the order, if the message names one
 */
record Payment(
        @Nullable Double amount,
        @Nullable String currency,
        @Nullable String orderId) {
    static final Payment NONE = new Payment(0.0, null, null);

    private static final double LARGEST = 1e11;
    private static final Pattern DECIMAL = Pattern.compile("-?\\d+(\\.\\d+)?");

    /** For these alone the total, which adds tax and shipping, stands in for a missing revenue. */
    private static final Pattern ORDER = Pattern.compile("(?i)order[ _]?completed|completed[ _]?order");

    /** Reads the properties of a tracked event, or throws a {@link DataException}. */
    static Payment of(String event, JsonNode properties) {
        if (!properties.hasNonNull("revenue")
                && !properties.hasNonNull("total")
                && orderOf(properties).isMissingNode()) {
            return NONE;
        }
        MoneyFlow flow = MoneyFlow.of(event);
        if (flow == MoneyFlow.NONE) {
            return NONE;
        }
        boolean takesTotal = flow == MoneyFlow.REFUND || ORDER.matcher(event).matches();
        String field = properties.hasNonNull("revenue") || !takesTotal ? "revenue" : "total";
        String order = Message.text(orderOf(properties), "order_id");
        if (!properties.hasNonNull(field)) {
            return flow == MoneyFlow.REFUND && order != null ? new Payment(null, null, order) : NONE;
        }
        double amount = amount(properties.path(field), field);
        return new Payment(flow == MoneyFlow.REFUND ? 0 - Math.abs(amount) : amount, currency(properties), order);
    }

    private static JsonNode orderOf(JsonNode properties) {
        return properties.path(properties.has("order_id") ? "order_id" : "orderId");
    }

    private static double amount(JsonNode value, String field) {
        if (!value.isNumber()
                && !(value.isTextual()
                        && DECIMAL.matcher(value.asText().strip()).matches())) {
            throw new DataException("properties." + field + " must be a number such as 4.99, but is "
                    + Messages.quote(value.toString()));
        }
        if (!(Math.abs(value.asDouble()) < LARGEST)) {
            throw new DataException("properties." + field + " is too large to be a payment");
        }
        return value.asDouble();
    }

    private static @Nullable String currency(JsonNode properties) {
        String text = Message.text(properties.path("currency"), "properties.currency");
        if (text == null) {
            return null;
        }
        String code = text.toUpperCase(Locale.ROOT);
        if (!Currencies.isCode(code)) {
            throw new DataException("properties.currency must be a code such as USD, but is " + Messages.quote(text));
        }
        return code;
    }
}
