package dev.ansatz.revenue.live;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.revenue.LogReader;
import dev.ansatz.revenue.internal.log.RowReplay;
import dev.ansatz.revenue.internal.log.UserIds;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One row of an event log, as it counts.
 *
 * @param user the user's id
 * @param time when it happened
 * @param event its type
 * @param written its amount as the log has it
 * @param amount its revenue, net of what failed or went back
 * @param quantity the number of items, or 0
 * @param campaign where the user came from, or ""
 * @param signUp the user's sign-up, if the log gives it
 * @param retargeted whether the row credits a retargeting ad, so that the log may hold the same event once more
 */
public record LogRow(
        String user,
        Instant time,
        String event,
        double written,
        double amount,
        double quantity,
        String campaign,
        @Nullable Instant signUp,
        boolean retargeted) {
    /**
     * Passes on each row of a log, with its amount in a currency, and returns the notices. The log is checked as a
     * whole first, so a {@link DataException} comes before any row.
     */
    public static List<String> readAll(
            LogReader reader, String currency, List<Path> files, Run run, Consumer<LogRow> rows) {
        return RowReplay.of(reader.settings(), currency, files, run, rows);
    }

    /** Returns a user's id in the one spelling that the reader of logs gives it, unless it stands for nobody. */
    public static Optional<String> userId(String text) {
        return Optional.of(UserIds.canonical(text)).filter(id -> !id.isEmpty());
    }
}
