package dev.ansatz.cli.occupancy;

import dev.ansatz.core.data.Picture;
import dev.ansatz.core.toolkit.io.AtomicFile;
import dev.ansatz.occupancy.OccupancyMap;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** Writes the picture of a map as a PNG file, with a square of pixels for each cell. */
final class MapImage {
    private static final int USUAL_SIDE = 1400;

    private MapImage() {}

    static void write(OccupancyMap map, Path file) {
        AtomicFile.write(file, out -> ImageIO.write(image(map.picture()), "png", out));
    }

    /** Converts a picture, and enlarges a small one by a whole factor. */
    private static BufferedImage image(Picture picture) {
        int zoom = Math.max(1, USUAL_SIDE / Math.max(picture.width(), picture.height()));
        BufferedImage image =
                new BufferedImage(zoom * picture.width(), zoom * picture.height(), BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                image.getRaster().setPixel(x, y, picture.pixels().row(y / zoom * picture.width() + x / zoom));
            }
        }
        return image;
    }
}
