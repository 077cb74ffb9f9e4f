package dev.ansatz.core.learn;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.linalg.Matrix;
import java.util.List;

/** A model of sequences. What it says about a step depends on the steps around it. */
public interface SequenceModel extends VectorModel {
    /** Returns the names of the symbols, if the model was fitted on named ones. */
    List<String> symbols();

    /** Returns the weighted sum of the sequences' natural log-likelihoods: −∞ if one is impossible. */
    double logLikelihood(Sequences sequences, Run run);

    /** Returns a row for each step, sequence after sequence. */
    Table outputs(Sequences sequences, Run run);

    /** Takes the rows as one sequence. */
    @Override
    default Table outputs(Matrix rows, Run run) {
        return outputs(Sequences.of(rows), run);
    }
}
