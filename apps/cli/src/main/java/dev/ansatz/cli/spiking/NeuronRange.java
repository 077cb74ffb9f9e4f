package dev.ansatz.cli.spiking;

import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.spiking.Population;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the neurons that a flag names. */
final class NeuronRange {
    private static final Pattern RANGE = Pattern.compile("(\\d{1,9})(?:-(\\d{1,9}))?");

    private NeuronRange() {}

    /** Reads one number, or a range such as 0-79, which includes both ends, in a network of this size. */
    static Population parse(String text, int size) {
        Matcher range = RANGE.matcher(text.strip());
        if (range.matches()) {
            int first = Integer.parseInt(range.group(1));
            int last = range.group(2) == null ? first : Integer.parseInt(range.group(2));
            if (last >= size) {
                throw new IllegalArgumentException("there is no neuron " + last + ": the network has "
                        + Messages.count(size, "neuron") + ", numbered from 0");
            }
            if (first <= last) {
                return new Population(first, last - first + 1);
            }
        }
        throw new IllegalArgumentException(Messages.quote(text) + " is neither a neuron nor a range such as 0-79");
    }
}
