package dev.ansatz.revenue;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Logs for tests. */
final class Logs {
    /** All of its users have their whole horizon. */
    static final Profiles GAME = game(12_000, 0);

    private Logs() {}

    static Profiles game(int users, long seed) {
        return SimulatedGame.defaults()
                .withUsers(users)
                .withDays(20, 200)
                .withSeed(seed)
                .profiles(180);
    }

    static Profiles read(LogReader reader, String text) {
        return reader.read(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), "log.csv", Run.defaults());
    }

    static String text(SimulatedGame game) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        game.write(out, Run.defaults());
        return out.toString(StandardCharsets.UTF_8);
    }

    static List<List<String>> cells(Table table) {
        return table.columns().stream().map(Column::texts).toList();
    }

    /** Returns a shop whose user i starts on day i mod 20, pays the first amount then, and the second 10 days later. */
    static String shop(int users, IntToDoubleFunction early, IntToDoubleFunction later) {
        LocalDate first = LocalDate.of(2024, 1, 1);
        // Rows without money carry the log on to 2024-02-20.
        String idleDays = IntStream.rangeClosed(40, 50)
                .mapToObj(day -> "0," + first.plusDays(day) + ",0\n")
                .collect(Collectors.joining());
        return IntStream.range(0, users)
                .mapToObj(user -> user + "," + first.plusDays(user % 20) + "," + early.applyAsDouble(user) + "\n" + user
                        + "," + first.plusDays(user % 20 + 10) + "," + later.applyAsDouble(user) + "\n")
                .collect(Collectors.joining("", "user,time,amount\n", idleDays));
    }
}
