package dev.ansatz.core.toolkit.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Which files of a folder hold rows, in which order they are read, and what the names of subfolders add. */
public final class FolderRules {

    private static final Pattern DIGITS = Pattern.compile("\\d{1,19}");
    private static final Pattern SYSTEM_FILE = Pattern.compile(
            "(?i)\\..*|_SUCCESS|_(common_)?metadata|_(started|committed)_.*|__MACOSX|Thumbs\\.db|desktop\\.ini|~\\$.*");
    private static final Pattern DOCUMENT =
            Pattern.compile("(?i)(readme|licen[cs]e)(\\.\\w+)?|.*\\.(md|pdf|html?|docx?|names|py|r|ipynb|svg)");
    private static final Pattern IMAGE = Pattern.compile("(?i).*\\.(png|jpe?g|gif|bmp|tiff?)");
    private static final Pattern PART = Pattern.compile("part[-.]\\d+[-.].*");
    private static final Pattern ESCAPES = Pattern.compile("(%\\p{XDigit}{2})++");
    private static final String NO_VALUE = "__HIVE_DEFAULT_PARTITION__";

    private FolderRules() {}

    /** Sorts the names in a folder, with runs of digits as numbers: {@code day2} comes before {@code day10}. */
    public static List<String> sorted(Collection<String> names) {
        Map<String, String> byKey = new TreeMap<>();
        names.forEach(name -> byKey.put(withPaddedNumbers(name) + '\0' + name, name));
        return List.copyOf(byKey.values());
    }

    /** Tells whether a file or subfolder is hidden, or a marker such as {@code _SUCCESS}, which needs no mention. */
    public static boolean isSystemFile(String name) {
        return SYSTEM_FILE.matcher(name).matches();
    }

    /** Tells whether a file or subfolder holds no data: a document, or a name that starts with an underscore. */
    public static boolean isPassedOver(String name) {
        return !name.contains("=")
                && (name.startsWith("_") || DOCUMENT.matcher(name).matches());
    }

    /** Tells whether a file is named as an image. */
    public static boolean isImage(String name) {
        return IMAGE.matcher(name).matches();
    }

    /** Tells whether a file is named as an arbitrary piece of a table, as Spark, Dask and Arrow name theirs. */
    public static boolean isPart(String name) {
        return PART.matcher(name).matches();
    }

    /** Returns the columns that subfolders such as {@code year=2024} stand for. A missing value is "". */
    public static Map<String, String> partitionValues(List<String> subfolders) {
        Map<String, String> values = new LinkedHashMap<>();
        for (String name : subfolders) {
            int sign = name.indexOf('=');
            if (sign > 0) {
                String value = name.substring(sign + 1);
                values.put(unescaped(name.substring(0, sign)), value.equals(NO_VALUE) ? "" : unescaped(value));
            }
        }
        return values;
    }

    private static String unescaped(String text) {
        return ESCAPES.matcher(text).replaceAll(run -> Matcher.quoteReplacement(URLDecoder.decode(run.group(), UTF_8)));
    }

    private static String withPaddedNumbers(String path) {
        return DIGITS.matcher(path)
                .replaceAll(digits -> "0".repeat(19 - digits.group().length()) + digits.group());
    }
}
