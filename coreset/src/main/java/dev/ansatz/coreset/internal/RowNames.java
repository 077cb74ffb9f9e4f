package dev.ansatz.coreset.internal;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.PlottedRows;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Names the rows that a model keeps. Its file holds no ids, so they are looked up in rows that the user gives. */
public final class RowNames {
    private RowNames() {}

    /** Returns for each kept row the name of an equal given row, or else its default. No given row serves twice. */
    public static List<String> of(Matrix kept, List<String> defaults, PlottedRows given) {
        Map<Matrix, Deque<Integer>> unnamed = new HashMap<>();
        for (int row = 0; row < kept.rows(); row++) {
            unnamed.computeIfAbsent(kept.selectRows(row), values -> new ArrayDeque<>())
                    .add(row);
        }
        List<String> names = new ArrayList<>(defaults);
        for (int row = 0; row < given.features().rows(); row++) {
            Deque<Integer> equal = unnamed.get(given.features().selectRows(row));
            if (equal != null && !equal.isEmpty()) {
                names.set(equal.remove(), given.names().get(row));
            }
        }
        return names;
    }
}
