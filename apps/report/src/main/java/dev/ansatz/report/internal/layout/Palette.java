package dev.ansatz.report.internal.layout;

import dev.ansatz.report.internal.canvas.Ink;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.util.List;

/** Colours that stay apart for colour-blind readers, and shapes and dashes that tell groups apart in grey. */
final class Palette {
    static final Color TEXT = new Color(0x1A1A1A);
    static final Color NOTE = new Color(0x555555);
    static final Ink AXIS = Ink.line(new Color(0x444444), 0.9);
    static final Ink GRID = Ink.line(new Color(0xE6E6E6), 0.7);

    /** For what belongs to no group. */
    private static final Color NEUTRAL = new Color(0x777777);

    /** From Okabe and Ito's colours and Paul Tol's. The first four also differ in lightness. */
    private static final int[] COLOURS = {
        0x0072B2, 0xE69F00, 0x661133, 0x009E73, 0x56B4E9, 0xD55E00, 0x000000, 0xCC79A7, 0x999933, 0x332288, 0xDDCC77,
        0x888888, 0x44AA99, 0xAA4499, 0x117733, 0xF0E442
    };

    /** For each shape, its corners (0 for a circle) and the angle of the first in turns. */
    private static final double[][] POLYGONS = {{0, 0}, {4, 0.125}, {3, -0.25}, {4, 0}, {3, 0.25}};

    private static final List<List<Integer>> DASHES =
            List.of(List.of(), List.of(9, 3), List.of(9, 2, 2, 2), List.of(2, 2), List.of(14, 2, 2, 2, 2, 2));

    /** From ColorBrewer's blues and oranges. The oranges end lighter, so that the two ends differ in grey. */
    private static final int[] POSITIVE = {0xFFFFFF, 0xC6DBEF, 0x6BAED6, 0x2171B5, 0x08306B};

    private static final int[] NEGATIVE = {0xFFFFFF, 0xFEE6CE, 0xFDAE6B, 0xFD8D3C, 0xE6550D};

    private Palette() {}

    static Color colour(int group) {
        return group < 0 ? NEUTRAL : new Color(COLOURS[group % COLOURS.length]);
    }

    static Color pale(int group, double opacity) {
        Color full = colour(group);
        return new Color(full.getRed(), full.getGreen(), full.getBlue(), (int) (255 * opacity));
    }

    /** Returns the ink of a large mark, which stands out from the dots and lines of its group. */
    static Ink outlined(int group) {
        return new Ink(colour(group), Color.BLACK, 1, List.of());
    }

    static List<Integer> dashes(int group) {
        return DASHES.get(Math.floorMod(group, DASHES.size()));
    }

    /** Returns the shade of a share from −1 to 1, or grey for NaN. */
    static Color shade(double share) {
        if (Double.isNaN(share)) {
            return Color.LIGHT_GRAY;
        }
        int[] steps = share < 0 ? NEGATIVE : POSITIVE;
        double place = Math.min(1, Math.abs(share)) * (steps.length - 1);
        int below = Math.min((int) place, steps.length - 2);
        int rgb = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int from = (steps[below] >> shift) & 255;
            int to = (steps[below + 1] >> shift) & 255;
            rgb |= (int) Math.round(from + (place - below) * (to - from)) << shift;
        }
        return new Color(rgb);
    }

    static Shape shape(int group, double x, double y, double radius) {
        double[] polygon = POLYGONS[Math.floorMod(group, POLYGONS.length)];
        if (polygon[0] == 0) {
            return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
        }
        // A polygon looks smaller than its circle.
        double reach = 1.25 * radius;
        Path2D outline = new Path2D.Float(Path2D.WIND_NON_ZERO, 5);
        for (int corner = 0; corner < polygon[0]; corner++) {
            double angle = 2 * Math.PI * (polygon[1] + corner / polygon[0]);
            if (corner == 0) {
                outline.moveTo(x + reach * Math.cos(angle), y + reach * Math.sin(angle));
            } else {
                outline.lineTo(x + reach * Math.cos(angle), y + reach * Math.sin(angle));
            }
        }
        outline.closePath();
        return outline;
    }
}
