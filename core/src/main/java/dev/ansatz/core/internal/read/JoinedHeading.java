package dev.ansatz.core.internal.read;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.read.cells.Limits;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.format.Heading;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Matches the columns of several files by name, and refuses files that do not belong together. */
public final class JoinedHeading {
    private final String source;
    private final Set<String> partitionColumns;
    private final List<String> notices;
    private final List<String> names = new ArrayList<>();
    private final Set<String> known = new HashSet<>();
    private final Map<String, Heading.Use> uses = new HashMap<>();
    private @Nullable Heading first;
    private boolean firstIsSelfDescribing;
    private boolean saidDifference;

    /**
     * Takes the name of all files, the columns that subfolders stand for, and the notices so far, which are added to.
     */
    public JoinedHeading(String source, Collection<String> partitionColumns, List<String> notices) {
        this.source = source;
        this.partitionColumns = new LinkedHashSet<>(partitionColumns);
        this.notices = notices;
    }

    /** Adds the columns of the next file, and returns what they are called among all. */
    public List<String> add(Heading heading, boolean selfDescribing) {
        List<String> own = Names.respelled(heading.names(), names);
        own = new HashSet<>(own).size() == own.size() ? own : heading.names();
        Set<String> given = new LinkedHashSet<>(own);
        uses.putAll(heading.uses());
        if (heading.hasIndex()) {
            uses.put(own.get(0), Heading.Use.INDEX);
        }
        if (first == null) {
            first = heading;
            firstIsSelfDescribing = selfDescribing;
        } else {
            requireFit(first, heading, given, selfDescribing && firstIsSelfDescribing);
        }
        given.addAll(partitionColumns);
        place(given);
        return own;
    }

    /** Returns the heading of the files so far, of which there must be one. */
    public Heading heading() {
        Heading like = Objects.requireNonNull(first);
        return new Heading(
                source,
                like.rowWord(),
                List.copyOf(names),
                like.named(),
                false,
                List.copyOf(notices),
                like.rowShape(),
                Map.copyOf(uses),
                like.channels(),
                like.sparse());
    }

    List<String> names() {
        return names;
    }

    /** Tells whether a later file could still bring a column of some name. */
    boolean mayGrow() {
        return firstIsSelfDescribing && Objects.requireNonNull(first).named();
    }

    /** Adds the columns that are new, each before the next known one of its file. */
    private void place(Set<String> given) {
        List<String> pending = new ArrayList<>();
        for (String name : given) {
            if (!known.contains(name)) {
                pending.add(name);
                known.add(name);
            } else if (!pending.isEmpty()) {
                names.addAll(names.indexOf(name), pending);
                pending.clear();
            }
        }
        names.addAll(pending);
        Limits.requireColumns(source, names.size());
    }

    /** Refuses a file that differs from an earlier one in having a header, or in the channels or shape of a row. */
    private static void requireSameLayout(Heading earlier, Heading heading) {
        if (earlier.named() != heading.named()) {
            throw new DataException((earlier.named() ? earlier : heading).source() + " has a header, but "
                    + (earlier.named() ? heading : earlier).source()
                    + " seems to have none; make them alike, or use option `header`");
        }
        if (earlier.channels() != heading.channels()) {
            throw new DataException(heading.source() + " has " + Messages.count(heading.channels(), "channel")
                    + ", but " + earlier.source() + " has " + earlier.channels()
                    + "; name only files that belong together");
        }
        if (earlier.rowShape().size() > 1
                && heading.rowShape().size() > 1
                && !earlier.rowShape().equals(heading.rowShape())) {
            throw new DataException(heading.source() + " has rows of the shape " + heading.rowShape() + ", but "
                    + earlier.source() + " of " + earlier.rowShape() + "; name only files that belong together");
        }
    }

    /** Refuses other columns than before. Formats that store a name with each value may add and omit some. */
    private void requireFit(Heading earlier, Heading heading, Set<String> given, boolean mayDiffer) {
        requireSameLayout(earlier, heading);
        Predicate<String> counts = name -> uses.get(name) != Heading.Use.INDEX && !partitionColumns.contains(name);
        List<String> lacking = names.stream()
                .filter(counts)
                .filter(name -> !given.contains(name))
                .toList();
        List<String> further = given.stream()
                .filter(counts)
                .filter(name -> !known.contains(name))
                .toList();
        if (lacking.isEmpty() && further.isEmpty()) {
            return;
        }
        String difference = heading.source()
                + (lacking.isEmpty() ? "" : " lacks " + Messages.list(lacking))
                + (lacking.isEmpty() || further.isEmpty() ? "" : " and")
                + (further.isEmpty() ? "" : " adds " + Messages.list(further));
        boolean sparse = earlier.sparse() && heading.sparse();
        if (!(mayDiffer || sparse) || given.stream().filter(counts).noneMatch(known::contains)) {
            throw new DataException("the files differ in their columns: compared with " + earlier.source() + ", "
                    + difference + "; give all the same columns, or name only the files that belong together");
        }
        if (heading.named() && !saidDifference) {
            saidDifference = true;
            notices.add(
                    difference + "; a column is " + (sparse ? "0" : "missing") + " in the rows of any file without it");
        }
    }
}
