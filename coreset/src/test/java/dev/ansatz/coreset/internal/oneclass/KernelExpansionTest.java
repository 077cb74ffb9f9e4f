package dev.ansatz.coreset.internal.oneclass;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KernelExpansionTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void theProductWithAKnotIsTheSignedSlopeInWidths(int feature) {
        double sigma = 1.3;
        List<KernelTerm> terms = List.of(
                KernelTerm.ofRow(new double[] {0, 1}, 0),
                KernelTerm.ofKnot(new double[] {1, 0.5}, 0, 1),
                KernelTerm.ofKnot(new double[] {-1, 0}, 1, -1));
        KernelExpansion normality = new KernelExpansion(terms, new double[] {0.7, 0.2, 0.4}, sigma);
        double[] point = {0.4, -0.3};
        double[] up = point.clone();
        double[] down = point.clone();
        up[feature] += 1e-6;
        down[feature] -= 1e-6;
        double slope = (normality.at(up) - normality.at(down)) / 2e-6;
        assertThat(normality.times(KernelTerm.ofKnot(point, feature, -1))).isCloseTo(-sigma * slope, within(1e-8));
    }
}
