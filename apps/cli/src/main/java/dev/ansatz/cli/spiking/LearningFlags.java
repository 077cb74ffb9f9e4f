package dev.ansatz.cli.spiking;

import dev.ansatz.cli.flags.OptionFlags;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.spiking.DelayLearning;
import dev.ansatz.spiking.Simulation;
import dev.ansatz.spiking.Stdp;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;

/** The flags that let weights and delays learn. */
final class LearningFlags {
    @CommandLine.Option(
            names = "--stdp",
            order = 9,
            description = "Let the weights that are not negative learn by STDP, in steps that suit the threshold.")
    boolean stdp;

    @CommandLine.Option(
            names = "--learn-delays",
            order = 9,
            description = "Shift the delays of those synapses, so that spikes come to arrive when their target fires.")
    boolean delays;

    @CommandLine.Option(
            names = "--mute",
            paramLabel = "NEURONS",
            split = ",",
            hideParamSyntax = true,
            order = 9,
            description = "Neurons that fire only when --inputs forces them, as a teacher does; such as 3,10-19.")
    List<String> muted = new ArrayList<>();

    final OptionFlags<Stdp> stdpOptions = OptionFlags.of(Stdp.defaults());
    final OptionFlags<DelayLearning> delayOptions = OptionFlags.of(DelayLearning.defaults());

    void applyTo(Simulation simulation, int size) {
        if (stdp) {
            simulation.learn(stdpOptions.trainer());
        }
        if (delays) {
            simulation.learn(delayOptions.trainer());
        }
        for (String range : muted) {
            UsageException.blaming("--mute", () -> simulation.mute(NeuronRange.parse(range, size), true));
        }
    }
}
