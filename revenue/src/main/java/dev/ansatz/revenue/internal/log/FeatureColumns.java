package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import java.io.Serializable;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The columns of all files of a log, among which each property and attribute must be, and those that are spare. */
final class FeatureColumns implements Serializable {
    /** The words of columns that identify something, or that an export fills in long after the row's time. */
    private static final Pattern UNFIT = Pattern.compile(
            "(?i)(.*\\P{L})?(id|uuid|no|number|e?mail|name|phone|address|ip|date|time|timestamp|at|lifetime|ltv"
                    + "|total|last|updated|status)(\\P{L}.*)?|.*(?-i:\\p{Ll}(Id|ID|No))|x\\d+");

    private final TreeSet<String> ofLog = new TreeSet<>();
    private final TreeSet<String> spare = new TreeSet<>();

    /** Notes the columns of a file of the log, given the indices of those that are read. */
    void add(List<String> names, Set<Integer> used) {
        ofLog.addAll(names);
        addSpare(names, used);
    }

    /** Notes the columns that are not read, in the log or the users table. */
    void addSpare(List<String> names, Set<Integer> used) {
        IntStream.range(0, names.size())
                .filter(column -> !used.contains(column))
                .mapToObj(names::get)
                .filter(UNFIT.asMatchPredicate().negate())
                .forEach(spare::add);
    }

    void addAll(FeatureColumns other) {
        ofLog.addAll(other.ofLog);
        spare.addAll(other.spare);
    }

    /** Throws a {@link DataException} unless some file has each property and attribute. */
    void requireFound(LogOptions options) {
        List<String> all = Stream.concat(ofLog.stream(), options.get(LogOptions.USER_TABLE_HEADER).stream())
                .distinct()
                .toList();
        options.get(LogOptions.PROPERTIES).forEach(name -> require(name, "property", List.copyOf(ofLog), options));
        options.attributes().forEach(name -> require(name, "attribute", all, options));
    }

    /** Names the columns that could give features, unless a model has settled which do. */
    List<String> notices(LogOptions options) {
        return spare.isEmpty() || options.isOfModel()
                ? List.of()
                : List.of("no features come from " + Messages.list(spare)
                        + "; option `property` or option `attribute` adds a column, if it holds"
                        + " nothing that was learned later");
    }

    private static void require(String name, String option, List<String> names, LogOptions options) {
        if (ColumnSynonyms.find(name, names) < 0) {
            throw new DataException("there is no column " + Messages.quote(name)
                    + (options.isOfModel() ? ", which the model needs; " : " for option `" + option + "`; ")
                    + Messages.suggest(name, names));
        }
    }
}
