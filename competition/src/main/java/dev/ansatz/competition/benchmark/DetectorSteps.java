package dev.ansatz.competition.benchmark;

import dev.ansatz.competition.internal.IcaLearning;
import dev.ansatz.competition.internal.PcbcEncoder;
import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.function.UnaryOperator;

/** The most expensive steps of PC/BC and FastICA, on the fastest arithmetic. */
public final class DetectorSteps {
    private DetectorSteps() {}

    /** Returns the function that gives the PC/BC codes of scaled inputs. Each detector has a row of weights. */
    public static UnaryOperator<Block> pcbcEncoding(Matrix weights) {
        return new PcbcEncoder(weights).encoding(Arithmetic.fastest());
    }

    /** Returns the directions, a column for each, after one fixed-point iteration of FastICA on whitened rows. */
    public static Block icaIteration(Block whitened, Block directions, Run run) {
        return IcaLearning.step(whitened, directions, Arithmetic.fastest(), run).orElseThrow();
    }
}
