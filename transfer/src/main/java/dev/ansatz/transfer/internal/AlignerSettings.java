package dev.ansatz.transfer.internal;

import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.transfer.Aligner;
import java.util.LinkedHashMap;
import java.util.Map;

/** The options of {@link Aligner}, as its methods describe them. */
public record AlignerSettings(
        Aligner.Algorithm algorithm,
        Aligner.Scale scale,
        int dimensions,
        int searches,
        boolean affineStart,
        boolean kernelForm,
        long seed) {
    FitReport startReport(Aligner.Scale used) {
        Map<String, String> options = new LinkedHashMap<>();
        options.put("algorithm", EnumNames.of(algorithm));
        options.put("scale", EnumNames.of(used));
        options.put("dimensions", Integer.toString(dimensions));
        options.put("restarts", Integer.toString(searches));
        options.put("affine-start", affineStart ? "yes" : "no");
        options.put("kernel-form", kernelForm ? "yes" : "no");
        options.put("seed", Long.toString(seed));
        return FitReport.of("align", options);
    }
}
