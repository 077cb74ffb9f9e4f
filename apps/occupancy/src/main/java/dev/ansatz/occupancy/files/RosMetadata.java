package dev.ansatz.occupancy.files;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.SafeConstructor;
import org.yaml.snakeyaml.error.YAMLException;

/**
 * The YAML file of a map for ROS's map server.
 *
 * @param image the file with the pixels
 * @param resolution the side of a pixel, in metres
 * @param freeThreshold the occupancy, from 0 to 1, below which a pixel is free
 * @param negate whether white means occupied, and not black
 * @param raw whether a pixel's value is its occupancy in per cent, and not a shade of grey
 */
public record RosMetadata(Path image, double resolution, double freeThreshold, boolean negate, boolean raw) {
    /**
     * Reads the file, as UTF-8 or as its byte-order mark says.
     *
     * @throws DataException if it cannot be read, or lacks the image or the resolution
     */
    public static RosMetadata read(Path yaml) {
        if (!(parse(yaml) instanceof Map<?, ?> keys)
                || !(keys.get("image") instanceof String image)
                || !(keys.get("resolution") instanceof Number resolution)
                || !(resolution.doubleValue() >= 0.005 && resolution.doubleValue() <= 1)) {
            throw new DataException(yaml
                    + " should name an image, and a resolution from 0.005 to 1 m; give the YAML file of a ROS map");
        }
        return new RosMetadata(
                yaml.resolveSibling(image),
                resolution.doubleValue(),
                keys.get("free_thresh") instanceof Number given ? given.doubleValue() : 0.196,
                Set.of("1", "true").contains(String.valueOf(keys.get("negate"))),
                "raw".equalsIgnoreCase(String.valueOf(keys.get("mode"))));
    }

    private static @Nullable Object parse(Path yaml) {
        try (InputStream in = Files.newInputStream(yaml)) {
            return new Yaml(new SafeConstructor(new LoaderOptions())).load(in);
        } catch (IOException failure) {
            throw new DataException("cannot read " + yaml + ": " + Messages.reason(failure), failure);
        } catch (YAMLException damaged) {
            throw new DataException(
                    yaml + " is not YAML in UTF-8; give the file of a ROS map that names its image", damaged);
        }
    }
}
