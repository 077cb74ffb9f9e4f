package dev.ansatz.core.eval;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Merges the notices of several folds. */
final class FoldNotices {
    private static final Pattern PLACE = Pattern.compile("(several rows such as )?\\bline \\d+");

    private FoldNotices() {}

    /** Returns each notice once. Of those that differ only in the line that they point at, the first stands for all. */
    static List<String> distinct(Stream<String> notices) {
        Map<String, String> byTopic = new LinkedHashMap<>();
        notices.forEach(notice -> byTopic.putIfAbsent(PLACE.matcher(notice).replaceAll(""), notice));
        return List.copyOf(byTopic.values());
    }
}
