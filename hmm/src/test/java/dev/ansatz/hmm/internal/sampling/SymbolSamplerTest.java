package dev.ansatz.hmm.internal.sampling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.hmm.CategoricalEmissions;
import java.util.SplittableRandom;
import org.apache.commons.math3.special.Gamma;
import org.junit.jupiter.api.Test;

class SymbolSamplerTest {
    /** One state emits the first of 8 symbols 6 times. Given α, its expected probability is (6 + α) / (6 + 8α). */
    @Test
    void theDrawsMatchQuadratureOverAlpha() {
        double mass = 0;
        double expected = 0;
        for (int point = 0; point < 1000; point++) {
            double alpha = Math.pow(8, -(point + 0.5) / 1000);
            double likelihood =
                    Gamma.gamma(8 * alpha) / Gamma.gamma(8 * alpha + 6) * Gamma.gamma(alpha + 6) / Gamma.gamma(alpha);
            mass += likelihood;
            expected += likelihood * (6 + alpha) / (6 + 8 * alpha);
        }
        SymbolSampler sampler = new SymbolSampler(1, 8);
        SplittableRandom random = new SplittableRandom(1);
        double sum = 0;
        for (int draw = 0; draw < 20_000; draw++) {
            sum += ((CategoricalEmissions) sampler.draw(Block.zeros(6, 1), new int[6], random))
                    .probabilities()
                    .get(0, 0);
        }
        assertThat(sum / 20_000).isCloseTo(expected / mass, withinPercentage(1.5));
    }
}
