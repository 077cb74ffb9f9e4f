package dev.ansatz.core.internal.read.fields;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.read.binary.ImageFile;
import dev.ansatz.core.internal.read.cells.Limits;
import dev.ansatz.core.internal.read.cells.UnusedOptions;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.format.Heading;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.io.DataFile;
import dev.ansatz.core.toolkit.io.DataFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Reads an image for each row: its name as the id, its pixels in reading order, and its subfolder as the label. A pixel
 * is one grey value from 0 to 255, or red, green and blue if any image has colour. Images that are
 * named in several folders without subfolders have those folders as their labels.
 */
public final class ImageFolder implements FieldRows {
    private static final String ID = "file";
    private static final String LABEL = "label";

    /** The weights of red, green and blue in a grey value, by ITU-R BT.601. */
    private static final double[] LUMA = {0.299, 0.587, 0.114};

    private final List<DataFile> files;
    private final int width;
    private final int pixels;
    private final int channels;
    private final boolean hasLabel;
    private final Heading heading;
    private final boolean labelIsParent;
    private final List<String> notices;
    private boolean metFrames;
    private int done;

    /**
     * Settles the size from the first image. A model's columns, if any are expected, decide between grey and colour.
     */
    public ImageFolder(DataFiles images, ReadOptions options) {
        this.files = images.files();
        requireOneLevelOfClasses(images);
        ImageFile first = read(files.get(0));
        this.width = first.width();
        this.pixels = first.pixels().rows();
        String what = images.name() + ", with " + Messages.count(files.size(), "image") + " of " + size(first) + ",";
        requireRoom(what, 1, options);
        int expected = options.get(ReadOptions.EXPECTED_NAMES).size();
        boolean colour =
                expected == 3L * pixels || (expected != pixels && files.stream().anyMatch(ImageFolder::hasColour));
        this.channels = colour ? 3 : 1;
        requireRoom(what, channels, options);
        boolean hasSubfolders =
                files.stream().anyMatch(file -> !file.subfolders().isEmpty());
        this.labelIsParent = !hasSubfolders
                && files.stream().map(ImageFolder::parent).distinct().count() > 1;
        this.hasLabel = hasSubfolders || labelIsParent;

        List<String> names = new ArrayList<>(List.of(ID));
        names.addAll(Names.numbered(pixels * channels));
        if (hasLabel) {
            names.add(LABEL);
        }
        this.notices = new ArrayList<>(images.notices());
        notices.addAll(UnusedOptions.notices(images.name(), options, Set.of()));
        notices.add(images.name() + ": each image is a row of " + size(first)
                + (colour ? " in red, green and blue" : " in grey")
                + (hasLabel ? ", and its " + (labelIsParent ? "folder" : "subfolder") + " is its label" : ""));
        this.heading = new Heading(
                images.name(),
                "image",
                names,
                true,
                false,
                notices,
                colour ? List.of(pixels / width, width, 3) : List.of(pixels / width, width),
                Map.of(ID, Heading.Use.ID, LABEL, Heading.Use.LABEL),
                1);
        if (expected > 0 && expected != pixels * channels) {
            throw new DataException(what + " does not fit the model's " + Messages.count(expected, "feature")
                    + "; scale the images to the size of those in training");
        }
    }

    @Override
    public Heading heading() {
        return heading;
    }

    @Override
    public long next(FieldRow row) {
        if (done == files.size()) {
            return 0;
        }
        DataFile file = files.get(done++);
        ImageFile image = read(file);
        Matrix values = image.pixels();
        if (image.width() != width || values.rows() != pixels) {
            throw new DataException(file.path() + " has " + size(image) + ", but "
                    + files.get(0).path() + " has " + width + " x " + pixels / width
                    + "; scale all images to one size");
        }
        if (image.hasMoreFrames() && !metFrames) {
            metFrames = true;
            notices.add(file.path()
                    + " has several pages or frames; only the first is read, here and in any later such file");
        }
        row.set(0, file.name());
        for (int pixel = 0; pixel < pixels; pixel++) {
            for (int channel = 0; channel < channels; channel++) {
                row.set(
                        1 + pixel * channels + channel,
                        channels == values.columns() ? values.get(pixel, channel) : grey(values, pixel));
            }
        }
        if (labelIsParent) {
            row.set(1 + pixels * channels, parent(file));
        } else if (!file.subfolders().isEmpty()) {
            row.set(1 + pixels * channels, file.subfolders().get(0));
        }
        return done;
    }

    @Override
    public double shareRead() {
        return (double) done / files.size();
    }

    @Override
    public boolean isText(int column) {
        return column == 0 || column > pixels * channels;
    }

    private void requireRoom(String what, int valuesPerPixel, ReadOptions options) {
        Limits.requireColumns(what, (long) pixels * valuesPerPixel);
        if (options.get(ReadOptions.WHOLE)) {
            Limits.requireRoom(what, 8.0 * files.size() * pixels * valuesPerPixel, 1);
        }
    }

    /** Refuses train/cat beside test/cat, where either level could be the class. */
    private static void requireOneLevelOfClasses(DataFiles images) {
        Map<String, String> parents = new HashMap<>();
        for (DataFile file : images.files()) {
            List<String> folders = file.subfolders();
            String other = folders.size() < 2 ? null : parents.putIfAbsent(folders.get(1), folders.get(0));
            if (other != null && !other.equals(folders.get(0))) {
                throw new DataException(images.name() + " has " + Messages.quote(folders.get(1)) + " in both "
                        + Messages.quote(other) + " and " + Messages.quote(folders.get(0))
                        + ", so either level could be the class; name a folder that has one subfolder for each class");
            }
        }
    }

    /** Returns the name of the folder that holds a file. */
    private static String parent(DataFile file) {
        return String.valueOf(
                file.path().toAbsolutePath().resolve("..").normalize().getFileName());
    }

    private static boolean hasColour(DataFile file) {
        Matrix values = read(file).pixels();
        return IntStream.range(0, values.rows()).anyMatch(pixel -> !isGrey(values, pixel));
    }

    private static boolean isGrey(Matrix values, int pixel) {
        return values.columns() == 1
                || (values.get(pixel, 0) == values.get(pixel, 1) && values.get(pixel, 0) == values.get(pixel, 2));
    }

    private static double grey(Matrix values, int pixel) {
        return isGrey(values, pixel)
                ? values.get(pixel, 0)
                : LUMA[0] * values.get(pixel, 0) + LUMA[1] * values.get(pixel, 1) + LUMA[2] * values.get(pixel, 2);
    }

    private static String size(ImageFile image) {
        return image.width() + " x " + image.pixels().rows() / image.width() + " pixels";
    }

    private static ImageFile read(DataFile file) {
        try (InputStream in = Files.newInputStream(file.path())) {
            return ImageFile.read(in, file.path().toString());
        } catch (IOException failure) {
            throw new DataException("cannot read " + file.path() + ": " + Messages.reason(failure), failure);
        }
    }
}
