package dev.ansatz.revenue.internal.log;

import java.util.function.Supplier;

/**
 * One row of a log, parsed.
 *
 * @param time the local time, in seconds since 1970
 * @param signUp the time of the user's sign-up, or {@link TimeParser#NONE}
 * @param written the amount as the row has it, also of a payment that failed or was refunded
 * @param revenue what counts of that, in the log's currency
 * @param campaign reads the row's campaign, which few rows need
 * @param features the row's properties and attributes
 */
record Event(
        String user,
        long time,
        long signUp,
        int channel,
        double written,
        double revenue,
        double quantity,
        Supplier<String> campaign,
        Attribution attribution,
        FeatureCells features) {}
