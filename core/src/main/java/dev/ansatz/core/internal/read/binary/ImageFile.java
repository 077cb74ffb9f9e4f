package dev.ansatz.core.internal.read.binary;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.read.cells.Limits;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Memory;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/**
 * The content of an image file.
 *
 * @param width the pixels in a row
 * @param pixels for each pixel in reading order its grey value, or its red, green and blue, from 0 to 255
 * @param hasMoreFrames whether a GIF or TIFF file goes on with a further frame or page
 */
public record ImageFile(int width, Matrix pixels, boolean hasMoreFrames) {
    private static final int BYTES_PER_PIXEL = 48;
    private static final int WHITE = 255;

    private record Frame(BufferedImage image, boolean isFollowed) {}

    /** Reads the first frame of any format that Java knows, over a white background, and leaves the stream open. */
    public static ImageFile read(InputStream in, String name) {
        return read(in, name, WHITE);
    }

    /** Like {@link #read(InputStream, String)}, over a background of this grey value. */
    public static ImageFile read(InputStream in, String name, double background) {
        Frame first = Limits.guardLibrary(name, "image", () -> decode(in, name));
        BufferedImage image = first.image();
        ColorModel colours = image.getColorModel();
        boolean grey = colours.getNumColorComponents() == 1 && !(colours instanceof IndexColorModel);
        return new ImageFile(
                image.getWidth(), grey ? greys(image, background) : colours(image, background), first.isFollowed());
    }

    private static Frame decode(InputStream in, String name) throws IOException {
        try (ImageInputStream stream = new WholeStream(in)) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(stream);
            if (!readers.hasNext()) {
                throw new DataException(name + " is not an image; give a PNG, JPEG, GIF, BMP or TIFF file");
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(stream, true, true);
                int width = reader.getWidth(0);
                int height = reader.getHeight(0);
                Memory.require(
                        name + ", with " + width + " x " + height + " pixels,",
                        (double) BYTES_PER_PIXEL * width * height);
                return new Frame(reader.read(0), hasSecondFrame(reader));
            } finally {
                reader.dispose();
            }
        }
    }

    /** Asks for the second frame alone, since counting all would not end if the pages of a TIFF form a circle. */
    private static boolean hasSecondFrame(ImageReader reader) {
        try {
            return reader.getFormatName().matches("(?i)gif|tiff?") && reader.getWidth(1) > 0;
        } catch (IndexOutOfBoundsException | IOException none) {
            return false;
        }
    }

    /** Returns the grey values from the raw samples. getRGB takes grey for linear light, and would brighten it. */
    private static Matrix greys(BufferedImage image, double background) {
        Raster samples = image.getRaster();
        int width = image.getWidth();
        boolean floating = samples.getTransferType() >= DataBuffer.TYPE_FLOAT;
        double full = floating ? 1 : Math.pow(2, image.getColorModel().getComponentSize(0)) - 1;
        return Matrix.of(width * image.getHeight(), 1, (pixel, channel) -> {
            double grey = samples.getSampleDouble(pixel % width, pixel / width, 0) * WHITE / full;
            if (!(grey >= 0 && grey <= WHITE)) {
                throw new DataException("the image has values outside its own range; save it as a PNG");
            }
            return blended(
                    background,
                    grey,
                    samples.getNumBands() > 1 ? samples.getSample(pixel % width, pixel / width, 1) / full : 1);
        });
    }

    private static Matrix colours(BufferedImage image, double background) {
        int width = image.getWidth();
        int[] argb = image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
        return Matrix.of(
                argb.length,
                3,
                (pixel, channel) -> blended(
                        background,
                        (argb[pixel] >> (16 - 8 * channel)) & WHITE,
                        (argb[pixel] >>> 24) / (double) WHITE));
    }

    private static double blended(double background, double value, double opacity) {
        return background - opacity * (background - value);
    }

    /** Fails if it is read past its end. The JPEG reader would only warn, and fill the rest with grey. */
    private static final class WholeStream extends MemoryCacheImageInputStream {
        WholeStream(InputStream in) {
            super(in);
        }

        @Override
        public int read(byte[] target, int from, int most) throws IOException {
            int count = super.read(target, from, most);
            if (count < 0) {
                throw new EOFException();
            }
            return count;
        }
    }
}
