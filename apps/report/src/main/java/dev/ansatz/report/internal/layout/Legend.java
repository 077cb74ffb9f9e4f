package dev.ansatz.report.internal.layout;

import dev.ansatz.report.internal.canvas.Mark;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The keys of a figure, in lines above its data. */
final class Legend {
    /** The width of a key's sample. */
    static final double SAMPLE = 24;

    private static final double GAP = 12;
    private static final double LINE = 16;
    private static final int MOST_LINES = 10;
    private static final int MOST_KEYS = 24;

    /** Draws a sample around a point. */
    @FunctionalInterface
    interface Sample {
        List<Mark> at(double x, double y);
    }

    private record Key(String name, int group) {}

    private final Map<Key, List<Sample>> keys = new LinkedHashMap<>();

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
                room / (entries.size() > MOST_LINES ? 2 : 1) - SAMPLE - 4 - GAP);
        double[] widths = names.stream()
                .mapToDouble(name -> SAMPLE + 4 + Labels.width(name) + GAP)
                .toArray();
        boolean oneLine = Arrays.stream(widths).sum() - GAP <= room;
        double column = Arrays.stream(widths).max().orElseThrow();
        panel.advance(2);
        double x = 0;
        for (int i = 0; i < names.size(); i++) {
            if (!oneLine && x > 0 && x + column - GAP > room) {
                x = 0;
                panel.advance(LINE);
            }
            double y = panel.top() + LINE / 2;
            for (Sample sample : entries.get(i).getValue()) {
                sample.at(Panel.MARGIN + x + SAMPLE / 2, y).forEach(panel::add);
            }
            panel.text(names.get(i), Panel.MARGIN + x + SAMPLE + 4, y, Mark.Anchor.START);
            x += oneLine ? widths[i] : column;
        }
        panel.advance(LINE + 1);
        if (keys.size() > names.size()) {
            panel.note("and " + (keys.size() - names.size()) + " more");
        }
    }
}
