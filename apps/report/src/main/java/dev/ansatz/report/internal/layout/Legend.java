package dev.ansatz.report.internal.layout;

import dev.ansatz.report.internal.canvas.Mark;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The keys of a figure, in lines above its data. */
final class Legend {
    /** The width of a sample of a line. */
    static final double LONG = 24;

    /** The width of a sample of a mark. */
    static final double SHORT = 10;

    private static final double GAP = 12;
    private static final double LINE = 16;

    /** More keys than this stand in at least two columns. */
    private static final int MOST_LINES = 10;

    private static final int MOST_KEYS = 24;

    /** Draws a sample around a point. */
    @FunctionalInterface
    interface Sample {
        List<Mark> at(double x, double y);
    }

    private record Key(String name, int group) {}

    private final Map<Key, List<Sample>> keys = new LinkedHashMap<>();
    private final double sampleWidth;

    Legend(double sampleWidth) {
        this.sampleWidth = sampleWidth;
    }

    /** Adds a key, unless its name is empty. Samples of one name and group share a key. */
    void add(String name, int group, Sample sample) {
        if (!name.isEmpty()) {
            List<Sample> samples = keys.computeIfAbsent(new Key(name, group), key -> new ArrayList<>());
            if (samples.size() < 2) {
                samples.add(sample);
            }
        }
    }

    void draw(Panel panel) {
        if (keys.isEmpty()) {
            return;
        }
        double room = panel.width() - 2 * Panel.MARGIN;
        List<Map.Entry<Key, List<Sample>>> entries =
                keys.entrySet().stream().limit(MOST_KEYS).toList();
        List<String> names = Labels.names(
                entries.stream().map(entry -> entry.getKey().name()).toList(),
                room / (entries.size() > MOST_LINES ? 2 : 1) - sampleWidth - 4 - GAP);
        double[] widths = names.stream()
                .mapToDouble(name -> sampleWidth + 4 + Labels.width(name) + GAP)
                .toArray();
        int count = widths.length;
        while (count > 1 && Arrays.stream(columns(widths, count)).sum() - GAP > room) {
            count--;
        }
        double[] columns = columns(widths, count);
        panel.advance(2);
        for (int i = 0; i < names.size(); i++) {
            if (i > 0 && i % count == 0) {
                panel.advance(LINE);
            }
            double x = Panel.MARGIN + Arrays.stream(columns, 0, i % count).sum();
            double y = panel.top() + LINE / 2;
            for (Sample sample : entries.get(i).getValue()) {
                sample.at(x + sampleWidth / 2, y).forEach(panel::add);
            }
            panel.text(names.get(i), x + sampleWidth + 4, y, Mark.Anchor.START);
        }
        panel.advance(LINE + 1);
        if (keys.size() > names.size()) {
            panel.note("and " + (keys.size() - names.size()) + " more");
        }
    }

    /** Returns the widths of the columns, if so many keys stand in a line. */
    private static double[] columns(double[] widths, int count) {
        double[] columns = new double[count];
        for (int i = 0; i < widths.length; i++) {
            columns[i % count] = Math.max(columns[i % count], widths[i]);
        }
        return columns;
    }
}
