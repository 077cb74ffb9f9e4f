package dev.ansatz.hmm.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.hmm.EmissionKind;
import java.util.List;
import java.util.OptionalInt;

/**
 * The family of emissions for some sequences, as asked for or as guessed from their values.
 *
 * @param kind the kind that was asked for, or else a guess
 * @param alphabet what the symbols stand for
 * @param notices what was guessed
 */
public record EmissionChoice(EmissionKind kind, Alphabet alphabet, List<String> notices) {
    /** Chooses from the values of all parts, so that a cluster chooses as one machine does. */
    public static EmissionChoice of(
            EmissionKind asked, OptionalInt alphabetSize, Sequences sample, Partitions<Sequences> parts) {
        String features = Messages.list(sample.featureNames());
        boolean open = asked == EmissionKind.AUTO || asked == EmissionKind.CATEGORICAL;
        if (!open && !sample.symbols().isEmpty()) {
            throw new DataException(features + " holds text, which only categorical emissions can model");
        }
        if (!open) {
            return new EmissionChoice(asked, Alphabet.PLAIN, List.of());
        }
        if (sample.isSymbolic() || alphabetSize.isPresent()) {
            return new EmissionChoice(
                    EmissionKind.CATEGORICAL, new Alphabet(sample.symbols(), new double[0]), List.of());
        }
        ValueCounts histogram = sample.featureNames().size() == 1
                ? parts.reduce(ValueCounts::of, ValueCounts::plus)
                : new ValueCounts();
        boolean guessed = asked == EmissionKind.AUTO;
        if (guessed && !histogram.looksLikeSymbols()) {
            String advice = histogram.values().isPresent()
                    ? "if the numbers are counts, use option `emissions=poisson`; if codes, option"
                            + " `emissions=categorical`"
                    : "option `emissions` names another kind, such as poisson for counts";
            return new EmissionChoice(
                    EmissionKind.GAUSSIAN,
                    Alphabet.PLAIN,
                    List.of("the emissions are Gaussian in " + features + " (" + advice + ")"));
        }
        Alphabet alphabet = histogram
                .values()
                .filter(any ->
                        sample.alphabetSize() == 0 || (guessed && sample.alphabetSize() > ValueCounts.MOST_VALUES))
                .map(values -> new Alphabet(List.of(), values))
                .orElse(Alphabet.PLAIN);
        return new EmissionChoice(
                EmissionKind.CATEGORICAL,
                alphabet,
                guessed
                        ? List.of("the emissions are categorical, since the whole numbers in " + features
                                + " look like codes (for counts or measurements, use"
                                + " option `emissions=poisson` or gaussian)")
                        : List.of());
    }
}
