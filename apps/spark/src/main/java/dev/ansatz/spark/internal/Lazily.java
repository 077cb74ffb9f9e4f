package dev.ansatz.spark.internal;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** Ways through a partition that never hold all of it. */
public final class Lazily {
    private Lazily() {}

    /** Returns the remaining elements as a stream. */
    public static <E> Stream<E> stream(Iterator<E> elements) {
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(elements, Spliterator.ORDERED), false);
    }

    /** Replaces each element by another. */
    public static <E, R> Iterator<R> map(Iterator<E> elements, Function<E, R> change) {
        return stream(elements).map(change).iterator();
    }

    /** Cuts elements into lists of a size, or longer as far as it takes to keep neighbours that belong together. */
    public static <E> Iterator<List<E>> inLists(Iterator<E> elements, int size, BiPredicate<E, E> together) {
        return new Iterator<>() {
            private @Nullable E ahead;

            @Override
            public boolean hasNext() {
                return ahead != null || elements.hasNext();
            }

            @Override
            public List<E> next() {
                List<E> list = new ArrayList<>(List.of(ahead == null ? elements.next() : ahead));
                ahead = null;
                while (ahead == null && elements.hasNext()) {
                    E element = elements.next();
                    if (list.size() < size || together.test(list.get(list.size() - 1), element)) {
                        list.add(element);
                    } else {
                        ahead = element;
                    }
                }
                return list;
            }
        };
    }

    /** Cuts elements into lists of a size. */
    public static <E> Iterator<List<E>> inLists(Iterator<E> elements, int size) {
        return inLists(elements, size, (one, other) -> false);
    }
}
