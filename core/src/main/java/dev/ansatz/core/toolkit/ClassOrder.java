package dev.ansatz.core.toolkit;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The one order of classes: numbers by value, then words by their characters. */
public final class ClassOrder {
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,15}(\\.\\d{1,15})?");

    private ClassOrder() {}

    /** Returns each label once, in order. */
    public static List<String> of(Collection<String> labels) {
        return new HashSet<>(labels)
                .stream()
                        .sorted(Comparator.comparingDouble(ClassOrder::value).thenComparing(Comparator.naturalOrder()))
                        .toList();
    }

    /** Returns each label's place among the classes, or −1. */
    public static int[] indices(List<String> labels, List<String> classes) {
        Map<String, Integer> place = new HashMap<>();
        classes.forEach(name -> place.put(name, place.size()));
        return labels.stream().mapToInt(label -> place.getOrDefault(label, -1)).toArray();
    }

    private static double value(String label) {
        return NUMBER.matcher(label).matches() ? Double.parseDouble(label) : Double.POSITIVE_INFINITY;
    }
}
