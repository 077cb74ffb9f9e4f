package dev.ansatz.service;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test an empty service. */
abstract class OnFreshService {
    @TempDir
    Path folder;

    Running running;

    @BeforeEach
    void start() throws IOException {
        running = new Running(folder.resolve("data"));
    }

    @AfterEach
    void stop() throws IOException {
        running.close();
    }

    void restart() throws IOException {
        Instant now = running.now;
        stop();
        start();
        running.now = now;
    }
}
