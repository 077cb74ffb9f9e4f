package dev.ansatz.core.data;

import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Require;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The size of the image whose pixels, row after row, are the features.
 *
 * @param height the number of rows of pixels
 * @param width the number of pixels in a row
 */
public record ImageShape(int height, int width) {
    /** Checks that there is a pixel. */
    public ImageShape {
        Require.atLeast("the height", 1, height);
        Require.atLeast("the width", 1, width);
    }

    /** Reads a text such as "28x28". */
    public static ImageShape parse(String text) {
        Matcher sides = Pattern.compile("(\\d{1,6}) ?[xX×] ?(\\d{1,6})").matcher(text);
        if (!sides.matches()) {
            throw new IllegalArgumentException(
                    Messages.quote(text) + " is not of the form HEIGHTxWIDTH, such as 28x28");
        }
        return new ImageShape(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
    }

    /** Returns the number of pixels. */
    public long pixels() {
        return (long) height * width;
    }

    @Override
    public String toString() {
        return height + "x" + width;
    }
}
