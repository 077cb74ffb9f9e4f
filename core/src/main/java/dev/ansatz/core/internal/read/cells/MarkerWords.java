package dev.ansatz.core.internal.read.cells;

import dev.ansatz.core.toolkit.Messages;
import java.io.Serializable;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The cells of a column that hold a marker for "missing" which is also a word: NA, the region or the country, or Na,
 * Nan or Null, the element or the names. They are missing only where they cannot be a value.
 *
 * @param rows the cells of each such spelling
 */
public record MarkerWords(Map<String, BitSet> rows) implements Serializable {
    /** There are no such cells. */
    public static final MarkerWords NONE = new MarkerWords(Map.of());

    private static final Set<String> SPELLINGS = Set.of("NA", "Na", "Nan", "Null");
    private static final Pattern CODE =
            Pattern.compile("(?!(?:YES|TRUE|FALSE|MALE|OK|NG|PASS|FAIL|HIGH|LOW|[ACGT]{2})$)\\p{Lu}{2,5}");
    private static final Pattern NAME = Pattern.compile("\\p{Lu}(\\p{Ll}.*)?");

    /** Tells whether a marker is also a word. */
    static boolean isWord(String marker) {
        return SPELLINGS.contains(marker);
    }

    /** Says that a marker is taken as a value in a column. */
    public static String notice(String source, String marker, String column) {
        return source + ": " + Messages.quote(marker) + " in column " + Messages.quote(column)
                + " is a value like the others (option `missing-markers` lists what is missing)";
    }

    /** Returns those spellings that look like the column's other texts: a code among codes, a name among names. */
    Set<String> valuesAmong(Set<String> texts) {
        return rows.keySet().stream()
                .filter(word -> {
                    Pattern form = word.equals("NA") ? CODE : NAME;
                    return 2 * texts.stream().filter(form.asMatchPredicate()).count() > texts.size();
                })
                .collect(Collectors.toSet());
    }

    /** Returns the texts with these spellings as values, and the other markers missing. */
    String[] spell(String[] texts, Collection<String> values) {
        String[] spelt = texts.clone();
        rows.forEach((word, cells) -> cells.stream().forEach(row -> spelt[row] = values.contains(word) ? word : ""));
        return spelt;
    }

    MarkerWords select(int[] chosen) {
        Map<String, BitSet> selected = new HashMap<>();
        rows.forEach((word, cells) -> IntStream.range(0, chosen.length)
                .filter(i -> cells.get(chosen[i]))
                .forEach(selected.computeIfAbsent(word, unseen -> new BitSet())::set));
        return new MarkerWords(selected);
    }
}
