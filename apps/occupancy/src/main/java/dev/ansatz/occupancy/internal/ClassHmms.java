package dev.ansatz.occupancy.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.hmm.BaumWelch;
import dev.ansatz.hmm.CategoricalEmissions;
import dev.ansatz.hmm.Hmm;
import dev.ansatz.occupancy.CellClass;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * A left-to-right HMM for each class, shared by all cells.
 *
 * @param models the HMMs, in the order of {@link CellClass}
 */
public record ClassHmms(List<Hmm> models) {
    /** For a classifier that needs none. */
    public static final ClassHmms NONE = new ClassHmms(List.of());

    private static final int STATES = 10;
    private static final int ITERATIONS = 50;

    /** The pseudocount of Baum-Welch. Without it, a symbol that a class never showed would be impossible. */
    private static final double PSEUDOCOUNT = 0.1;

    /** Fits the HMMs by Baum-Welch. Each distinct window is one sequence, weighted by how often it occurs. */
    public static ClassHmms fit(SceneList scenes, Run run) {
        return new ClassHmms(Parallel.fits(run, "HMMs", CellClass.values().length, (index, inner) -> {
            Map<Long, Long> counts = Arrays.stream(
                            scenes.cellsOf(List.of(CellClass.values()).get(index)))
                    .mapToObj(scenes::window)
                    .collect(Collectors.groupingBy(window -> window, TreeMap::new, Collectors.counting()));
            Sequences windows = Sequences.ofSymbols(
                            counts.keySet().stream().map(ClassHmms::symbols).toArray(int[][]::new))
                    .withWeights(
                            counts.values().stream().mapToDouble(count -> count).toArray());
            return BaumWelch.defaults()
                    .withStart(start(counts))
                    .withPseudocount(PSEUDOCOUNT)
                    .withMaxIterations(ITERATIONS)
                    .withTolerance(0)
                    .fit(windows, inner);
        }));
    }

    static ClassHmms read(Fields fields) {
        List<Hmm> models = fields.children("hmms").stream()
                .map(model -> chain(
                        model.numbers("stays", STATES - 1), model.matrix("emissions", STATES, CellWindow.SYMBOLS)))
                .toList();
        if (models.size() != CellClass.values().length) {
            throw new IllegalArgumentException("'hmms' should have one model for each class");
        }
        return new ClassHmms(models);
    }

    Fields write() {
        return Fields.empty()
                .with(
                        "hmms",
                        models.stream()
                                .map(model -> Fields.empty()
                                        .with(
                                                "stays",
                                                IntStream.range(0, STATES - 1)
                                                        .mapToDouble(state -> model.transitions()
                                                                .get(state, state))
                                                        .toArray())
                                        .with("emissions", ((CategoricalEmissions) model.emissions()).probabilities()))
                                .toList());
    }

    double[] logLikelihoods(long window) {
        int[] symbols = symbols(window);
        return models.stream()
                .mapToDouble(model -> model.logLikelihood(symbols))
                .toArray();
    }

    /** Returns the initial model, in which each state emits with the frequencies of two successive steps. */
    private static Hmm start(Map<Long, Long> counts) {
        Block seen = Block.zeros(STATES, CellWindow.SYMBOLS);
        counts.forEach((window, count) -> IntStream.range(0, CellWindow.STEPS)
                .forEach(step -> seen.add(step / 2, CellWindow.symbol(window, step), count)));
        double total = seen.sum(0, Arithmetic.scalar()) + CellWindow.SYMBOLS;
        return chain(
                DoubleStream.generate(() -> 0.5).limit(STATES - 1).toArray(),
                Matrix.of(STATES, CellWindow.SYMBOLS, (state, symbol) -> (seen.get(state, symbol) + 1) / total));
    }

    private static Hmm chain(double[] stays, Matrix emissions) {
        double[] start = new double[STATES];
        start[0] = 1;
        return Hmm.of(
                start,
                Matrix.of(STATES, STATES, (from, to) -> {
                    double stay = from < stays.length ? stays[from] : 1;
                    return to == from ? stay : to == from + 1 ? 1 - stay : 0;
                }),
                CategoricalEmissions.of(emissions));
    }

    private static int[] symbols(long window) {
        return IntStream.range(0, CellWindow.STEPS)
                .map(step -> CellWindow.symbol(window, step))
                .toArray();
    }
}
