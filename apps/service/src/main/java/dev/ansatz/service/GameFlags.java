package dev.ansatz.service;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.service.store.Game;
import dev.ansatz.service.store.Games;
import java.time.ZoneId;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The settings of the first game of a new store. */
final class GameFlags {
    private static final int USUAL_HORIZON = 180;

    @CommandLine.Option(names = "--game-name", paramLabel = "TEXT", description = "A new store's first game: its name.")
    @Nullable
    String name;

    @CommandLine.Option(names = "--game-currency", paramLabel = "CODE", description = "Its currency (default: USD).")
    @Nullable
    String currency;

    @CommandLine.Option(
            names = "--game-zone",
            paramLabel = "ZONE",
            description = "Its time zone, such as Europe/Paris (default: UTC).")
    @Nullable
    String zone;

    @CommandLine.Option(
            names = "--game-horizon",
            paramLabel = "DAYS",
            description = "The days whose spending is a user's value (default: 180).")
    @Nullable
    String horizon;

    Games.Choices choices() {
        return over(new Games.Choices("My game", "USD", ZoneId.of("UTC"), USUAL_HORIZON));
    }

    /** Returns a complaint if the flags ask for other settings than a store's first game has. */
    Optional<String> conflictWith(Game game) {
        Games.Choices stored = new Games.Choices(game.name(), game.currency(), game.zone(), game.horizon());
        return over(stored).equals(stored)
                ? Optional.empty()
                : Optional.of("the --game- flags count only for a new store, and this one has "
                        + Messages.quote(game.name())
                        + " in " + game.currency() + " and " + game.zone() + " with a horizon of " + game.horizon()
                        + " days; change that on the page Settings");
    }

    private Games.Choices over(Games.Choices others) {
        if (horizon != null && !horizon.matches("\\d{1,4}d?")) {
            throw new DataException("--game-horizon must be a number of days");
        }
        return new Games.Choices(
                name == null ? others.name() : name,
                currency == null ? others.currency() : currency.toUpperCase(Locale.ROOT),
                zone == null ? others.zone() : Games.zoneOf(zone),
                horizon == null ? others.horizon() : Integer.parseInt(horizon.replace("d", "")));
    }
}
