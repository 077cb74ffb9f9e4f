package dev.ansatz.cli.streams;

import dev.ansatz.coreset.Svdd;
import dev.ansatz.reservoir.FaultDetection;
import dev.ansatz.reservoir.paper.Faults;

/** The experiment {@code reservoir-faults} with the paper's one-class detector, which joins two modules. */
public final class SvddFaults extends Faults {
    /** For the service loader. */
    public SvddFaults() {
        super(FaultDetection.using(Svdd.defaults().withNu(0.05)), "svdd with ν = 0.05");
    }
}
