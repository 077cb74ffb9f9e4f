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
 * RIPPER for one class: sequential covering, followed by optimisation passes. Rules are pruned by P − N, the positive
 * minus the negative weight that they cover, since Cohen's precision gives many long rules for a rare class.
 */
record RuleSearch(BinaryProblem problem, int[] remaining, int minPositives, SplittableRandom random, Run run) {
    private static final int MAX_CONDITIONS = 8;
    /** Cohen's factor on the bits of the rules, which allows for redundant features. */
    private static final double REDUNDANCY = 0.5;

    List<List<Condition>> search(int passes) {
        List<List<Condition>> rules = new ArrayList<>();
        coverRemaining(rules);
        for (int pass = 0; pass < passes; pass++) {
            for (int index = 0; index < rules.size(); index++) {
                optimise(rules, index);
            }
            coverRemaining(rules);
            dropRedundant(rules);
        }
        return rules;
    }

    /** Adds rules for the uncovered rows until no new one survives pruning. */
    private void coverRemaining(List<List<Condition>> rules) {
        int[] left = problem.uncovered(rules, remaining);
        for (List<Condition> rule = grownAndPruned(List.of(), left);
                !rule.isEmpty();
                rule = grownAndPruned(List.of(), left)) {
            rules.add(rule);
            left = problem.uncovered(List.of(rule), left);
        }
    }

    /** Keeps a rule, its replacement or its revision, whichever gives the whole set the least description length. */
    private void optimise(List<List<Condition>> rules, int index) {
        List<List<Condition>> others = new ArrayList<>(rules);
        List<Condition> present = others.remove(index);
        int[] own = problem.uncovered(others, remaining);
        for (List<Condition> start : List.of(List.<Condition>of(), present)) {
            List<List<Condition>> rival = new ArrayList<>(rules);
            rival.set(index, grownAndPruned(start, own));
            if (!rival.get(index).isEmpty() && descriptionLength(rival) < descriptionLength(rules)) {
                rules.set(index, rival.get(index));
            }
        }
    }

    /** Removes each rule whose removal does not raise the description length. */
    private void dropRedundant(List<List<Condition>> rules) {
        for (int index = rules.size() - 1; index >= 0 && rules.size() > 1; index--) {
            List<List<Condition>> fewer = new ArrayList<>(rules);
            fewer.remove(index);
            if (descriptionLength(fewer) <= descriptionLength(rules)) {
                rules.remove(index);
            }
        }
    }

    /** Grows a rule on two thirds of the rows, and returns the prefix that does best on the rest. It may be empty. */
    private List<Condition> grownAndPruned(List<Condition> start, int[] rows) {
        run.checkCancelled();
        Split<int[]> thirds = split(rows);
        List<Condition> rule = new ArrayList<>(start);
        int[] covered = problem.covered(rule, thirds.train());
        while (rule.size() < MAX_CONDITIONS) {
            Optional<Condition> next = problem.bestCondition(covered, minPositives);
            if (next.isEmpty()) {
                break;
            }
            rule.add(next.get());
            covered = problem.covered(List.of(next.get()), covered);
        }
        int bestLength = 0;
        double bestMargin = 0;
        for (int length = 1; length <= rule.size(); length++) {
            double margin = problem.cover(problem.covered(rule.subList(0, length), thirds.test()))
                    .margin();
            if (margin > bestMargin) {
                bestMargin = margin;
                bestLength = length;
            }
        }
        return Condition.simplified(rule.subList(0, bestLength));
    }

    /** Splits rows into a growing and a pruning set, stratified by class. */
    private Split<int[]> split(int[] rows) {
        IntStream.Builder growing = IntStream.builder();
        IntStream.Builder pruning = IntStream.builder();
        int[] dealt = new int[2];
        for (int at : Seeds.permutation(rows.length, random)) {
            boolean third = dealt[problem.isPositive(rows[at]) ? 0 : 1]++ % 3 == 1;
            (third ? pruning : growing).add(rows[at]);
        }
        return new Split<>(
                growing.build().sorted().toArray(), pruning.build().sorted().toArray());
    }

    /** Returns the bits needed to encode the rules and the rows that they get wrong. */
    private double descriptionLength(List<List<Condition>> rules) {
        BinaryProblem.Coverage all = problem.cover(remaining);
        BinaryProblem.Coverage missed = problem.cover(problem.uncovered(rules, remaining));
        double exceptions = subsetBits(all.negative() - missed.negative(), all.positive() - missed.positive())
                + subsetBits(missed.positive(), missed.negative());
        double theory = rules.stream()
                .mapToDouble(
                        rule -> log2(rule.size() + 1) + subsetBits(rule.size(), problem.conditionCount() - rule.size()))
                .sum();
        return REDUNDANCY * theory + exceptions;
    }

    /** Returns the bits needed to encode a subset: by its entropy, or one for each element if it is half or more. */
    private static double subsetBits(double some, double others) {
        double all = some + others;
        return some <= 1e-9 ? 0 : some >= others ? all : -some * log2(some / all) - others * log2(others / all);
    }

    private static double log2(double value) {
        return Math.log(value) / Math.log(2);
    }
}
