package dev.ansatz.core.toolkit.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GroupsTest {
    @Test
    void theBestMatchingIsThatOfBruteForce() {
        SplittableRandom random = new SplittableRandom(1);
        for (int trial = 0; trial < 200; trial++) {
            int[] one = random.ints(30, 0, 1 + trial % 5).toArray();
            int[] other = random.ints(30, 0, 1 + trial / 5 % 5).toArray();
            assertThat(Groups.agreement(one, other)).isEqualTo(mostAgreeing(one, other, 0, Set.of()) / 30.0);
        }
    }

    @Test
    void theAdjustedRandIndexIsThatOfScikitLearnsManual() {
        assertThat(Groups.adjustedRandIndex(new int[] {0, 0, 1, 2}, new int[] {0, 0, 1, 1}))
                .isCloseTo(4.0 / 7, within(1e-15));
        assertThat(Groups.adjustedRandIndex(new int[] {0, 0, 1, 1}, new int[] {0, 1, 0, 1}))
                .isCloseTo(-0.5, within(1e-15));
    }

    @Test
    void piecesDoNotJoinOverCornersOrTheEndsOfRows() {
        assertThat(Groups.pieces(new int[] {7, 3, 7, 7, 7, 3, 3, 7, 7}, 3)).containsExactly(0, 1, 2, 0, 0, 3, 4, 0, 0);
    }

    private static long mostAgreeing(int[] one, int[] other, int label, Set<Integer> taken) {
        return IntStream.range(0, 5)
                .filter(partner -> !taken.contains(partner))
                .mapToLong(partner -> {
                    Set<Integer> more = new HashSet<>(taken);
                    more.add(partner);
                    return IntStream.range(0, one.length)
                                    .filter(i -> one[i] == label && other[i] == partner)
                                    .count()
                            + mostAgreeing(one, other, label + 1, more);
                })
                .max()
                .orElse(0);
    }
}
