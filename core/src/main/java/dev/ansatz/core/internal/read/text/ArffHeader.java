package dev.ansatz.core.internal.read.text;

import dev.ansatz.core.internal.read.cells.Limits;
import dev.ansatz.core.toolkit.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Reads the declarations at the top of a Weka file. */
public final class ArffHeader {
    /**
     * One column.
     *
     * @param name its name
     * @param numeric whether it holds numbers
     * @param categories the values that it may take, in their order; none if it may take any
     */
    record Attribute(String name, boolean numeric, Set<String> categories) {}

    private ArffHeader() {}

    public static boolean starts(String sample) {
        return sample.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("%"))
                .limit(1)
                .anyMatch(line -> line.toLowerCase(Locale.ROOT).matches("@(relation|attribute)(\\s.*)?"));
    }

    /** Reads up to the line {@code @data}. */
    static List<Attribute> read(TextLines lines) throws IOException {
        List<Attribute> attributes = new ArrayList<>();
        double bytes = 0;
        for (String line = lines.next('%'); line != null; line = lines.next('%')) {
            ArffTokens tokens = new ArffTokens(line, lines);
            String keyword = tokens.word().toLowerCase(Locale.ROOT);
            if (keyword.equals("@data") && !attributes.isEmpty()) {
                return attributes;
            }
            // A short category takes far more room in a set than in the line.
            bytes += 200 + 32.0 * line.length();
            Limits.requireRoom(lines.where(), bytes, 0);
            if (keyword.equals("@attribute")) {
                attributes.add(attribute(tokens, lines));
                Limits.requireColumns(lines.where(), attributes.size());
            } else if (!keyword.equals("@relation")) {
                throw lines.error("expected @attribute, or after those @data, but found " + Messages.quote(keyword));
            }
        }
        throw lines.error("the file ends without a line @data");
    }

    private static Attribute attribute(ArffTokens tokens, TextLines lines) {
        String name = tokens.word();
        if (tokens.take('{')) {
            Set<String> categories = new LinkedHashSet<>();
            while (!tokens.take('}')) {
                categories.add(tokens.word());
                tokens.take(',');
            }
            return new Attribute(name, false, categories);
        }
        String type = tokens.word().toLowerCase(Locale.ROOT);
        return switch (type) {
            case "numeric", "real", "integer" -> new Attribute(name, true, Set.of());
            case "string", "date" -> new Attribute(name, false, Set.of());
            default ->
                throw lines.error("the type " + Messages.quote(type) + " cannot be read; use numeric,"
                        + " string, date or a list in braces, and quote a name with spaces");
        };
    }
}
