package dev.ansatz.occupancy;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each image has three pixels: occupied, free and unknown. Only the second is floor. */
class FloorPlanTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "'free_thresh: 0.196', 0 254 205",
        "'free_thresh: 0.25', 0 254 205",
        "'free_thresh: 0.25, negate: 1', 255 1 50",
        "'free_thresh: 0.25, mode: raw', 100 0 255"
    })
    void unknownSpaceIsNoFloor(String keys, String pixels) throws IOException {
        Files.writeString(folder.resolve("map.pgm"), "P2 3 1 255 " + pixels);

        assertThat(solid("image: map.pgm, " + keys)).containsExactly(0, 2);
    }

    @Test
    void aTransparentPixelIsUnknown() throws IOException {
        BufferedImage image = new BufferedImage(3, 1, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, 3, 1, new int[] {0xFF000000, 0xFFFFFFFF, 0x00FFFFFF}, 0, 3);
        ImageIO.write(image, "png", folder.resolve("map.png").toFile());

        assertThat(solid("image: map.png, mode: scale")).containsExactly(0, 2);
    }

    private int[] solid(String keys) throws IOException {
        Path yaml = Files.writeString(folder.resolve("map.yaml"), "{resolution: 0.1, " + keys + "}");
        return FloorPlan.read(yaml).floor().solid().stream().toArray();
    }
}
