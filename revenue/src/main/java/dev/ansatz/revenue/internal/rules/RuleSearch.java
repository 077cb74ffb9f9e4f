package dev.ansatz.revenue.internal.rules;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Split;
import dev.ansatz.core.toolkit.Seeds;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * RIPPER for one class: cover it with rules, then try to replace or revise each. Rules are pruned by P − N, the weight
 * that they get right less that they get wrong, since Cohen's precision gives many long rules for a rare class.
 */
final class RuleSearch {
    private static final int LONGEST_RULE = 8;
    /** Conditions overlap much, so Cohen counts half of their bits. */
    private static final double REDUNDANCY = 0.5;

    private final Examples examples;
    private final int[] inPlay;
    private final int fewestPositives;
    private final SplittableRandom random;
    private final Run run;

    RuleSearch(Examples examples, int[] inPlay, int fewestPositives, SplittableRandom random, Run run) {
        this.examples = examples;
        this.inPlay = inPlay;
        this.fewestPositives = fewestPositives;
        this.random = random;
        this.run = run;
    }

    List<List<Condition>> search(int passes) {
        List<List<Condition>> rules = new ArrayList<>();
        coverTheRest(rules);
        for (int pass = 0; pass < passes; pass++) {
            for (int index = 0; index < rules.size(); index++) {
                optimise(rules, index);
            }
            coverTheRest(rules);
            dropNeedless(rules);
        }
        return rules;
    }

    private void coverTheRest(List<List<Condition>> rules) {
        int[] left = examples.uncovered(rules, inPlay);
        for (List<Condition> rule = grownAndPruned(List.of(), left);
                !rule.isEmpty();
                rule = grownAndPruned(List.of(), left)) {
            rules.add(rule);
            left = examples.uncovered(List.of(rule), left);
        }
    }

    /** Keeps the rule, a fresh one or a longer one, whichever gives the whole set the shortest description. */
    private void optimise(List<List<Condition>> rules, int index) {
        List<List<Condition>> others = new ArrayList<>(rules);
        List<Condition> present = others.remove(index);
        int[] own = examples.uncovered(others, inPlay);
        for (List<Condition> start : List.of(List.<Condition>of(), present)) {
            List<List<Condition>> rival = new ArrayList<>(rules);
            rival.set(index, grownAndPruned(start, own));
            if (!rival.get(index).isEmpty() && descriptionLength(rival) < descriptionLength(rules)) {
                rules.set(index, rival.get(index));
            }
        }
    }

    private void dropNeedless(List<List<Condition>> rules) {
        for (int index = rules.size() - 1; index >= 0 && rules.size() > 1; index--) {
            List<List<Condition>> fewer = new ArrayList<>(rules);
            fewer.remove(index);
            if (descriptionLength(fewer) <= descriptionLength(rules)) {
                rules.remove(index);
            }
        }
    }

    /** Grows on two thirds of the rows, and keeps the prefix that does best on the rest; none, if that does no good. */
    private List<Condition> grownAndPruned(List<Condition> start, int[] rows) {
        run.checkCancelled();
        Split<int[]> thirds = split(rows);
        List<Condition> rule = new ArrayList<>(start);
        int[] covered = examples.covered(rule, thirds.train());
        while (rule.size() < LONGEST_RULE) {
            Optional<Condition> next = examples.bestCondition(covered, fewestPositives);
            if (next.isEmpty()) {
                break;
            }
            rule.add(next.get());
            covered = examples.covered(List.of(next.get()), covered);
        }
        int bestLength = 0;
        double bestMargin = 0;
        for (int length = 1; length <= rule.size(); length++) {
            double margin = examples.cover(examples.covered(rule.subList(0, length), thirds.test()))
                    .margin();
            if (margin > bestMargin) {
                bestMargin = margin;
                bestLength = length;
            }
        }
        return Condition.tidied(rule.subList(0, bestLength));
    }

    /** Each side gets its share of the positives. */
    private Split<int[]> split(int[] rows) {
        IntStream.Builder growing = IntStream.builder();
        IntStream.Builder pruning = IntStream.builder();
        int[] dealt = new int[2];
        for (int at : Seeds.permutation(rows.length, random)) {
            boolean third = dealt[examples.isPositive(rows[at]) ? 0 : 1]++ % 3 == 1;
            (third ? pruning : growing).add(rows[at]);
        }
        return new Split<>(
                growing.build().sorted().toArray(), pruning.build().sorted().toArray());
    }

    /** The bits that it takes to send the rules, and then to say which rows they get wrong. */
    private double descriptionLength(List<List<Condition>> rules) {
        Examples.Cover all = examples.cover(inPlay);
        Examples.Cover missed = examples.cover(examples.uncovered(rules, inPlay));
        double exceptions = bitsToPick(all.negative() - missed.negative(), all.positive() - missed.positive())
                + bitsToPick(missed.positive(), missed.negative());
        double theory = rules.stream()
                .mapToDouble(rule ->
                        log2(rule.size() + 1) + bitsToPick(rule.size(), examples.conditionCount() - rule.size()))
                .sum();
        return REDUNDANCY * theory + exceptions;
    }

    /** The bits to pick some things from among others, at their rate; above a half, a bit for each thing. */
    private static double bitsToPick(double some, double others) {
        double all = some + others;
        return some <= 1e-9 ? 0 : some >= others ? all : -some * log2(some / all) - others * log2(others / all);
    }

    private static double log2(double value) {
        return Math.log(value) / Math.log(2);
    }
}
