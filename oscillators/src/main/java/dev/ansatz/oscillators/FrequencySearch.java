package dev.ansatz.oscillators;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * The paper's genetic search for the frequencies that suit one problem with known groups. Fitness is one run from a new
 * random start, so the best of a generation is mostly lucky: on fresh problems the winner does no better than evenly
 * spaced frequencies. Instances are immutable.
 */
public final class FrequencySearch {
    private static final double LOWEST = Math.PI / 2;
    private static final double CROSSOVER = 0.5;
    private static final double MUTATION = 0.03;
    private static final FrequencySearch DEFAULTS = new FrequencySearch(Fitness.PRODUCT, 2 * Math.PI, 100, 1000, 0);

    private final Fitness fitness;
    private final double highest;
    private final int population;
    private final int generations;
    private final long seed;

    /** How the quality q and the order r of a run make its fitness. */
    public enum Fitness {
        /** (q + r) / 2. */
        MEAN,
        /** q · r. */
        PRODUCT
    }

    /** What a search found. */
    public static final class Outcome {
        private final double[] frequencies;
        private final double[] best;
        private final double[] mean;

        private Outcome(double[] frequencies, double[] best, double[] mean) {
            this.frequencies = frequencies;
            this.best = best;
            this.mean = mean;
        }

        /** Returns the fittest frequencies of the last generation. */
        public double[] frequencies() {
            return frequencies.clone();
        }

        /** Returns the best fitness in each generation. */
        public double[] bestFitness() {
            return best.clone();
        }

        /** Returns the mean fitness of each generation. */
        public double[] meanFitness() {
            return mean.clone();
        }
    }

    private FrequencySearch(Fitness fitness, double highest, int population, int generations, long seed) {
        if (!(Require.finite("highest", highest) > LOWEST)) {
            throw new IllegalArgumentException("highest must be above π/2, but is " + highest);
        }
        this.fitness = fitness;
        this.highest = highest;
        this.population = Require.atLeast("population", 2, population);
        this.generations = Require.atLeast("generations", 1, generations);
        this.seed = seed;
    }

    /** Returns the paper's settings: 1000 generations of 100, frequencies from π/2 to 2π, and the fitness q · r. */
    public static FrequencySearch defaults() {
        return DEFAULTS;
    }

    /** Sets the fitness. */
    public FrequencySearch withFitness(Fitness value) {
        return new FrequencySearch(value, highest, population, generations, seed);
    }

    /** Sets the highest frequency. The lowest is π/2. */
    public FrequencySearch withHighest(double frequency) {
        return new FrequencySearch(fitness, frequency, population, generations, seed);
    }

    /** Sets the size of a generation. */
    public FrequencySearch withPopulation(int size) {
        return new FrequencySearch(fitness, highest, size, generations, seed);
    }

    /** Sets the number of generations. */
    public FrequencySearch withGenerations(int count) {
        return new FrequencySearch(fitness, highest, population, count, seed);
    }

    /** Sets the seed of every random choice. */
    public FrequencySearch withSeed(long value) {
        return new FrequencySearch(fitness, highest, population, generations, value);
    }

    /** Searches for as many frequencies as the dynamics have. The result does not depend on the run's threads. */
    public Outcome search(Kuramoto dynamics, Couplings couplings, int[] truth, Run run) {
        SplittableRandom random = Seeds.stream(seed, 0);
        Arithmetic arithmetic = dynamics.arithmeticFor(couplings, (double) population * generations);
        List<double[]> chromosomes = Stream.generate(() -> random.doubles(dynamics.frequencyCount(), LOWEST, highest)
                        .toArray())
                .limit(population)
                .toList();
        double[] best = new double[generations];
        double[] mean = new double[generations];
        for (int generation = 0; generation < generations; generation++) {
            List<double[]> present = chromosomes;
            long starts = random.nextLong();
            double[] scores = new double[population];
            Parallel.forEach(run, population, i -> {
                OscillatorNetwork network =
                        dynamics.withFrequencies(present.get(i)).start(couplings, Seeds.stream(starts, i), arithmetic);
                dynamics.settle(network, run);
                scores[i] = fitnessOf(network.quality(truth), network.order(truth));
            });
            best[generation] = Arrays.stream(scores).max().orElseThrow();
            mean[generation] = Arrays.stream(scores).average().orElseThrow();
            chromosomes = offspring(present, scores, random);
            run.report("generations", generation + 1L, generations);
        }
        return new Outcome(chromosomes.get(0), best, mean);
    }

    private double fitnessOf(double quality, double order) {
        return fitness == Fitness.MEAN ? (quality + order) / 2 : quality * order;
    }

    /** The fittest comes first, unchanged. */
    private List<double[]> offspring(List<double[]> parents, double[] scores, SplittableRandom random) {
        List<double[]> children = new ArrayList<>();
        children.add(parents.get(Block.of(scores, 0, 1, population).largestIn(0)));
        while (children.size() < population) {
            double[] mother = parents.get(tournament(scores, random));
            double[] father = parents.get(tournament(scores, random));
            int cut = mother.length > 1 && random.nextDouble() < CROSSOVER ? random.nextInt(1, mother.length) : 0;
            children.add(child(mother, father, cut, random));
            children.add(child(father, mother, cut, random));
        }
        return children.subList(0, population);
    }

    private static int tournament(double[] scores, SplittableRandom random) {
        int one = random.nextInt(scores.length);
        int other = random.nextInt(scores.length);
        return scores[one] >= scores[other] ? one : other;
    }

    private double[] child(double[] head, double[] tail, int cut, SplittableRandom random) {
        double[] genes = new double[head.length];
        for (int gene = 0; gene < genes.length; gene++) {
            double inherited = gene < cut ? head[gene] : tail[gene];
            genes[gene] = random.nextDouble() < MUTATION ? random.nextDouble(LOWEST, highest) : inherited;
        }
        return genes;
    }
}
