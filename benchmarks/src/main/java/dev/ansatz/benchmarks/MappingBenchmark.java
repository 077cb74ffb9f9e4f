package dev.ansatz.benchmarks;

import dev.ansatz.occupancy.CellClassifier;
import dev.ansatz.occupancy.Mapper;
import dev.ansatz.occupancy.OccupancyMap;
import dev.ansatz.occupancy.Scan;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;

/** Maps scans of 360 beams by a robot that circles in a round hall. Memory must not grow with their number. */
@Fork(
        value = 1,
        jvmArgsAppend = {Settings.VECTOR, "-Xmx64m"})
public class MappingBenchmark extends Settings {
    private static final double HALL = 6;
    private static final double ROUND = 3;

    @Param({"500", "5000"})
    public int scans;

    private final CellClassifier classifier = CellClassifier.pretrained();

    /** The robot looks along its path, so every scan has the same ranges. */
    private final double[] ranges = IntStream.range(0, 360)
            .mapToDouble(beam -> Math.PI * beam / 360)
            .map(angle -> Math.sqrt(HALL * HALL - Math.pow(ROUND * Math.sin(angle), 2)) - ROUND * Math.cos(angle))
            .toArray();

    @Benchmark
    public OccupancyMap map() {
        Mapper mapper = new Mapper(classifier);
        for (int scan = 0; scan < scans; scan++) {
            double turned = 0.03 * scan;
            mapper.add(Scan.of(ROUND * Math.cos(turned), ROUND * Math.sin(turned), turned, Math.PI / 360, ranges));
        }
        return mapper.map();
    }
}
