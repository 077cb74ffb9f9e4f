package dev.ansatz.occupancy;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.occupancy.internal.FloorRaster;
import dev.ansatz.occupancy.internal.OfficeGenerator;
import dev.ansatz.occupancy.internal.RosFiles;
import java.nio.file.Path;
import java.util.SplittableRandom;

/** The walls and furniture among which a simulated robot and people move. Instances are immutable. */
public final class FloorPlan {
    private final FloorRaster floor;
    private final int firstRow;
    private final int endRow;

    private FloorPlan(FloorRaster floor, int firstRow, int endRow) {
        this.floor = floor;
        this.firstRow = firstRow;
        this.endRow = endRow;
    }

    /** Returns a made-up office floor of 50 x 50 m, with rooms, doors and furniture. */
    public static FloorPlan generated(long seed) {
        FloorRaster floor = OfficeGenerator.generate(Seeds.stream(seed, 0));
        return new FloorPlan(floor, 0, floor.height());
    }

    /**
     * Reads a map of ROS, given its YAML file. Whatever is not free is solid.
     *
     * @throws DataException if that file or its image cannot be read
     */
    public static FloorPlan read(Path yaml) {
        FloorRaster floor = RosFiles.read(yaml);
        return new FloorPlan(floor, 0, floor.height());
    }

    /**
     * Returns the plan on which a robot starts only in these rows of the image, from the top, to keep training and test
     * apart.
     */
    public FloorPlan withRows(int first, int end) {
        return new FloorPlan(
                floor,
                Require.atLeast("first", 0, first),
                Require.atLeast("end", first + 1, Math.min(end, floor.height())));
    }

    FloorRaster floor() {
        return floor;
    }

    /** Returns x and y of a random place with room for a robot. */
    double[] start(SplittableRandom random) {
        for (int attempt = 0; attempt < 100_000; attempt++) {
            double x = (random.nextInt(floor.width()) + 0.5) * floor.resolution();
            double y = (floor.height() - random.nextInt(firstRow, endRow) - 0.5) * floor.resolution();
            if (floor.isClear(x, y, 0.8)) {
                return new double[] {x, y};
            }
        }
        throw new DataException(
                "the floor plan has no place 0.8 m from all walls; check its resolution and its free_thresh");
    }
}
