package dev.ansatz.oscillators;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.linalg.Matrix;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MultilevelSearchTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5})
    void smallProblemsReachTheBestOfAllPartitions(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Couplings f = seed % 2 == 0
                ? Couplings.signed(Matrix.of(9, 9, (m, n) -> random.nextGaussian()))
                : Couplings.affinity(
                        9,
                        random.ints(14, 0, 9).toArray(),
                        random.ints(14, 0, 9).toArray(),
                        random.doubles(14).toArray());
        assertThat(Kuramoto.defaults().group(f).cohesion()).isCloseTo(bestCohesion(f, new int[9], 0, 0), within(1e-12));
    }

    @Test
    void theFrequenciesGrowWithTheGroups() {
        int[] truth = IntStream.range(0, 200).map(item -> item / 5).toArray();
        Couplings f = Couplings.signed(Matrix.of(200, 200, (m, n) -> truth[m] == truth[n] ? 1 : -1));
        Grouping grouping = Kuramoto.defaults().group(f);
        assertThat(grouping.groups()).containsExactly(truth);
        assertThat(grouping.notices()).isEmpty();
        assertThat(Kuramoto.defaults().withMaxGroups(7).group(f).count()).isEqualTo(7);
    }

    @Test
    void partsWithoutLinksBetweenThemStayApart() {
        Couplings pairs = Couplings.signed(5, new int[] {0, 2}, new int[] {1, 3}, new double[] {1, 1});
        assertThat(Kuramoto.defaults().group(pairs).groups()).containsExactly(0, 0, 1, 1, 2);
    }

    @Test
    void aLongRingIsCutIntoArcsOfTheBestLength() {
        // k equal arcs of a ring of N links have the modularity 1 − k/N − 1/k, which peaks at k = √N.
        int size = 2500;
        int[] from = IntStream.range(0, size).toArray();
        int[] to = Arrays.stream(from).map(m -> (m + 1) % size).toArray();
        double[] ones = Arrays.stream(from).mapToDouble(m -> 1).toArray();
        double cohesion = Kuramoto.defaults()
                .group(Couplings.affinity(size, from, to, ones))
                .cohesion();
        // The cohesion leaves out the pairs of an item with itself, which are worth −1/N.
        assertThat(cohesion / size - 1.0 / size).isBetween(0.958, 0.96 + 1e-12);
    }

    private static double bestCohesion(Couplings f, int[] groups, int item, int count) {
        if (item == groups.length) {
            return 0;
        }
        double best = Double.NEGATIVE_INFINITY;
        for (int group = 0; group <= count; group++) {
            groups[item] = group;
            double gain = 0;
            for (int earlier = 0; earlier < item; earlier++) {
                gain += groups[earlier] == group ? f.get(item, earlier) : 0;
            }
            best = Math.max(best, gain + bestCohesion(f, groups, item + 1, Math.max(count, group + 1)));
        }
        return best;
    }
}
