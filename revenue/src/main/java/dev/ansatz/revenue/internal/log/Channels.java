package dev.ansatz.revenue.internal.log;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The numbers of a log's daily series: four of its own, and one for each type of event. */
public final class Channels implements Serializable {
    /** The name of the net amount, which is always the first channel. */
    public static final String AMOUNT_NAME = "amount";

    /** The room for channels in a key. */
    static final int SLOTS = 512;

    static final int AMOUNT = 0;
    static final int ROWS = 1;
    static final int QUANTITY = 2;
    static final int REFUNDS = 3;

    private static final List<String> OWN = List.of(AMOUNT_NAME, "rows", "quantity", "refunds");

    private final List<String> names = new ArrayList<>(OWN);
    private final Map<String, Integer> events = new HashMap<>();

    /** Returns the channel of a type of event. Types that differ only in case or spacing are one. */
    public int ofEvent(String type) {
        Integer known = events.get(type);
        if (known != null) {
            return known;
        }
        String folded = Names.fold(type);
        String name = folded.isEmpty() || OWN.contains(folded) ? ("event " + folded).strip() : folded;
        events.put(type, numberOf(name));
        return numberOf(name);
    }

    /** Returns the number here of each of the other's channels, and adds those that are new. */
    int[] numbersOf(Channels other) {
        return other.names.stream().mapToInt(this::numberOf).toArray();
    }

    private int numberOf(String name) {
        if (!names.contains(name)) {
            if (names.size() == SLOTS) {
                throw new DataException("there are over " + (SLOTS - OWN.size()) + " types of event, such as "
                        + Messages.quote(name) + "; name a column of a few types with --event, or none");
            }
            names.add(name);
        }
        return names.indexOf(name);
    }

    List<String> names() {
        return names;
    }

    /** Returns the names of these channels: the log's own, then the events by name. */
    List<String> namesOf(BitSet used) {
        return Stream.concat(
                        used.stream().filter(channel -> channel < OWN.size()).mapToObj(names::get),
                        used.stream()
                                .filter(channel -> channel >= OWN.size())
                                .mapToObj(names::get)
                                .sorted())
                .toList();
    }
}
