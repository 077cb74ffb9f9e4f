package dev.ansatz.report.internal.canvas;

import java.awt.Color;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a shape is painted.
 *
 * @param fill the colour inside, or null
 * @param stroke the colour of the outline, or null
 * @param width the width of the outline
 * @param dashes the lengths of dashes and gaps in turn; none for a solid outline
 */
public record Ink(@Nullable Color fill, @Nullable Color stroke, double width, List<Integer> dashes) {
    /** Returns an ink that only fills. */
    public static Ink fill(Color colour) {
        return new Ink(colour, null, 0, List.of());
    }

    /** Returns an ink that draws a solid line. */
    public static Ink line(Color colour, double width) {
        return new Ink(null, colour, width, List.of());
    }

    /** Returns this ink with other dashes. */
    public Ink dashed(List<Integer> lengths) {
        return new Ink(fill, stroke, width, lengths);
    }

    float[] dashArray() {
        float[] lengths = new float[dashes.size()];
        for (int i = 0; i < lengths.length; i++) {
            lengths[i] = dashes.get(i);
        }
        return lengths;
    }
}
