package dev.ansatz.hmm.internal.inference;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.hmm.internal.HmmParameters;
import java.util.ArrayList;
import java.util.List;

/**
 * The forward-backward algorithm. It runs {@link ScaledPasses}, and {@link LogPasses} if those may have underflowed.
 * The forward variables α are kept for one segment of a sequence at a time; for earlier segments they are recomputed
 * from a checkpoint, to the same bits. Threads may share an instance.
 */
public final class ForwardBackward {
    /** The steps of a block: few enough for its rows to stay in the cache from the likelihoods to the posteriors. */
    private static final int BLOCK_STEPS = 256;

    private final HmmParameters parameters;
    private final ScaledPasses.Prepared prepared;
    private final Run run;
    private final int width;

    private final int segmentSteps;

    /** Receives the state posteriors of each block of steps, from the last block to the first. */
    public interface Listener {
        /**
         * Takes a row for each step from {@code first} on, padded with zeros. The rows are valid until the next call.
         */
        void accept(int first, Block posteriors);

        /** Forgets the blocks of this sequence, which will all come again. */
        void restart();
    }

    /** Prepares for a job of about this many steps in all. */
    public ForwardBackward(HmmParameters parameters, double steps, Run run) {
        this.parameters = parameters;
        this.prepared = ScaledPasses.Prepared.of(
                parameters, Arithmetic.forJob(steps * (100 + 6.0 * parameters.states() * parameters.states())));
        this.run = run;
        this.width = prepared.forwards().width();

        double bytes = Math.min(64e6, Runtime.getRuntime().maxMemory() / 8.0 / run.threads());
        this.segmentSteps = BLOCK_STEPS * (int) Math.max(1, bytes / Double.BYTES / width / BLOCK_STEPS);
    }

    private ForwardBackward(ForwardBackward other, int segmentSteps) {
        this.parameters = other.parameters;
        this.prepared = other.prepared;
        this.run = other.run;
        this.width = other.width;

        this.segmentSteps = segmentSteps;
    }

    /** Returns a copy that keeps α for this many blocks at a time. */
    ForwardBackward withSegmentBlocks(int blocks) {
        return new ForwardBackward(this, blocks * BLOCK_STEPS);
    }

    /** Returns the length of a row of posteriors. */
    public int width() {
        return width;
    }

    /** Allocates the array for α, which one thread can reuse for any sequences up to this length. */
    public Block workspace(int longest) {
        return Block.zeros(Math.min(longest, segmentSteps), width);
    }

    /** Returns the log-likelihood of a sequence. */
    public double logLikelihood(Block sequence) {
        Block alphas = workspace(Math.min(sequence.rows(), BLOCK_STEPS));
        double fast = prepared.mixes()
                ? forwardOnly(scaled(sequence), sequence, alphas)
                : bothPasses(scaled(sequence), sequence, workspace(sequence.rows()), copyingTo(Block.zeros(0, 0)));
        double exact = Double.isNaN(fast) ? forwardOnly(new LogPasses(parameters), sequence, alphas) : fast;
        return Double.isNaN(exact) ? Double.NEGATIVE_INFINITY : exact;
    }

    /** Writes the posteriors of a sequence. */
    public void smooth(Block sequence, Block target) {
        expect(
                sequence,
                workspace(sequence.rows()),
                copyingTo(target),
                0,
                Block.zeros(parameters.states(), parameters.states()));
    }

    /**
     * Runs the E-step on a sequence: passes the posteriors to the listener, adds the weighted expected transition
     * counts, and returns the log-likelihood.
     *
     * @throws DataException with the step if the sequence is impossible
     */
    public double expect(Block sequence, Block workspace, Listener listener, double weight, Block transitions) {
        Passes passes = scaled(sequence);
        double logLikelihood = bothPasses(passes, sequence, workspace, listener);
        if (Double.isNaN(logLikelihood)) {
            listener.restart();
            passes = new LogPasses(parameters);
            logLikelihood = bothPasses(passes, sequence, workspace, listener);
        }
        if (Double.isNaN(logLikelihood)) {
            // Viterbi throws, with the first step that no path can reach.
            Viterbi.path(parameters, sequence, run);
            throw EmissionLikelihoods.impossible(sequence.rows() - 1L);
        }
        passes.addTransitions(weight, transitions);
        return logLikelihood;
    }

    private Passes scaled(Block sequence) {
        return new ScaledPasses(prepared, Math.min(BLOCK_STEPS, sequence.rows()));
    }

    private double forwardOnly(Passes passes, Block sequence, Block alphas) {
        double[] carried = passes.start();
        double logLikelihood = 0;
        for (int first = 0; first < sequence.rows() && !Double.isNaN(logLikelihood); first += BLOCK_STEPS) {
            logLikelihood += forward(passes, sequence.rowsFrom(first, BLOCK_STEPS), carried, alphas);
        }
        return sequence.rows() == 0 ? 0 : logLikelihood + passes.remainder(carried);
    }

    /** Runs both passes, and returns the log-likelihood, or NaN if either fails. */
    private double bothPasses(Passes passes, Block sequence, Block alphas, Listener listener) {
        double[] carried = passes.start();
        List<double[]> checkpoints = new ArrayList<>();
        double logLikelihood = 0;
        for (long first = 0; first < sequence.rows() && !Double.isNaN(logLikelihood); first += segmentSteps) {
            checkpoints.add(carried.clone());
            logLikelihood =
                    forward(passes, sequence.rowsFrom((int) first, segmentSteps), carried, alphas, logLikelihood);
        }
        for (int segment = checkpoints.size() - 1; segment >= 0 && !Double.isNaN(logLikelihood); segment--) {
            Block rows = sequence.rowsFrom(segment * segmentSteps, segmentSteps);
            if (segment < checkpoints.size() - 1) {
                forward(passes, rows, checkpoints.get(segment), alphas);
            }
            for (int first = (rows.rows() - 1) / BLOCK_STEPS * BLOCK_STEPS; first >= 0; first -= BLOCK_STEPS) {
                Block block = rows.rowsFrom(first, BLOCK_STEPS);
                Block posteriors = passes.backward(block, alphas.rowsFrom(first, block.rows()));
                if (posteriors == null) {
                    return Double.NaN;
                }
                listener.accept(segment * segmentSteps + first, posteriors);
            }
        }
        return sequence.rows() == 0 ? 0 : logLikelihood + passes.remainder(carried);
    }

    private double forward(Passes passes, Block rows, double[] carried, Block alphas) {
        return forward(passes, rows, carried, alphas, 0);
    }

    /**
     * Runs the forward pass over some rows. It adds to the log-likelihood block by block, so that the length of a
     * segment changes no bit.
     */
    private double forward(Passes passes, Block rows, double[] carried, Block alphas, double sumSoFar) {
        double sum = sumSoFar;
        for (int first = 0; first < rows.rows() && !Double.isNaN(sum); first += BLOCK_STEPS) {
            run.checkCancelled();
            Block block = rows.rowsFrom(first, BLOCK_STEPS);
            sum += passes.forward(block, carried, alphas.rowsFrom(first, block.rows()));
        }
        return sum;
    }

    /** Returns the listener that copies the posteriors, unless the target has no rows. */
    static Listener copyingTo(Block target) {
        return new Listener() {
            @Override
            public void accept(int first, Block posteriors) {
                if (target.rows() > 0) {
                    posteriors.columnsFrom(0, target.columns()).copyTo(target.rowsFrom(first, posteriors.rows()));
                }
            }

            @Override
            public void restart() {
                // Every row is written again.
            }
        };
    }
}
