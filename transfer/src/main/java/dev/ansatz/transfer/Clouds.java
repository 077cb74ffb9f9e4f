package dev.ansatz.transfer;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.toolkit.Messages;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * The training data of an {@link Aligner}: a source and a target point cloud, with any columns and numbers of rows, and
 * any known labels and pairs. Instances are immutable.
 */
public final class Clouds {
    private final UnlabeledData source;
    private final UnlabeledData target;
    private final List<String> sourceNames;
    private final List<String> sourceLabels;
    private final List<String> targetLabels;
    private final List<Pair> pairs;

    /**
     * A source row and a target row that are known to correspond.
     *
     * @param source the index of the source row
     * @param target the index of the target row
     */
    public record Pair(int source, int target) {}

    private Clouds(
            UnlabeledData source,
            UnlabeledData target,
            List<String> sourceNames,
            List<String> sourceLabels,
            List<String> targetLabels,
            List<Pair> pairs) {
        this.source = source;
        this.target = target;
        this.sourceNames = sourceNames;
        this.sourceLabels = sourceLabels;
        this.targetLabels = targetLabels;
        this.pairs = pairs;
    }

    /** Returns two clouds about which nothing else is known. */
    public static Clouds of(UnlabeledData source, UnlabeledData target) {
        return new Clouds(source, target, List.of(), List.of(), List.of(), List.of());
    }

    /** Returns a source whose labels are to be transferred, and a target. */
    public static Clouds of(LabeledData source, UnlabeledData target) {
        return new Clouds(source.unlabeled(), target, List.of(), source.labels(), List.of(), List.of());
    }

    /**
     * Returns a copy with the names by which predictions refer to the source rows. Otherwise they are numbered from 1.
     */
    public Clouds withSourceNames(List<String> names) {
        return new Clouds(source, target, oneEach(names, source, "name"), sourceLabels, targetLabels, pairs);
    }

    /**
     * Returns a copy with a class for each target row, or "" where it is unknown. If all are known, only rows of one
     * class are matched.
     */
    public Clouds withTargetLabels(List<String> labels) {
        Set<String> known = new TreeSet<>(sourceLabels);
        for (String label : labels) {
            if (!label.isEmpty() && !known.contains(label)) {
                throw new DataException(
                        "the target has the label " + Messages.quote(label) + ", but no source row has; "
                                + (known.isEmpty() ? "give the source labels too" : Messages.suggest(label, known)));
            }
        }
        return new Clouds(source, target, sourceNames, sourceLabels, oneEach(labels, target, "label"), pairs);
    }

    /** Returns a copy with known pairs. A few are enough to tell a cloud from its mirror image. */
    public Clouds withPairs(List<Pair> known) {
        for (Pair pair : known) {
            if (pair.source() < 0
                    || pair.source() >= source.size()
                    || pair.target() < 0
                    || pair.target() >= target.size()) {
                throw new DataException(pair + " is outside the " + source.size() + " source and " + target.size()
                        + " target rows, which count from 0");
            }
        }
        return new Clouds(source, target, sourceNames, sourceLabels, targetLabels, List.copyOf(known));
    }

    /** Returns the source. */
    public UnlabeledData source() {
        return source;
    }

    /** Returns the target. */
    public UnlabeledData target() {
        return target;
    }

    /** Returns the names of the source rows, or none. */
    public List<String> sourceNames() {
        return sourceNames;
    }

    /** Returns the labels of the source rows, or none. */
    public List<String> sourceLabels() {
        return sourceLabels;
    }

    /** Returns the labels of the target rows, or none. */
    public List<String> targetLabels() {
        return targetLabels;
    }

    /** Returns the known pairs. */
    public List<Pair> pairs() {
        return pairs;
    }

    private static List<String> oneEach(List<String> texts, UnlabeledData rows, String what) {
        if (texts.size() != rows.size()) {
            throw new DataException("there are " + Messages.count(rows.size(), "row") + " but "
                    + Messages.count(texts.size(), what) + "; give one for each");
        }
        return List.copyOf(texts);
    }
}
