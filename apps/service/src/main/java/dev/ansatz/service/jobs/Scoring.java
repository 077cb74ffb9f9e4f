package dev.ansatz.service.jobs;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.revenue.Forecast;
import dev.ansatz.revenue.Profiles;
import dev.ansatz.revenue.live.CampaignForecast;
import dev.ansatz.service.store.CostLedger;
import dev.ansatz.service.store.Game;
import dev.ansatz.service.store.Json;
import dev.ansatz.service.store.Sql;
import dev.ansatz.service.store.Store;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.duckdb.DuckDBAppender;

/**
 * Scores a game's users, and replaces its results in one transaction, so that a failure leaves the old ones standing.
 */
final class Scoring {
    private final Store store;
    private final Game game;

    Scoring(Store store, Game game) {
        this.store = store;
        this.game = game;
    }

    /** Publishes the forecast of a model. */
    String score(Profiles users, Training.Current model, LocalDate asOf, Run run) {
        Forecast forecast = model.model().predict(users, run);
        Report report =
                reporting().forecast(new CampaignForecast(forecast, new CostLedger(store, game).costs()), model, asOf);
        Table byUser = forecast.byUser();
        store.database().change(sql -> {
            replace(sql, report);
            savePredictions(sql, byUser);
            keepForecasts(sql, report);
        });
        return "scored " + Messages.count(users.size(), "user") + " as of " + asOf + " with model " + model.id();
    }

    /** Publishes what is known without a model. */
    String preview(Profiles users, LocalDate asOf) {
        Report report = reporting().known(users, new CostLedger(store, game).costs(), asOf);
        store.database().change(sql -> replace(sql, report));
        return "counted " + Messages.count(users.size(), "user") + " as of " + asOf + "; there is no model yet";
    }

    private Reporting reporting() {
        Map<String, String> channels = new HashMap<>();
        return store.database().read(sql -> {
            sql.forEach(
                    "SELECT campaign, channel FROM channels WHERE game = ? ORDER BY rowid",
                    row -> channels.putIfAbsent(Names.fold(row.getString(1)), row.getString(2)),
                    game.id());
            return new Reporting(channels);
        });
    }

    private void replace(Sql sql, Report report) throws SQLException {
        sql.run("DELETE FROM reports WHERE game = ?", game.id());
        sql.run("INSERT INTO reports VALUES (?, ?)", game.id(), Json.write(report));
    }

    private void savePredictions(Sql sql, Table users) throws SQLException {
        sql.run("DELETE FROM predictions WHERE game = ?", game.id());
        List<Column> texts =
                Stream.of("user", "campaign", "start").map(users::column).toList();
        List<Column> days = Stream.of("age", "model").map(users::column).toList();
        List<Column> numbers = Stream.of("prediction", "low", "high", "revenue", "outlook", "active")
                .map(users::column)
                .toList();
        try (DuckDBAppender rows = sql.appender("predictions")) {
            for (int user = 0; user < users.size(); user++) {
                rows.beginRow().append(game.id());
                for (Column column : texts) {
                    rows.append(column.text(user));
                }
                for (Column column : days) {
                    rows.append((int) column.number(user));
                }
                for (Column column : numbers) {
                    rows.append(column.number(user));
                }
                rows.endRow();
            }
        }
        // A user may have been deleted while the job ran.
        sql.run(
                "DELETE FROM predictions WHERE game = ? AND md5_number(game || ':' || sender) IN (FROM deleted)",
                game.id());
    }

    /** Keeps the forecast for each week that is short of the horizon. Another run for the same day changes none. */
    private void keepForecasts(Sql sql, Report report) throws SQLException {
        if (sql.number(
                        "SELECT count(*) FROM forecasts WHERE game = ? AND as_of = ? AND model = ?",
                        game.id(),
                        report.asOf(),
                        report.model())
                > 0) {
            return;
        }
        Map<String, List<Report.Cohort>> cohorts = new HashMap<>(Map.of("", report.weeks()));
        report.campaigns().forEach(campaign -> cohorts.put(campaign.name(), campaign.cohorts()));
        try (DuckDBAppender rows = sql.appender("forecasts")) {
            for (Map.Entry<String, List<Report.Cohort>> campaign : cohorts.entrySet()) {
                for (Report.Cohort cohort : campaign.getValue()) {
                    Report.Figures figures = cohort.figures();
                    if (figures.users() > 0 && !Results.isOver(cohort.week(), report.asOf(), game)) {
                        rows.beginRow()
                                .append(game.id())
                                .append(report.asOf())
                                .append(report.model())
                                .append(game.horizon())
                                .append(game.currency())
                                .append(cohort.week())
                                .append(campaign.getKey())
                                .append(figures.users())
                                .append(figures.revenue())
                                .append(figures.value())
                                .append(figures.low())
                                .append(figures.high())
                                .endRow();
                    }
                }
            }
        }
    }
}
