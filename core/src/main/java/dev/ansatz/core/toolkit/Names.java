package dev.ansatz.core.toolkit;

import dev.ansatz.core.DataException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Makes and finds the names of columns. */
public final class Names {
    private static final Pattern TRAILING_ZEROS = Pattern.compile("^(-?\\d+)(?:\\.0+|(\\.\\d*[1-9])0+)$");

    private Names() {}

    /** Returns x1, x2 and so on. */
    public static List<String> numbered(int count) {
        return IntStream.rangeClosed(1, count).mapToObj(number -> "x" + number).toList();
    }

    /**
     * Finds a column by its name, else by its name in another case or spacing, else by its number from 1. The forms
     * {@code name:1} and {@code number:1} say which is meant.
     *
     * @return the index, or −1
     */
    public static int find(String wanted, List<String> names) {
        ToIntFunction<String> byName = matcher(names);
        int index = byName.applyAsInt(wanted);
        if (index >= 0) {
            return index;
        }
        return wanted.startsWith("name:")
                ? byName.applyAsInt(wanted.substring("name:".length()))
                : byNumber(wanted.replaceFirst("^number:", ""), names);
    }

    /**
     * Checks a user's text for a column.
     *
     * @throws DataException if it is the name of one column and the number of another
     */
    public static void requireUnambiguous(String wanted, List<String> names) {
        int named = matcher(names).applyAsInt(wanted);
        int numbered = byNumber(wanted, names);
        if (named >= 0 && numbered >= 0 && named != numbered) {
            throw new DataException(
                    Messages.quote(wanted) + " is the name of column " + (named + 1) + ", and the number of column "
                            + Messages.quote(names.get(numbered)) + "; write name:" + wanted + " or number:" + wanted);
        }
    }

    private static int byNumber(String text, List<String> names) {
        return text.matches("[1-9]\\d{0,8}") && Integer.parseInt(text) <= names.size()
                ? Integer.parseInt(text) - 1
                : -1;
    }

    /** Returns a look-up that takes an exact name, or one that fits a single column up to case and spacing; else −1. */
    public static ToIntFunction<String> matcher(List<String> names) {
        Map<String, Integer> exact = new HashMap<>();
        List<String> all = List.copyOf(names);
        IntStream.range(0, all.size()).forEach(index -> exact.put(all.get(index), index));
        // Folding is slow, and a wide table's names are mostly asked for as they are spelt.
        Lazy<Map<String, Integer>> folded = new Lazy<>(() -> {
            Map<String, Integer> indices = new HashMap<>();
            IntStream.range(0, all.size())
                    .forEach(index -> indices.merge(plain(all.get(index)), index, (one, another) -> -1));
            return indices;
        });
        return name -> exact.containsKey(name) ? exact.get(name) : folded.get().getOrDefault(plain(name), -1);
    }

    /** Returns the texts, each as the known name that it matches, if it matches one. */
    public static List<String> respelled(List<String> texts, List<String> known) {
        ToIntFunction<String> find = matcher(known);
        return texts.stream()
                .map(text -> find.applyAsInt(text) < 0 ? text : known.get(find.applyAsInt(text)))
                .toList();
    }

    /** Returns the form in which two names are equal if they differ only in case, spacing or Unicode composition. */
    public static String fold(String name) {
        String composed = Normalizer.normalize(name, Normalizer.Form.NFKC);
        return composed.strip().replaceAll("\\s+", " ").toLowerCase(Locale.ROOT);
    }

    /** Folds a name and drops a trailing ".0", so that the wavelengths 1600 and 1600.0 match. */
    private static String plain(String name) {
        return TRAILING_ZEROS.matcher(fold(name)).replaceFirst("$1$2");
    }

    /** Like {@link #distinct(List, Consumer)}, adding a notice about the file if a name was repeated. */
    public static List<String> distinct(String source, List<String> names, List<String> notices) {
        List<String> renamed = new ArrayList<>();
        List<String> distinct = distinct(names, renamed::add);
        if (!renamed.isEmpty()) {
            notices.add(source + " repeats column names; the later ones are called " + Messages.list(renamed));
        }
        return distinct;
    }

    /** Numbers the empty names and gives repeated ones a suffix. Each name that got a suffix is passed on. */
    public static List<String> distinct(List<String> names, Consumer<String> repeated) {
        Set<String> taken = new HashSet<>(names);
        Map<String, Integer> lastSuffix = new HashMap<>();
        List<String> result = new ArrayList<>();
        for (String given : names) {
            String base = given.isEmpty() ? "x" + (result.size() + 1) : given;
            boolean firstUse = lastSuffix.putIfAbsent(base, 1) == null;
            String name = base;
            if (!firstUse || (given.isEmpty() && !taken.add(base))) {
                do {
                    name = base + "_" + lastSuffix.merge(base, 1, Integer::sum);
                } while (!taken.add(name));
                repeated.accept(name);
            }
            result.add(name);
        }
        return List.copyOf(result);
    }
}
