package dev.ansatz.transfer.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.transfer.Aligner;
import dev.ansatz.transfer.Alignment;
import dev.ansatz.transfer.Clouds;
import java.util.List;
import java.util.Optional;

/** Chooses the scale: fits the clouds as they are and, if the confidence is low, in the other scales too. */
public final class ScaleChoice {
    /** Another scale must raise the mean confidence by this much, since the best of several is partly luck. */
    private static final double MARGIN = 0.1;

    /** Another scale may multiply the misfit by at most this, since one that distorts a cloud can hide its symmetry. */
    private static final double WORSE_FIT = 1.5;

    /** The fewest dimensions for scaling rows. With fewer, a row's length is too much of what is known about it. */
    private static final int FEWEST_FOR_ROWS = 4;

    /**
     * Up to this misfit, scaling rows is not tried: such clouds do not differ in the sizes of their rows, so scaling
     * those could only win by luck.
     */
    private static final double SAME_SHAPE = 1.2;

    private ScaleChoice() {}

    /** Returns the fit in the scale that was asked for, or else the one with the highest mean confidence. */
    public static Alignment fit(Clouds clouds, Aligner trainer, Run run) {
        run.checkCancelled();
        boolean helped = !clouds.pairs().isEmpty()
                || !clouds.targetLabels().isEmpty()
                || trainer.affineStart()
                || trainer.kernelForm();
        boolean asPrinted = trainer.algorithm() == Aligner.Algorithm.PAPER;
        if (helped && asPrinted) {
            throw new DataException("the paper's algorithm takes no pairs, target labels, affine start or kernel form;"
                    + " leave those out");
        }
        boolean automatic = trainer.scale() == Aligner.Scale.AUTO;
        AlignmentFit.Scored first =
                new AlignmentFit(clouds, automatic ? Aligner.Scale.NONE : trainer.scale(), trainer, run).fit();
        AlignmentFit.Scored best = first;
        for (Aligner.Scale scale : List.of(Aligner.Scale.STANDARD, Aligner.Scale.ROWS)) {
            double threshold = Math.max(first.meanConfidence() + MARGIN, best.meanConfidence());
            boolean hasCause = scale != Aligner.Scale.ROWS || first.misfit() > SAME_SHAPE;
            if (automatic && !asPrinted && hasCause && threshold < 1) {
                best = above(threshold, clouds, scale, trainer, run)
                        .filter(other -> other.misfit() <= WORSE_FIT * Math.max(1, first.misfit()))
                        .orElse(best);
            }
        }
        return best.alignment();
    }

    /** Returns the fit in a scale, if its mean confidence exceeds a threshold. */
    private static Optional<AlignmentFit.Scored> above(
            double threshold, Clouds clouds, Aligner.Scale scale, Aligner trainer, Run run) {
        try {
            AlignmentFit aligning = new AlignmentFit(clouds, scale, trainer, run);
            boolean promising = aligning.bestPossibleConfidence() > threshold
                    && (scale != Aligner.Scale.ROWS || aligning.dimensions() >= FEWEST_FOR_ROWS);
            return promising
                    ? Optional.of(aligning.fit()).filter(result -> result.meanConfidence() > threshold)
                    : Optional.empty();
        } catch (DataException unusable) {
            // Such as rows on one line through the origin, which are all the same at length 1.
            return Optional.empty();
        }
    }
}
