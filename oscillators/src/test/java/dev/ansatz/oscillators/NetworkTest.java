package dev.ansatz.oscillators;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Groups;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class NetworkTest {
    private static final double[] FREQUENCIES = {-3, 1, 2.5, 7};
    private static final int ITEMS = 41;

    static Stream<Couplings> everyStorage() {
        SplittableRandom random = new SplittableRandom(1);
        int[] from = random.ints(150, 0, ITEMS).toArray();
        int[] to = random.ints(150, 0, ITEMS).toArray();
        return Stream.of(
                Couplings.signed(Matrix.of(ITEMS, ITEMS, (m, n) -> random.nextGaussian())),
                Couplings.affinity(Matrix.of(ITEMS, ITEMS, (m, n) -> random.nextDouble())),
                Couplings.signed(ITEMS, from, to, random.doubles(150, -1, 1).toArray()),
                Couplings.affinity(ITEMS, from, to, random.doubles(150).toArray()));
    }

    @ParameterizedTest
    @MethodSource("everyStorage")
    void updatesFollowTheEquationsTermByTerm(Couplings f) {
        SplittableRandom random = new SplittableRandom(2);
        double[] phases = random.doubles(ITEMS, 0, 6).toArray();
        int[] labels = random.ints(ITEMS, 0, FREQUENCIES.length).toArray();
        OscillatorNetwork network = Kuramoto.defaults()
                .withFrequencies(FREQUENCIES)
                .withStrength(20)
                .start(f, phases, labels);
        for (int update = 0; update < 8; update++) {
            phases = plainUpdate(f, phases, labels);
            network.update();
            assertThat(network.labels()).containsExactly(labels);
            for (int m = 0; m < ITEMS; m++) {
                assertThat(network.phases()[m]).isBetween(0.0, Math.nextDown(2 * Math.PI));
                assertThat(Math.sin((network.phases()[m] - phases[m]) / 2)).isCloseTo(0, within(1e-11));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("everyStorage")
    void cohesionIsTheSumWithinGroupsAndMergingLeavesNoGroupsThatAttract(Couplings f) {
        Kuramoto hasty = Kuramoto.defaults()
                .withUpdates(1)
                .withRestarts(1)
                .withFrequencies(IntStream.range(0, 20).asDoubleStream().toArray());
        Grouping plain = hasty.withMerging(false).group(f);
        Grouping merged = hasty.group(f);
        assertThat(merged.count()).isLessThan(plain.count());
        assertThat(merged.cohesion()).isGreaterThan(plain.cohesion());
        for (Grouping grouping : List.of(plain, merged)) {
            assertThat(grouping.cohesion())
                    .isCloseTo(
                            IntStream.range(0, grouping.count())
                                    .mapToDouble(g -> between(f, grouping.groups(), g, g) / 2)
                                    .sum(),
                            within(1e-10));
        }
        for (int one = 0; one < merged.count(); one++) {
            for (int other = 0; other < one; other++) {
                assertThat(between(f, merged.groups(), one, other)).isLessThanOrEqualTo(1e-12);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("everyStorage")
    void threadsChangeNothingAndTheWinnerCanBeReplayed(Couplings f) {
        Grouping alone = Kuramoto.defaults().group(f, Run.defaults().withThreads(1));
        assertThat(Kuramoto.defaults().group(f, Run.defaults().withThreads(4)).groups())
                .containsExactly(alone.groups());
        Kuramoto plain = Kuramoto.defaults().withMerging(false);
        Grouping won = plain.group(f);
        OscillatorNetwork replay = plain.start(f, won.restart());
        IntStream.range(0, 30).forEach(update -> replay.update());
        assertThat(Groups.renumbered(replay.labels())).containsExactly(won.groups());
    }

    @ParameterizedTest
    @MethodSource("everyStorage")
    void byDefaultNoItemOrGroupGainsByMoving(Couplings f) {
        Grouping grouping = Kuramoto.defaults().group(f);
        int[] groups = grouping.groups();
        for (int m = 0; m < ITEMS; m++) {
            // The last entry stands for a group of its own.
            double[] supports = new double[grouping.count() + 1];
            for (int n = 0; n < ITEMS; n++) {
                supports[groups[n]] += f.get(m, n);
            }
            for (int other = 0; other < supports.length; other++) {
                assertThat(supports[other]).isLessThanOrEqualTo(supports[groups[m]] + 1e-10);
                assertThat(other == groups[m] ? 0 : between(f, groups, groups[m], other))
                        .isLessThanOrEqualTo(1e-10);
            }
        }
    }

    @Test
    void phasesEitherSideOfZeroAreNeighbours() {
        OscillatorNetwork network = Kuramoto.defaults()
                .withFrequencies(0)
                .withStrength(5)
                .start(Couplings.signed(Matrix.of(2, 2, (m, n) -> 1)), new double[] {0.01, -0.01}, new int[2]);
        assertThat(network.order(new int[2])).isCloseTo(Math.cos(0.01), within(1e-15));
        network.update();
        double step = 0.25 * Math.sin(0.02);
        assertThat(network.phases())
                .containsExactly(new double[] {0.01 - step, 2 * Math.PI - 0.01 + step}, within(1e-14));
    }

    @Test
    void anUncoupledOscillatorKeepsItsFrequency() {
        Couplings f = Couplings.affinity(3, new int[] {0}, new int[] {1}, new double[] {1});
        OscillatorNetwork network = Kuramoto.defaults()
                .withFrequencies(FREQUENCIES)
                .start(f, new double[] {0, 1, -1e-20}, new int[] {0, 1, 2});
        assertThat(network.phases()[2]).isZero();
        IntStream.range(0, 4).forEach(update -> network.update());
        assertThat(network.labels()[2]).isEqualTo(2);
        assertThat(network.phases()[2]).isCloseTo(4 * 0.1 * 2.5, within(1e-15));
        assertThatThrownBy(() -> Kuramoto.defaults().start(f, new double[] {0, Double.NaN, 0}, new int[3]))
                .isInstanceOf(DataException.class)
                .hasMessageContaining("item 1");
    }

    @Test
    void theSearchIsTheSameOnAnyNumberOfThreads() {
        Couplings f = everyStorage().findFirst().orElseThrow();
        Function<Integer, FrequencySearch.Outcome> search = threads -> FrequencySearch.defaults()
                .withPopulation(9)
                .withGenerations(4)
                .search(
                        Kuramoto.defaults(),
                        f,
                        IntStream.range(0, ITEMS).map(m -> m % 2).toArray(),
                        Run.defaults().withThreads(threads));
        assertThat(search.apply(1).frequencies())
                .hasSize(10)
                .containsExactly(search.apply(4).frequencies());
    }

    /** Returns the new phases, and changes the labels in place. */
    private static double[] plainUpdate(Couplings f, double[] old, int[] labels) {
        double[] phases = IntStream.range(0, ITEMS)
                .mapToDouble(m -> old[m]
                        + 0.1
                                * (FREQUENCIES[labels[m]]
                                        + 20.0
                                                / ITEMS
                                                * IntStream.range(0, ITEMS)
                                                        .mapToDouble(n -> f.get(m, n) * Math.sin(old[n] - old[m]))
                                                        .sum()))
                .toArray();
        for (int m = 0; m < ITEMS; m++) {
            double[] supports = new double[FREQUENCIES.length];
            for (int n = 0; n < ITEMS; n++) {
                supports[labels[n]] += f.get(m, n) * (1 + Math.cos(phases[n] - phases[m])) / 2;
            }
            for (int label = 0; label < supports.length; label++) {
                labels[m] = supports[label] > supports[labels[m]] ? label : labels[m];
            }
        }
        return phases;
    }

    private static double between(Couplings f, int[] groups, int one, int other) {
        return IntStream.range(0, ITEMS * ITEMS)
                .filter(at -> groups[at / ITEMS] == one && groups[at % ITEMS] == other)
                .mapToDouble(at -> f.get(at / ITEMS, at % ITEMS))
                .sum();
    }
}
