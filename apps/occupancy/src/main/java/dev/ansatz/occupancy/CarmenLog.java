package dev.ansatz.occupancy;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.io.Source;
import dev.ansatz.occupancy.internal.CarmenReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;

/**
 * Reads a laser log in the format of the CARMEN robot toolkit, and holds its summary. Its scans are the lines {@code
 * FLASER n r1 .. rn x y theta ...}, or {@code ROBOTLASER1 ...}, taken in the order of the file. Their poses must have
 * been corrected, as by SLAM.
 *
 * @param scans the number of scans
 * @param seconds the time from the earliest to the latest, without any that is over a minute from both neighbours
 * @param laser the scanner: the beams of the first scan, the range that was stated or found, and the median period
 * @param notices what was skipped or assumed
 */
public record CarmenLog(int scans, double seconds, Laser laser, List<String> notices) {
    /**
     * Hands the scans of a file, perhaps gzipped, to a consumer. The reading that means that nothing returned is found
     * from the log.
     *
     * @throws DataException if there is no whole scan
     */
    public static CarmenLog read(Path file, Consumer<Scan> consumer, Run run) {
        return read(file, new CarmenReader(OptionalDouble.empty(), consumer), run);
    }

    /** Like {@link #read(Path, Consumer, Run)}, where readings from this range up mean that nothing returned. */
    public static CarmenLog read(Path file, double longestRange, Consumer<Scan> consumer, Run run) {
        OptionalDouble given = OptionalDouble.of(Require.positive("the longest range", longestRange));
        return read(file, new CarmenReader(given, consumer), run);
    }

    private static CarmenLog read(Path file, CarmenReader reader, Run run) {
        try (InputStream in = Files.newInputStream(file)) {
            return reader.read(new Source(file.toString(), in, Files.size(file)), run);
        } catch (IOException failure) {
            throw new DataException("cannot read " + file + ": " + Messages.reason(failure), failure);
        }
    }
}
