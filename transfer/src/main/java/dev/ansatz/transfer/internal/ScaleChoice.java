package dev.ansatz.transfer.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.transfer.Aligner;
import dev.ansatz.transfer.Alignment;
import dev.ansatz.transfer.Clouds;
import java.util.List;
import java.util.Optional;

/** Fits the clouds as they are and, if that leaves doubt, in other scales. */
public final class ScaleChoice {
    /** Another scale must raise the mean confidence by this much, since the best of several is partly luck. */
    private static final double MARGIN = 0.1;

    /** Nor may it multiply the misfit by more than this: a scale that distorts a cloud can hide its symmetry. */
    private static final double WORSE_FIT = 1.5;

    /** With fewer dimensions, a row's length is too much of what is known about it. */
    private static final int FEWEST_FOR_ROWS = 4;

    /**
     * Clouds that fit this closely do not differ in the sizes of their rows, so scaling those could only win by luck.
     */
    private static final double ALIKE = 1.2;

    private ScaleChoice() {}

    /** Returns the fit in the scale that was asked for, or else the one with the highest mean confidence. */
    public static Alignment fit(Clouds clouds, AlignerSettings settings, Run run) {
        run.checkCancelled();
        boolean helped = !clouds.pairs().isEmpty()
                || !clouds.targetLabels().isEmpty()
                || settings.affineStart()
                || settings.kernelForm();
        boolean asPrinted = settings.algorithm() == Aligner.Algorithm.PAPER;
        if (helped && asPrinted) {
            throw new DataException("the paper's algorithm takes no pairs, target labels, affine start or kernel form;"
                    + " leave those out");
        }
        boolean automatic = settings.scale() == Aligner.Scale.AUTO;
        Aligning.Result first =
                new Aligning(clouds, automatic ? Aligner.Scale.NONE : settings.scale(), settings, run).fit();
        Aligning.Result best = first;
        for (Aligner.Scale scale : List.of(Aligner.Scale.STANDARD, Aligner.Scale.ROWS)) {
            double bar = Math.max(first.meanConfidence() + MARGIN, best.meanConfidence());
            boolean hasCause = scale != Aligner.Scale.ROWS || first.misfit() > ALIKE;
            if (automatic && !asPrinted && hasCause && bar < 1) {
                best = above(bar, clouds, scale, settings, run)
                        .filter(other -> other.misfit() <= WORSE_FIT * Math.max(1, first.misfit()))
                        .orElse(best);
            }
        }
        return best.alignment();
    }

    private static Optional<Aligning.Result> above(
            double bar, Clouds clouds, Aligner.Scale scale, AlignerSettings settings, Run run) {
        try {
            Aligning aligning = new Aligning(clouds, scale, settings, run);
            boolean promising = aligning.bestPossibleConfidence() > bar
                    && (scale != Aligner.Scale.ROWS || aligning.dimensions() >= FEWEST_FOR_ROWS);
            return promising
                    ? Optional.of(aligning.fit()).filter(result -> result.meanConfidence() > bar)
                    : Optional.empty();
        } catch (DataException unusable) {
            // Such as rows on one line through the origin, which are all the same at length 1.
            return Optional.empty();
        }
    }
}
