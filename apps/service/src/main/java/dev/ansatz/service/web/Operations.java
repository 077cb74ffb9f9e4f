package dev.ansatz.service.web;

import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.Release;
import dev.ansatz.service.collect.Collector;
import dev.ansatz.service.jobs.JobRun;
import dev.ansatz.service.jobs.Report;
import dev.ansatz.service.jobs.Results;
import dev.ansatz.service.store.EventLists;
import dev.ansatz.service.store.Scratch;
import dev.ansatz.service.store.Store;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.prometheus.metrics.config.EscapingScheme;
import io.prometheus.metrics.core.metrics.CounterWithCallback;
import io.prometheus.metrics.core.metrics.GaugeWithCallback;
import io.prometheus.metrics.core.metrics.Histogram;
import io.prometheus.metrics.expositionformats.PrometheusTextFormatWriter;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** The routes for whoever runs the service: health, status, metrics and backup. */
final class Operations {
    private final Store store;
    private final PrometheusRegistry registry = new PrometheusRegistry();
    private final Histogram requests = Histogram.builder()
            .name("ansatz_tracking_request_seconds")
            .help("The time to answer a game's request, by the answer's status.")
            .labelNames("status")
            .classicOnly()
            .register(registry);

    Operations(Store store, Collector collector) {
        this.store = store;
        CounterWithCallback.builder()
                .name("ansatz_messages")
                .help("Messages since the start, with repeats.")
                .labelNames("outcome")
                .callback(values -> {
                    values.call((double) collector.accepted(), "accepted");
                    values.call((double) collector.rejected(), "rejected");
                })
                .register(registry);
        GaugeWithCallback.builder()
                .name("ansatz_journal_bytes")
                .help("Acknowledged events that the database has yet to take in.")
                .callback(values -> values.call((double) store.journal().waitingBytes()))
                .register(registry);
        GaugeWithCallback.builder()
                .name("ansatz_events")
                .help("Distinct events that have been taken in.")
                .labelNames("game")
                .callback(values ->
                        store.games().all().forEach(game -> values.call((double) store.events(game), "" + game.id())))
                .register(registry);
        ofLastRuns("ansatz_job_succeeded", "Whether a job's last run ended well.", run -> run.succeeded() ? 1 : 0);
        ofLastRuns(
                "ansatz_job_started_seconds",
                "When a job's last run began.",
                run -> run.started().toEpochMilli() / 1e3);
    }

    void addTo(RoutesConfig routes) {
        routes.get("/healthz", request -> request.json(Map.of("status", "ok")));
        routes.get("/api/status", this::status);
        routes.get("/api/backup", this::backup);
        routes.get("/metrics", request -> {
            ByteArrayOutputStream text = new ByteArrayOutputStream();
            PrometheusTextFormatWriter.create().write(text, registry.scrape(), EscapingScheme.UNDERSCORE_ESCAPING);
            request.contentType(PrometheusTextFormatWriter.CONTENT_TYPE).result(text.toByteArray());
        });
    }

    /** Counts a request that has been answered. */
    void note(Context request, float milliseconds) {
        if (request.path().startsWith("/v1/")) {
            requests.labelValues(Integer.toString(request.statusCode())).observe(milliseconds / 1e3);
        }
    }

    private record GameStatus(
            int id, String name, String writeKey, long events, long rejected, String asOf, int model) {}

    private record Status(String version, long events, long rejected, List<GameStatus> games) {}

    private void status(Context request) {
        store.catchUp();
        List<GameStatus> games = store.games().all().stream()
                .map(game -> {
                    Optional<Report> report = new Results(store.database(), game).report();
                    return new GameStatus(
                            game.id(),
                            game.name(),
                            game.writeKey(),
                            store.events(game),
                            new EventLists(store, game).counts().rejected(),
                            report.map(Report::asOf).orElse(""),
                            report.map(Report::model).orElse(0));
                })
                .toList();
        request.json(new Status(
                Release.version(),
                games.stream().mapToLong(GameStatus::events).sum(),
                games.stream().mapToLong(GameStatus::rejected).sum(),
                games));
    }

    private void backup(Context request) throws IOException {
        try (Scratch scratch = store.scratch()) {
            Path zip = scratch.folder().resolve("backup.zip");
            store.backUp(zip);
            request.contentType("application/zip")
                    .header("Content-Disposition", "attachment; filename=\"ansatz-backup.zip\"");
            request.res().setContentLengthLong(Files.size(zip));
            Files.copy(zip, request.res().getOutputStream());
        }
    }

    private void ofLastRuns(String name, String help, ToDoubleFunction<JobRun> value) {
        GaugeWithCallback.builder()
                .name(name)
                .help(help)
                .labelNames("game", "task")
                .callback(values -> store.games()
                        .all()
                        .forEach(game -> JobRun.lastOfEach(store.database(), game)
                                .forEach((job, run) ->
                                        values.call(value.applyAsDouble(run), "" + game.id(), EnumNames.of(job)))))
                .register(registry);
    }
}
