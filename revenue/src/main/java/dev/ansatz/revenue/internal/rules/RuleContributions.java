package dev.ansatz.revenue.internal.rules;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Margins;
import dev.ansatz.revenue.internal.DoubleArrays;
import java.util.List;
import java.util.stream.IntStream;

/** Splits a rule's lead of the winner over the rival among the features of the conditions that decided. */
final class RuleContributions {
    private final Condition[][] rules;
    private final double[] margins;

    /** For each rule, its share in the default rule's margin, for failing to fire. */
    private final double[] sharesOfDefault;

    /**
     * Prepares for a list of rules, whose last is the default.
     *
     * @param counts each rule's training rows of each class
     * @param scores each rule's score for each class
     */
    RuleContributions(List<List<Condition>> conditions, Matrix counts, Block scores) {
        this.rules =
                conditions.stream().map(rule -> rule.toArray(Condition[]::new)).toArray(Condition[][]::new);
        this.margins = DoubleArrays.of(
                rules.length,
                rule -> scores.get(rule, scores.largestIn(rule)) - scores.get(rule, rivalOf(scores, rule)));
        int last = rules.length - 1;
        int rival = rivalOf(scores, last);
        // If the rival has no rule, all rules stand in for its own.
        boolean hasRule = IntStream.range(0, last).anyMatch(rule -> scores.largestIn(rule) == rival);
        double[] covered = DoubleArrays.of(
                last,
                rule -> !hasRule || scores.largestIn(rule) == rival
                        ? Math.max(1, DoubleArrays.sum(counts.row(rule)))
                        : 0);
        double total = DoubleArrays.sum(covered);
        this.sharesOfDefault = DoubleArrays.map(covered, rows -> rows / total);
    }

    /** Adds the contributions of a row for which a rule fired. */
    void add(int fired, Matrix rows, int row, Block contributions) {
        if (rules[fired].length > 0) {
            for (Condition condition : rules[fired]) {
                contributions.add(row, condition.feature(), margins[fired] / rules[fired].length);
            }
        } else if (fired == 0) {
            Margins.complete(contributions, row, margins[fired]);
        } else {
            for (int rule = 0; rule < fired; rule++) {
                if (sharesOfDefault[rule] > 0) {
                    addToFailed(rules[rule], margins[fired] * sharesOfDefault[rule], rows, row, contributions);
                }
            }
        }
    }

    private static void addToFailed(Condition[] rule, double amount, Matrix rows, int row, Block contributions) {
        int failed = 0;
        for (Condition condition : rule) {
            failed += condition.holds(rows, row) ? 0 : 1;
        }
        double each = amount / failed;
        for (Condition condition : rule) {
            contributions.add(row, condition.feature(), condition.holds(rows, row) ? 0 : each);
        }
    }

    private static int rivalOf(Block scores, int rule) {
        return Margins.rivalIn(scores, rule, scores.largestIn(rule));
    }
}
