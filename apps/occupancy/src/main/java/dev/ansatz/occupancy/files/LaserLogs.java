package dev.ansatz.occupancy.files;

import dev.ansatz.core.data.NamedFiles;
import java.util.List;
import java.util.Optional;

/** The published laser logs that {@code ansatz data fetch} gets. */
public final class LaserLogs {
    private static final List<NamedFiles> ALL = List.of(
            log("freiburg", "4791 laser scans of an office floor", "freiburg-079"),
            log("intel", "910 laser scans of a laboratory", "intel"),
            log("museum", "488 laser scans of a museum with visitors", "fhw-museum"));

    private LaserLogs() {}

    /** Returns every log, whether it is on this machine or not. */
    public static List<NamedFiles> all() {
        return ALL;
    }

    /** Returns the log of this name, if there is one. */
    public static Optional<NamedFiles> named(String name) {
        return ALL.stream().filter(log -> log.name().equals(name)).findFirst();
    }

    private static NamedFiles log(String name, String description, String stem) {
        return new NamedFiles(name, description, List.of("laser/" + stem + "-corrected.log.gz"));
    }
}
