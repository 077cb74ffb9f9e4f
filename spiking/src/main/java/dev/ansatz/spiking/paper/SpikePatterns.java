package dev.ansatz.spiking.paper;

import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.spiking.Coding;
import dev.ansatz.spiking.Population;
import dev.ansatz.spiking.Spikes;
import java.util.Arrays;
import java.util.SplittableRandom;

/** The two tasks of {@link StdpVersusHebb}: classes of spike patterns over 100 inputs, and the teacher's spikes. */
enum SpikePatterns {
    /** A quarter of the inputs fire at 40 Hz and the rest at 10 Hz. */
    RATE {
        @Override
        double[] drawClass(SplittableRandom random) {
            return Arrays.stream(Seeds.permutation(INPUTS.size(), random))
                    .mapToDouble(rank -> rank < INPUTS.size() / 4 ? 40 : 10)
                    .toArray();
        }

        @Override
        Spikes draw(double[] rates, SplittableRandom random) {
            return Coding.rate(INPUTS, rates, DURATION, random);
        }

        @Override
        Spikes teacher(int output) {
            return Spikes.at(output, 10, 30, 50, 70, 90);
        }
    },

    /** Every input fires once, at its class's time with a jitter of 2 ms. */
    TIMING {
        @Override
        double[] drawClass(SplittableRandom random) {
            return random.doubles(INPUTS.size(), 10, 90).toArray();
        }

        @Override
        Spikes draw(double[] times, SplittableRandom random) {
            return Spikes.of(
                    Arrays.stream(times)
                            .map(time -> Math.max(0, time + 2 * random.nextGaussian()))
                            .toArray(),
                    INPUTS.neurons().toArray());
        }

        @Override
        Spikes teacher(int output) {
            return Spikes.at(output, 50);
        }
    };

    static final Population INPUTS = new Population(0, 100);
    static final double DURATION = 100;

    /** Returns what makes a class: a rate or a time for each input. */
    abstract double[] drawClass(SplittableRandom random);

    abstract Spikes draw(double[] ofClass, SplittableRandom random);

    abstract Spikes teacher(int output);
}
