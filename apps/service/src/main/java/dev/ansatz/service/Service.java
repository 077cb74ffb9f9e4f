package dev.ansatz.service;

import dev.ansatz.service.collect.Collector;
import dev.ansatz.service.jobs.Scheduler;
import dev.ansatz.service.store.Game;
import dev.ansatz.service.store.Games;
import dev.ansatz.service.store.Secrets;
import dev.ansatz.service.store.Store;
import dev.ansatz.service.web.WebServer;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;

/** A running service. */
final class Service implements AutoCloseable {
    private final Store store;
    private final Secrets secrets;
    private final Collector collector;
    private final Scheduler scheduler;
    private final WebServer server;

    private Service(Store store, Secrets secrets, Clock clock) throws IOException {
        this.store = store;
        this.secrets = secrets;
        this.collector = new Collector(store.journal(), clock);
        this.scheduler = new Scheduler(store, clock);
        this.server = new WebServer(store, collector, scheduler, secrets.adminToken(), clock);
    }

    /** Opens a folder, and gives it its first game if it has none. Nothing listens or runs yet. */
    static Service open(
            Path folder, Games.Choices first, boolean simulated, Map<String, String> environment, Clock clock)
            throws IOException {
        Store store = Store.open(folder);
        try {
            Secrets secrets = Secrets.of(
                    environment, store.secretsFile(), store.games().withId(1).map(Game::writeKey));
            Game game = store.games()
                    .withId(1)
                    .orElseGet(() -> store.games().add(first, secrets.writeKey(), simulated, clock.instant()));
            if (!game.writeKey().equals(secrets.writeKey())) {
                store.games().rekey(game, secrets.writeKey());
            }
            return new Service(store, secrets, clock);
        } catch (IOException | RuntimeException failure) {
            store.close();
            throw failure;
        }
    }

    Store store() {
        return store;
    }

    Secrets secrets() {
        return secrets;
    }

    Collector collector() {
        return collector;
    }

    Scheduler scheduler() {
        return scheduler;
    }

    /** Starts to listen, and returns the port. */
    int listen(String host, int port) {
        return server.start(host, port);
    }

    @Override
    public void close() throws IOException {
        try (store;
                scheduler) {
            server.close();
        }
    }
}
