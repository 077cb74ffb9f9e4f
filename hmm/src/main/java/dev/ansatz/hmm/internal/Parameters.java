package dev.ansatz.hmm.internal;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.text.JsonReader;
import dev.ansatz.core.toolkit.text.JsonWriter;
import dev.ansatz.hmm.Emissions;
import dev.ansatz.hmm.Hmm;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Serializable;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The numbers of a hidden Markov model.
 *
 * @param start the probability of each state at the first step
 * @param transitions a row for each state
 * @param emissions what the states emit
 */
public record Parameters(double[] start, Matrix transitions, Emissions emissions) implements Serializable {
    /** Checks that they fit together. */
    public Parameters {
        int states = emissions.states();
        if (start.length != states || transitions.rows() != states || transitions.columns() != states) {
            throw new IllegalArgumentException("the emissions have " + Messages.count(states, "state")
                    + ", but the start has " + start.length + ", and the transitions are a " + transitions);
        }
        Distributions.require("the start probabilities", Matrix.of(start));
        Distributions.require("the transition probabilities", transitions);
    }

    /** Returns the numbers of a model. */
    public static Parameters of(Hmm model) {
        return new Parameters(model.start(), model.transitions(), model.emissions());
    }

    /** Returns the number of states. */
    public int states() {
        return start.length;
    }

    /** Returns the number of free parameters, taking zeros among the start and the transitions as fixed. */
    public int free(boolean reversible) {
        long links = Arrays.stream(transitions.view().values())
                .filter(value -> value > 0)
                .count();
        long loops = IntStream.range(0, states())
                .filter(state -> transitions.get(state, state) > 0)
                .count();
        long ofTransitions = reversible ? (links + loops) / 2 - 1 : links - states();
        return (int)
                (Arrays.stream(start).filter(value -> value > 0).count() - 1 + ofTransitions + emissions.parameters());
    }

    /** Returns the same model with its states in the order of what they emit, so that all runs number them alike. */
    public Parameters sorted() {
        int[] order = EmissionKinds.order(emissions);
        return new Parameters(
                Arrays.stream(order).mapToDouble(state -> start[state]).toArray(),
                transitions.select(order, order),
                EmissionKinds.select(emissions, order));
    }

    private Object writeReplace() throws IOException {
        ByteArrayOutputStream json = new ByteArrayOutputStream();
        JsonWriter.write(EmissionsFormat.write(emissions), json);
        return new Travelling(start, transitions.view(), json.toByteArray());
    }

    /** The numbers on their way to another machine, with the emissions as in a model file. */
    private record Travelling(double[] start, Block transitions, byte[] emissions) implements Serializable {
        private Object readResolve() throws IOException {
            return new Parameters(
                    start,
                    Matrix.wrap(transitions),
                    EmissionsFormat.read(JsonReader.read(new ByteArrayInputStream(emissions))));
        }
    }
}
