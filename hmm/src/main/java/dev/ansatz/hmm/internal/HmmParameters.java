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
 * The parameters of a hidden Markov model. They are serialisable, so that Spark can send them to its workers.
 *
 * @param start the probability of each state at the first step
 * @param transitions a row for each state
 * @param emissions what the states emit
 */
public record HmmParameters(double[] start, Matrix transitions, Emissions emissions) implements Serializable {
    /** Checks that they fit together. */
    public HmmParameters {
        int states = emissions.states();
        if (start.length != states || transitions.rows() != states || transitions.columns() != states) {
            throw new IllegalArgumentException("the emissions have " + Messages.count(states, "state")
                    + ", but the start has " + start.length + ", and the transitions are a " + transitions);
        }
        StochasticRows.require("the start probabilities", Matrix.of(start));
        StochasticRows.require("the transition probabilities", transitions);
    }

    /** Returns the parameters of a model. */
    public static HmmParameters of(Hmm model) {
        return new HmmParameters(model.start(), model.transitions(), model.emissions());
    }

    /** Returns the same chain with other emissions. */
    public HmmParameters withEmissions(Emissions others) {
        return new HmmParameters(start, transitions, others);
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
    public HmmParameters sorted() {
        int[] order = EmissionOperations.order(emissions);
        return new HmmParameters(
                Arrays.stream(order).mapToDouble(state -> start[state]).toArray(),
                transitions.select(order, order),
                EmissionOperations.select(emissions, order));
    }

    private Object writeReplace() throws IOException {
        ByteArrayOutputStream json = new ByteArrayOutputStream();
        JsonWriter.write(EmissionsFormat.write(emissions), json);
        return new SerialForm(start, transitions.view(), json.toByteArray());
    }

    /** The serialised parameters, with the emissions as JSON in the form of a model file. */
    private record SerialForm(double[] start, Block transitions, byte[] emissions) implements Serializable {
        private Object readResolve() throws IOException {
            return new HmmParameters(
                    start,
                    Matrix.wrap(transitions),
                    EmissionsFormat.read(JsonReader.read(new ByteArrayInputStream(emissions))));
        }
    }
}
