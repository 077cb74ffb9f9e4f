package dev.ansatz.report;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;

/** Colours that stay apart for colour-blind readers, and shapes that tell groups apart in black and white too. */
final class Palette {
    /** Okabe and Ito's eight colours, then some of Paul Tol's muted ones. */
    private static final int[] COLOURS = {
        0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9, 0x000000, 0xF0E442, 0x332288, 0x882255, 0x999933,
        0x888888, 0x44AA99, 0xDDCC77, 0xAA4499, 0x117733
    };

    /** For each shape, its corners (0 for a circle) and the angle of the first in turns.  */
    private static final double[][] POLYGONS = {{0, 0}, {4, 0.125}, {3, -0.25}, {4, 0}, {3, 0.25}};

    private Palette() {}

    static Color colour(int group) {
        return new Color(COLOURS[group % COLOURS.length]);
    }

    static Color pale(int group) {
        Color full = colour(group);
        return new Color(full.getRed(), full.getGreen(), full.getBlue(), 100);
    }

    static Shape shape(int group, double x, double y, double radius) {
        double[] polygon = POLYGONS[group % POLYGONS.length];
        if (polygon[0] == 0) {
            return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
        }
        // A polygon looks smaller than its circle.
        double reach = 1.25 * radius;
        Path2D outline = new Path2D.Double();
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
