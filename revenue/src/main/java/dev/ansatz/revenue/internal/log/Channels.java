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

/** Numbers a log's channels. A channel is a daily series: the amount, rows, quantity, refunds, or one type of event. */
public final class Channels implements Serializable {

    /** The maximum number of channels. A key of {@link UserHistory} is day · SLOTS + channel. */
    static final int SLOTS = 512;

    static final int AMOUNT = 0;
    static final int ROWS = 1;
    static final int QUANTITY = 2;
    static final int REFUNDS = 3;

    /** The name of the channel of all rows, in a log without types of event. */
    static final String PLAIN = "rows";

    private static final List<String> BUILT_IN = List.of("amount", PLAIN, "quantity", "refunds");

    private final List<String> names = new ArrayList<>(BUILT_IN);
    private final Map<String, Integer> events = new HashMap<>();

    /** Returns the channel of a type of event. Types that differ only in case or spacing are one. */
    public int ofEvent(String type) {
        Integer known = events.get(type);
        if (known != null) {
            return known;
        }
        String folded = Names.fold(type);
        String name = folded.isEmpty() || BUILT_IN.contains(folded) ? ("event " + folded).strip() : folded;
        events.put(type, numberOf(name));
        return numberOf(name);
    }

    /** Tells whether a channel's name is that of a type of event. */
    public static boolean isEvent(String name) {
        return !BUILT_IN.contains(name);
    }

    /** Maps each channel of another numbering to its number here, and adds those that are new. */
    int[] numbersOf(Channels other) {
        return other.names.stream().mapToInt(this::numberOf).toArray();
    }

    private int numberOf(String name) {
        if (!names.contains(name)) {
            if (names.size() == SLOTS) {
                throw new DataException("there are over " + (SLOTS - BUILT_IN.size()) + " types of event, such as "
                        + Messages.quote(name) + "; name a column of a few types with option `event`, or none");
            }
            names.add(name);
        }
        return names.indexOf(name);
    }

    List<String> names() {
        return names;
    }

    /** Returns the names of these channels: the built-in ones, then the event types in alphabetical order. */
    List<String> namesOf(BitSet used) {
        Stream<String> builtIn = used.get(0, BUILT_IN.size()).stream().mapToObj(names::get);
        Stream<String> types =
                used.stream().filter(channel -> channel >= BUILT_IN.size()).mapToObj(names::get);
        return Stream.concat(builtIn, types.sorted()).toList();
    }
}
