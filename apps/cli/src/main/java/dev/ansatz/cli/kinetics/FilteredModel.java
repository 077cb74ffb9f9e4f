package dev.ansatz.cli.kinetics;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.learn.Model;
import dev.ansatz.core.learn.SequenceModel;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.hmm.Hmm;
import dev.ansatz.hmm.HmmPosterior;
import dev.ansatz.hmm.OnlineFilter;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A hidden Markov model whose outputs at a step use only the steps up to it.
 *
 * @param model the model or posterior
 * @param filters makes a filter for each sequence
 * @param states the number of states
 */
public record FilteredModel(SequenceModel model, Supplier<OnlineFilter> filters, int states) implements SequenceModel {
    /** Wraps a model, or refuses one that has no filter. */
    public static FilteredModel of(Model model) {
        if (model instanceof Hmm hmm) {
            return new FilteredModel(hmm, hmm::newFilter, hmm.states());
        }
        if (model instanceof HmmPosterior posterior) {
            return new FilteredModel(
                    posterior, posterior::newFilter, posterior.representative().states());
        }
        throw new UsageException("--filtered is only for hidden Markov models");
    }

    @Override
    public Table outputs(Sequences sequences, Run run) {
        int steps = Memory.requireMatrix(sequences.steps(), 1);
        double[][] columns = new double[1 + states][steps];
        int row = 0;
        for (int s = 0; s < sequences.size(); s++) {
            OnlineFilter filter = filters.get();
            for (int step = 0; step < sequences.get(s).rows(); step++, row++) {
                try {
                    filter.update(sequences.get(s).row(step));
                } catch (DataException foreign) {
                    throw new DataException(
                            "sequence " + (s + 1) + ", row " + (step + 1) + ": " + foreign.getMessage(), foreign);
                }
                columns[0][row] = filter.state();
                for (int state = 0; state < states; state++) {
                    columns[1 + state][row] = filter.probability(state);
                }
            }
            run.report("states", row, steps);
        }
        List<String> names = outputNames();
        return Table.of(IntStream.range(0, columns.length)
                .mapToObj(i -> Column.ofNumbers(names.get(i), columns[i]))
                .toList());
    }

    List<String> outputNames() {
        return Stream.concat(Stream.of("prediction"), IntStream.range(0, states).mapToObj(state -> "score_" + state))
                .toList();
    }

    @Override
    public List<String> symbols() {
        return model.symbols();
    }

    @Override
    public double logLikelihood(Sequences sequences, Run run) {
        return model.logLikelihood(sequences, run);
    }

    @Override
    public List<String> featureNames() {
        return model.featureNames();
    }

    @Override
    public FitReport report() {
        return model.report();
    }
}
