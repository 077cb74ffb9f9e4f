package dev.ansatz.core.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ansatz.core.DataException;
import dev.ansatz.core.linalg.Matrix;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PictureTest {
    @TempDir
    Path folder;

    @Test
    void greysAreReadAsStoredInEightAndSixteenBits() throws IOException {
        BufferedImage bytes = new BufferedImage(2, 1, BufferedImage.TYPE_BYTE_GRAY);
        bytes.getRaster().setSample(1, 0, 0, 100);
        BufferedImage shorts = new BufferedImage(2, 1, BufferedImage.TYPE_USHORT_GRAY);
        shorts.getRaster().setSample(1, 0, 0, 100 * 257);
        assertThat(Picture.read(png(bytes)).grey().row(0)).containsExactly(0, 100);
        assertThat(Picture.read(png(shorts)).grey().row(0)).containsExactly(0, 100);
    }

    @Test
    void coloursAreKeptAndTransparencyLiesOnWhite() throws IOException {
        BufferedImage image = new BufferedImage(2, 1, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, 0xFF0A141E);
        assertThat(Picture.read(png(image)).pixels())
                .isEqualTo(Matrix.of(new double[] {10, 20, 30}, new double[] {255, 255, 255}));
    }

    @Test
    void blocksAtTheEdgeAreCutShort() {
        Picture picture = Picture.of(Matrix.of(3, 3, (row, column) -> 3 * row + column));
        assertThat(picture.blockMeans(2).grey()).isEqualTo(Matrix.of(new double[] {2, 3.5}, new double[] {6.5, 8}));
    }

    @Test
    void aDamagedFileIsRefused() throws IOException {
        byte[] whole = Files.readAllBytes(png(new BufferedImage(40, 40, BufferedImage.TYPE_INT_RGB)));
        Path half = Files.write(folder.resolve("half.png"), Arrays.copyOf(whole, whole.length / 2));
        assertThatThrownBy(() -> Picture.read(half))
                .isInstanceOf(DataException.class)
                .hasMessageContaining("half.png");
        Path text = Files.writeString(folder.resolve("text.png"), "a,b");
        assertThatThrownBy(() -> Picture.read(text)).hasMessageContaining("is not an image");
    }

    private Path png(BufferedImage image) throws IOException {
        Path file = Files.createTempFile(folder, "picture", ".png");
        ImageIO.write(image, "png", file.toFile());
        return file;
    }
}
