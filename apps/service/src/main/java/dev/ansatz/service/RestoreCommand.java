package dev.ansatz.service;

import dev.ansatz.service.store.Backup;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine;

/** {@code ansatz serve restore}. */
@CommandLine.Command(description = "Unpack a backup into a new folder.")
@SuppressWarnings("NullAway.Init") // picocli sets the field.
final class RestoreCommand implements Callable<Integer> {
    @CommandLine.Parameters(paramLabel = "ZIP", description = "The backup.")
    Path zip;

    @CommandLine.Mixin
    DataFlags data = new DataFlags();

    @Override
    public Integer call() throws IOException {
        Backup.restore(zip, data.folder());
        return 0;
    }
}
