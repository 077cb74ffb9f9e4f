package dev.ansatz.core.toolkit.partition;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/** Merges results in the order of their numbers, whenever they arrive, and keeps only those that came early. */
final class OrderedMerge<R> {
    private final BinaryOperator<R> merge;
    private final Map<Integer, R> early = new HashMap<>();
    private int next;
    private @Nullable R total;

    OrderedMerge(BinaryOperator<R> merge) {
        this.merge = merge;
    }

    synchronized void offer(int number, R result) {
        early.put(number, result);
        for (R due = early.remove(next); due != null; due = early.remove(next)) {
            total = total == null ? due : merge.apply(total, due);
            next++;
        }
    }

    synchronized R total() {
        return Objects.requireNonNull(total, "there was nothing to merge");
    }
}
