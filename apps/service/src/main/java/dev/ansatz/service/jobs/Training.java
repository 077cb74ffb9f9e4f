package dev.ansatz.service.jobs;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.model.Models;
import dev.ansatz.revenue.BackTest;
import dev.ansatz.revenue.LifetimeValue;
import dev.ansatz.revenue.Profiles;
import dev.ansatz.revenue.RevenueModel;
import dev.ansatz.revenue.live.EventSelection;
import dev.ansatz.revenue.live.RecentDays;
import dev.ansatz.service.store.Database;
import dev.ansatz.service.store.Game;
import dev.ansatz.service.store.Json;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Selects a game's features, and fits its models. A model has seen the latest days, and so cannot be tested on them.
 * Each therefore has a twin, fitted alike but without its last four weeks. The new model takes over if its twin
 * forecasts those weeks no worse than the twin of the model in use.
 */
final class Training {
    private static final int MOST_EVENT_TYPES = 20;
    private static final int TEST_DAYS = 28;

    private final Database database;
    private final Game game;

    /** The model in use, with its number. */
    record Current(int id, RevenueModel model) {}

    Training(Database database, Game game) {
        this.database = database;
        this.game = game;
    }

    boolean hasModel() {
        return database.read(sql -> sql.number("SELECT count(*) FROM models WHERE game = ? AND in_use", game.id())) > 0;
    }

    Optional<Current> current() {
        return database.read(sql -> sql.first(
                "SELECT id, model FROM models WHERE game = ? AND in_use",
                row -> new Current(row.getInt(1), load(row.getBytes(2))),
                game.id()));
    }

    String select(Profiles users, Run run) {
        Optional<List<String>> chosen = EventSelection.of(users, MOST_EVENT_TYPES, run);
        database.change(sql -> {
            sql.run("DELETE FROM selections WHERE game = ?", game.id());
            if (chosen.isPresent()) {
                sql.run("INSERT INTO selections VALUES (?, ?)", game.id(), Json.write(chosen.get()));
            }
        });
        return chosen.map(names -> "kept the events " + String.join(", ", names))
                .orElse("kept all types of event");
    }

    String train(Profiles users, LocalDate asOf, Run run) {
        LifetimeValue trainer = database.read(sql -> sql.first(
                        "SELECT events FROM selections WHERE game = ?",
                        row -> LifetimeValue.defaults().withEvents(Json.read(row.getString(1), String[].class)),
                        game.id()))
                .orElse(LifetimeValue.defaults());
        RevenueModel model = trainer.fit(users, run);
        RecentDays test = new RecentDays(users, TEST_DAYS);
        Optional<RevenueModel> twin = test.fitWithout(trainer, run);
        Optional<RevenueModel> rival = database.read(sql -> sql.first(
                "SELECT twin FROM models WHERE game = ? AND in_use AND twin IS NOT NULL",
                row -> load(row.getBytes(1)),
                game.id()));
        double error = twin.map(one -> test.errorOf(one, run)).orElse(Double.NaN);
        double rivalError = rival.map(one -> test.errorOf(one, run)).orElse(Double.NaN);
        boolean takesOver = Double.isNaN(rivalError) || error <= rivalError;
        Optional<BackTest> backTest = BackTest.of(trainer, users, run);
        int id = 1
                + (int) (long) database.read(sql -> sql.number("SELECT max(id) FROM models WHERE game = ?", game.id()));
        ModelSummary summary = new ModelSummary(
                id,
                asOf.toString(),
                model.trainingUsers(),
                takesOver,
                error,
                rivalError,
                backTest.map(BackTest::horizonDays).orElse(0),
                backTest.map(Training::origins).orElse(List.of()));
        database.change(sql -> {
            if (takesOver) {
                sql.run("UPDATE models SET in_use = false, model = NULL, twin = NULL WHERE game = ?", game.id());
            }
            sql.run(
                    "INSERT INTO models VALUES (?, ?, ?, ?, ?, ?)",
                    game.id(),
                    id,
                    takesOver,
                    Json.write(summary),
                    takesOver ? saved(model) : null,
                    takesOver ? twin.map(Training::saved).orElse(null) : null);
        });
        return "model " + id + (takesOver ? " took over" : " tested worse than the one in use, which stays");
    }

    private static List<ModelSummary.Origin> origins(BackTest test) {
        Table table = test.byOrigin();
        return IntStream.range(0, table.size())
                .mapToObj(row -> new ModelSummary.Origin(
                        table.column("as_of").text(row),
                        (int) table.column("users").number(row),
                        table.column("outlook").number(row),
                        table.column("outlook_low").number(row),
                        table.column("outlook_high").number(row),
                        table.column("truth").number(row)))
                .toList();
    }

    private static byte[] saved(RevenueModel model) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Models.save(model, bytes);
        return bytes.toByteArray();
    }

    private static RevenueModel load(byte[] bytes) {
        return Models.load(new ByteArrayInputStream(bytes), RevenueModel.class);
    }
}
