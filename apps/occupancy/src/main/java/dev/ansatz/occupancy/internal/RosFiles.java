package dev.ansatz.occupancy.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Picture;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.io.AtomicFile;
import dev.ansatz.occupancy.CellClass;
import dev.ansatz.occupancy.OccupancyMap;
import dev.ansatz.occupancy.files.RosMetadata;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.Yaml;

/** Reads and writes maps in the format of ROS's map server: a YAML file that names an image. */
public final class RosFiles {
    private static final Pattern PGM_HEAD =
            Pattern.compile("P([25])" + "(?:\\s|#[^\\n]*\\n){1,200}+(\\d{1,5})".repeat(3) + "\\s");
    private static final double WHITE = 255;
    private static final int UNKNOWN = 205;
    private static final int FREE = 254;

    private RosFiles() {}

    /** Writes the image, and then the file that names it. */
    public static void write(Path yaml, OccupancyMap map, BiFunction<Integer, Integer, CellClass> classes) {
        Path image = yaml.resolveSibling(String.valueOf(yaml.getFileName()).replaceFirst("(\\.ya?ml)?$", ".pgm"));
        AtomicFile.write(image, out -> {
            out.write(("P5\n" + map.width() + " " + map.height() + "\n255\n").getBytes(StandardCharsets.US_ASCII));
            byte[] line = new byte[map.width()];
            for (int row = map.height() - 1; row >= 0; row--) {
                for (int column = 0; column < line.length; column++) {
                    CellClass cell = classes.apply(column, row);
                    line[column] = (byte) (cell == CellClass.OCCUPIED ? 0 : cell == CellClass.FREE ? FREE : UNKNOWN);
                }
                out.write(line);
            }
        });
        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put("image", String.valueOf(image.getFileName()));
        keys.put("resolution", map.resolution());
        keys.put("origin", List.of(map.left(), map.bottom(), 0.0));
        keys.put("negate", 0);
        keys.put("occupied_thresh", 0.65);
        keys.put("free_thresh", 0.196);
        AtomicFile.write(yaml, out -> out.write(new Yaml().dump(keys).getBytes(StandardCharsets.UTF_8)));
    }

    /** Reads a map, in which whatever is not known to be free is solid. That includes transparent pixels. */
    public static FloorRaster read(Path yaml) {
        RosMetadata map = RosMetadata.read(yaml);
        Matrix grey = map.image().toString().matches("(?is).*\\.p[gn]m")
                ? readPgm(map.image())
                : Picture.read(map.image(), map.negate() || map.raw() ? WHITE : 0)
                        .grey();
        return FloorRaster.of(
                grey.columns(),
                grey.rows(),
                map.resolution(),
                (column, row) -> !isFree(grey.get(grey.rows() - 1 - row, column), map));
    }

    /** ROS 2 saves a free_thresh of 0.25, under which its own grey for unknown space would count as free. */
    private static boolean isFree(double grey, RosMetadata map) {
        if (map.raw()) {
            return grey / 100 < map.freeThreshold();
        }
        double brightness = map.negate() ? WHITE - grey : grey;
        return Math.rint(brightness) != UNKNOWN && 1 - brightness / WHITE < map.freeThreshold();
    }

    /** Reads a binary or a plain PGM image. Latin-1 gives each byte the character of the same number. */
    private static Matrix readPgm(Path image) {
        String text = new String(bytesOf(image), StandardCharsets.ISO_8859_1);
        Matcher head = PGM_HEAD.matcher(text);
        if (!head.lookingAt()) {
            throw new DataException(image + " is not a PGM image; save the map again, or correct the file's ending");
        }
        int width = Integer.parseInt(head.group(2));
        int height = Integer.parseInt(head.group(3));
        int white = Integer.parseInt(head.group(4));
        String body = text.substring(head.end());
        int[] pixels = head.group(1).equals("5")
                ? body.chars().toArray()
                : Pattern.compile("\\d{1,5}")
                        .matcher(body)
                        .results()
                        .mapToInt(found -> Integer.parseInt(found.group()))
                        .toArray();
        if (pixels.length < (long) width * height || width * height == 0 || white < 1 || white > WHITE) {
            throw new DataException(image + " is cut short, or has more than 8 bits a pixel; save the map again");
        }
        return Matrix.of(height, width, (row, column) -> WHITE * pixels[row * width + column] / white);
    }

    private static byte[] bytesOf(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException failure) {
            throw new DataException("cannot read " + file + ": " + Messages.reason(failure), failure);
        }
    }
}
