package dev.ansatz.core.eval;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.data.Split;
import dev.ansatz.core.learn.ForecastingModel;
import dev.ansatz.core.learn.SequenceModel;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Block;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Cross-validation of a model of sequences by its held-out likelihood. With at least as many sequences as folds, whole
 * sequences are held out. Otherwise each is cut into blocks of time, and the parts before and after a held-out block
 * train as separate sequences. A forecaster is validated in time order instead. Instances are immutable.
 */
public final class SequenceValidation {
    private final int folds;
    private final long seed;

    private SequenceValidation(int folds, long seed) {
        this.folds = Require.atLeast("folds", 2, folds);
        this.seed = seed;
    }

    /** Returns five folds, with seed 0. */
    public static SequenceValidation defaults() {
        return new SequenceValidation(5, 0);
    }

    /** Sets the number of folds. */
    public SequenceValidation withFolds(int count) {
        return new SequenceValidation(count, seed);
    }

    /** Sets the seed that deals whole sequences into folds. */
    public SequenceValidation withSeed(long value) {
        return new SequenceValidation(folds, value);
    }

    /** Fits on each training part, and scores the rest. */
    public Likelihood evaluate(Trainer<Sequences, ? extends SequenceModel> trainer, Sequences data, Run run) {
        List<Split<Sequences>> splits = IntStream.range(0, folds)
                .mapToObj(fold -> data.size() >= folds ? bySequence(data, fold) : byTime(data, fold))
                .toList();
        List<SequenceModel> models = Parallel.fits(
                run,
                "cross-validation",
                folds,
                (fold, inner) -> trainer.fit(splits.get(fold).train(), inner));
        return new Likelihood(models, splits.stream().map(Split::test).toList(), run);
    }

    /**
     * Validates in time order, with a rolling origin. The second half of each sequence is cut into as many blocks as
     * there are folds. Each block is forecast by a model that was fitted on the steps before it, and on no later one.
     */
    public ForecastScore evaluateForecasts(
            Trainer<Sequences, ? extends ForecastingModel> trainer, Sequences data, Run run) {
        return new ForecastScore(
                Parallel.fits(run, "validation", folds, (fold, inner) -> {
                    Sequences known = upToBlock(data, fold);
                    return new ForecastScore.Fold(trainer.fit(known, inner), known, upToBlock(data, fold + 1));
                }),
                upToBlock(data, folds - 1),
                run);
    }

    /** Returns a trainer that fits the candidate with the best held-out likelihood, the first of equals. */
    public Trainer<Sequences, SequenceModel> tuning(
            List<? extends Trainer<Sequences, ? extends SequenceModel>> candidates) {
        Require.atLeast("the number of candidates", 1, candidates.size());
        List<Trainer<Sequences, ? extends SequenceModel>> all = List.copyOf(candidates);
        return (data, run) -> {
            if (all.size() == 1) {
                return all.get(0).fit(data, run);
            }
            double[] scores = all.stream()
                    .mapToDouble(candidate -> evaluate(candidate, data, run).perStep())
                    .toArray();
            if (Arrays.stream(scores).noneMatch(Double::isFinite)) {
                throw new DataException("every candidate finds some held-out step impossible, so none is best; give"
                        + " option `pseudocount` a value above 0");
            }
            return all.get(Block.of(scores, 0, 1, scores.length).largestIn(0)).fit(data, run);
        };
    }

    private Sequences upToBlock(Sequences data, int block) {
        return data.pieces(IntStream.range(0, data.size())
                .mapToObj(sequence -> new Sequences.Piece(
                        sequence, 0, (int) (data.get(sequence).rows() * ((long) folds + block) / (2L * folds)), 1))
                .toList());
    }

    private Split<Sequences> bySequence(Sequences data, int fold) {
        int[] place = Seeds.permutation(data.size(), Seeds.stream(seed, 0));
        IntPredicate held = sequence -> place[sequence] % folds == fold;
        return data.split(
                IntStream.range(0, data.size()).filter(held.negate()).toArray(),
                IntStream.range(0, data.size()).filter(held).toArray());
    }

    private Split<Sequences> byTime(Sequences data, int fold) {
        List<Sequences.Piece> train = new ArrayList<>();
        List<Sequences.Piece> test = new ArrayList<>();
        for (int sequence = 0; sequence < data.size(); sequence++) {
            int length = data.get(sequence).rows();
            int first = (int) ((long) length * fold / folds);
            int end = (int) ((long) length * (fold + 1) / folds);
            train.addAll(
                    List.of(new Sequences.Piece(sequence, 0, first, 1), new Sequences.Piece(sequence, end, length, 1)));
            test.add(new Sequences.Piece(sequence, first, end, 1));
        }
        return new Split<>(data.pieces(train), data.pieces(test));
    }
}
