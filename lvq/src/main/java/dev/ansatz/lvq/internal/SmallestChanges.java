package dev.ansatz.lvq.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.learn.CounterfactualClassifier;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds each row's counterfactual. A row leaves its class as soon as one rival prototype is nearer than all prototypes
 * of that class, so the answer is the nearest point of one region for each rival: a polyhedron under a shared metric
 * ({@link LinearBoundaries}), and an intersection of quadrics under local ones ({@link QuadraticBoundaries}).
 */
final class SmallestChanges {
    private SmallestChanges() {}

    /** The boundaries of a model's classes. Threads may share them. */
    interface Boundaries {
        /** Returns the least steps, in the frame, that take a row out of its class, or null if there are none. */
        double @Nullable [] leave(int label, MovableRow row, double[] offsets, boolean complete);
    }

    /** Returns what {@link CounterfactualClassifier#smallestChanges} does. */
    static Matrix of(PrototypeScorer scorer, Matrix rows, CounterfactualClassifier.Moves moves, Run run) {
        if (moves.directions()
                .filter(given -> given.columns() != rows.columns())
                .isPresent()) {
            throw new IllegalArgumentException(
                    "each direction needs a value for each of the " + rows.columns() + " features");
        }
        PrototypeDistances distances = scorer.distances();
        Arithmetic arithmetic = distances.arithmeticFor(rows);
        double[] handicaps = handicaps(scorer, moves.boundary());
        MovableRow blank = new MovableRow(distances, moves, arithmetic);
        boolean reachable = blank.size() > 0 && Arrays.stream(handicaps).allMatch(Double::isFinite);
        Boundaries boundaries = scorer.metric().isLocal()
                ? new QuadraticBoundaries(scorer, handicaps, arithmetic)
                : new LinearBoundaries(scorer, blank, arithmetic);
        Block changes = Block.zeros(rows.rows(), blank.size());
        distances.forEachRow(rows, run, () -> {
            MovableRow movable = new MovableRow(distances, moves, arithmetic);
            return (row, x, offsets, complete) -> {
                run.checkCancelled();
                movable.set(row, x);
                Polyhedron.add(1, handicaps, offsets);
                double[] steps =
                        reachable ? boundaries.leave(scorer.bestClass(offsets, -1), movable, offsets, complete) : null;
                movable.write(steps, distances.frame().unit(), changes, row);
            };
        });
        return Matrix.wrap(changes);
    }

    /** Returns what to add to each prototype's offset so that the nearer class wins, although the boundary is moved. */
    private static double[] handicaps(PrototypeScorer scorer, double boundary) {
        if (boundary != 0 && scorer.codebook().classes() != 2) {
            throw new IllegalArgumentException("only the boundary between two classes can be moved");
        }
        // The two posteriors sum to 1, and the two margins to 0.
        double lead = scorer.sigma().isPresent() ? Math.log1p(boundary) - Math.log1p(-boundary) : boundary / 2;
        return Arrays.stream(scorer.codebook().classOf())
                .mapToDouble(label -> label == 1 ? lead * scorer.unit() : 0)
                .toArray();
    }
}
