package dev.ansatz.report.internal.layout;

import dev.ansatz.report.internal.canvas.Typeface;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Fits text into a width, by wrapping it and by leaving out its middle. */
final class Labels {
    /** The size of names, ticks and legends. */
    static final double SIZE = 12;

    /** The distance between their lines. */
    static final double LINE = 14;

    /** No label has room for more characters. */
    private static final int LONGEST = 400;

    private static final String BREAKS = " _-/";

    private Labels() {}

    static double width(String text) {
        return Typeface.width(text, SIZE);
    }

    static double widest(Collection<String> texts) {
        return texts.stream().mapToDouble(Labels::width).max().orElse(0);
    }

    /** Returns the lines of a text, which is shortened if it needs more than so many. */
    static List<String> lines(String text, double size, double width, int most) {
        int[] characters = Typeface.clean(text).codePoints().toArray();
        return wrap(shorten(characters, -1, shown -> wrap(shown, size, width).size() <= most), size, width);
    }

    /** Returns the lines of each name. Names that differ still differ when they are shortened. */
    static List<List<String>> names(List<String> names, double width, int mostLines) {
        Predicate<String> fits = shown -> wrap(shown, SIZE, width).size() <= mostLines;
        List<String> clean = names.stream().map(Typeface::clean).toList();
        List<String> different = clean.stream().distinct().toList();
        Map<String, List<String>> alike = different.stream()
                .collect(Collectors.groupingBy(
                        name -> shorten(name.codePoints().toArray(), -1, fits),
                        LinkedHashMap::new,
                        Collectors.toList()));
        Map<String, String> shown = new HashMap<>();
        Set<String> taken = new HashSet<>(alike.keySet());
        alike.forEach((common, group) -> {
            for (String name : group) {
                int[] characters = name.codePoints().toArray();
                String label = group.size() == 1 ? common : shorten(characters, difference(group), fits);
                for (int number = 2; group.size() > 1 && !taken.add(label); number++) {
                    String suffix = " #" + number;
                    label = shorten(characters, -1, start -> fits.test(start + suffix)) + suffix;
                }
                shown.put(name, label);
            }
        });
        return clean.stream()
                .map(name -> wrap(Objects.requireNonNull(shown.get(name)), SIZE, width))
                .toList();
    }

    /** Returns each name as one line. */
    static List<String> names(List<String> names, double width) {
        return names(names, width, 1).stream()
                .map(lines -> String.join("", lines))
                .toList();
    }

    /** Tells whether the names are numbers in order, so that a reader can do without some of them. */
    static boolean areOrdered(List<String> names) {
        if (!names.stream().allMatch(name -> name.matches("-?\\d{1,9}(\\.\\d{1,9})?"))) {
            return false;
        }
        double[] numbers = names.stream().mapToDouble(Double::parseDouble).toArray();
        return IntStream.range(2, numbers.length)
                .allMatch(i -> (numbers[i] - numbers[i - 1]) * (numbers[1] - numbers[0]) > 0);
    }

    /** Returns the first place at which the names are not all alike. */
    private static int difference(List<String> names) {
        int[] first = names.get(0).codePoints().toArray();
        return names.stream()
                .skip(1)
                .mapToInt(name -> Arrays.mismatch(first, name.codePoints().toArray()))
                .min()
                .orElse(0);
    }

    /** Keeps as many characters as fit: the start, and either the end or, if focus is not −1, those around there. */
    private static String shorten(int[] characters, int focus, Predicate<String> fits) {
        if (characters.length <= LONGEST && fits.test(new String(characters, 0, characters.length))) {
            return new String(characters, 0, characters.length);
        }
        int most = Math.min(characters.length - 1, LONGEST);
        return excerpt(characters, focus, largest(0, most, kept -> fits.test(excerpt(characters, focus, kept))));
    }

    /** Returns the largest count in a range that fits, by bisection, or else the least. */
    private static int largest(int least, int most, IntPredicate fits) {
        int low = least;
        int high = most;
        while (low < high) {
            int middle = (low + high + 1) / 2;
            if (fits.test(middle)) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    private static String excerpt(int[] characters, int focus, int kept) {
        int tail = kept / 2;
        int head = kept - tail;
        int last = characters.length - tail;
        int from = focus < 0 ? last : Math.max(head, Math.min(last, focus - tail / 2));
        return new String(characters, 0, head)
                + (from > head ? "…" : "")
                + new String(characters, from, tail)
                + (from < last ? "…" : "");
    }

    /** Breaks after a space or a joining sign where there is one, and else within a word. */
    private static List<String> wrap(String text, double size, double width) {
        List<String> lines = new ArrayList<>();
        String rest = text;
        while (rest.codePointCount(0, rest.length()) > 1 && Typeface.width(rest, size) > width) {
            int[] characters = rest.codePoints().toArray();
            IntFunction<String> start = count -> new String(characters, 0, count);
            int kept = largest(
                    1,
                    characters.length,
                    count -> Typeface.width(start.apply(count).strip(), size) <= width);
            String line = start.apply(kept);
            int end = line.length();
            int afterBreak = BREAKS.chars().map(line::lastIndexOf).max().orElseThrow() + 1;
            int cut = afterBreak > end / 3 ? afterBreak : end;
            lines.add(rest.substring(0, cut).strip());
            rest = rest.substring(cut).strip();
        }
        if (!rest.isEmpty()) {
            lines.add(rest);
        }
        return lines;
    }
}
