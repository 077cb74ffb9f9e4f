package dev.ansatz.core.eval;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Merges the notices of several folds. */
final class FoldNotices {
    private static final Pattern QUOTE_OR_NUMBER =
            Pattern.compile("('[^']*')|(several rows such as )?\\b(line )?\\d+(?:[.e-]+\\d+)*(?: \\p{L}+)?");

    private FoldNotices() {}

    /**
     * Returns each notice once. Of those that differ only in their numbers, such as a line or a count, the first stands
     * for all.
     */
    static List<String> distinct(Stream<String> notices) {
        Map<String, String> byTopic = new LinkedHashMap<>();
        notices.forEach(
                notice -> byTopic.putIfAbsent(QUOTE_OR_NUMBER.matcher(notice).replaceAll("$1"), notice));
        return List.copyOf(byTopic.values());
    }
}
