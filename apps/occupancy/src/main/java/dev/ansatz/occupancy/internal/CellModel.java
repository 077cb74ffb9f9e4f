package dev.ansatz.occupancy.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.eval.ConfusionMatrix;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.text.JsonReader;
import dev.ansatz.occupancy.CellClass;
import dev.ansatz.occupancy.CellClassifier;
import dev.ansatz.occupancy.CellTrainer.Recipe;
import dev.ansatz.occupancy.Scenes;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The one implementation of {@link CellClassifier}. Without HMMs and without a network it is the hand rule. */
public final class CellModel implements CellClassifier {
    /** The rule that needs no training. */
    public static final CellModel HAND_RULE =
            new CellModel(Recipe.COUNTS_NETWORK, false, Chains.NONE, Optional.empty(), FitReport.notFitted());

    static final ModelFormat<CellModel> FORMAT =
            ModelFormat.of("cell-classifier", 1, CellModel.class, CellModel::write, CellModel::read);

    private static final double LOWEST_LOG = -60;
    private static final int UNKNOWN_FROM = 3;

    private final Recipe recipe;
    private final boolean neighbours;
    private final Chains chains;
    private final Optional<CellNetwork> network;
    private final FitReport report;

    private CellModel(
            Recipe recipe, boolean neighbours, Chains chains, Optional<CellNetwork> network, FitReport report) {
        this.recipe = recipe;
        this.neighbours = neighbours;
        this.chains = chains;
        this.network = network;
        this.report = report;
    }

    /**
     * Returns the default trainer's fit to 100 scenes of the moving robot on the generated plan, all with the seed 0.
     */
    public static CellModel shipped() {
        try (InputStream in = Objects.requireNonNull(CellModel.class.getResourceAsStream("counts-network.json"))) {
            return read(JsonReader.read(in), FitReport.notFitted());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Fits the network, if the recipe has one. */
    public static CellModel fit(
            SceneList scenes, Recipe recipe, boolean neighbours, Chains chains, long seed, Run run) {
        Map<String, String> options = new LinkedHashMap<>();
        options.put("recipe", EnumNames.of(recipe));
        options.put("neighbours", neighbours ? "yes" : "no");
        options.put("seed", Long.toString(seed));
        CellModel bare = new CellModel(
                recipe,
                neighbours && recipe != Recipe.LIKELIHOOD,
                chains,
                Optional.empty(),
                FitReport.of("occupancy", options));
        return recipe == Recipe.LIKELIHOOD
                ? bare
                : new CellModel(
                        recipe,
                        neighbours,
                        chains,
                        Optional.of(CellNetwork.fit(
                                scenes, windows -> bare.inputs(windows, new HashMap<>()), Seeds.stream(seed, -1), run)),
                        bare.report);
    }

    @Override
    public FitReport report() {
        return report;
    }

    @Override
    public ConfusionMatrix score(Scenes scenes, Run run) {
        SceneList all = (SceneList) scenes;
        Map<CellClass, String> names = new EnumMap<>(CellClass.class);
        Stream.of(CellClass.values()).forEach(cell -> names.put(cell, EnumNames.of(cell)));
        return ConfusionMatrix.of(
                all.scenes().stream()
                        .flatMap(scene -> scene.truth().stream())
                        .map(names::get)
                        .toList(),
                classify(all, run).stream()
                        .flatMap(Arrays::stream)
                        .map(names::get)
                        .toList());
    }

    /** Returns the classes of each scene's cells. */
    public List<CellClass[]> classify(SceneList scenes, Run run) {
        Map<Long, double[]> known = new ConcurrentHashMap<>();
        return Parallel.map(
                run,
                scenes.size(),
                scene -> classify(scenes.scenes().get(scene).neighbourhoods(IntStream.range(0, Scene.CELLS)), known));
    }

    /** Returns the class of the middle cell of each neighbourhood. */
    public CellClass[] classify(long[] neighbourhoods) {
        return classify(neighbourhoods, new HashMap<>());
    }

    private CellClass[] classify(long[] neighbourhoods, Map<Long, double[]> known) {
        IntStream cells = IntStream.range(0, neighbourhoods.length / Window.NEIGHBOURHOOD);
        if (network.isEmpty() && recipe != Recipe.LIKELIHOOD) {
            return cells.mapToObj(cell -> byHand(neighbourhoods[cell * Window.NEIGHBOURHOOD + Window.CENTRE]))
                    .toArray(CellClass[]::new);
        }
        Block inputs = inputs(neighbourhoods, known);
        Block scores = network.map(fitted -> fitted.scores(inputs)).orElse(inputs);
        CellClass[] classes = CellClass.values();
        return cells.mapToObj(cell -> classes[scores.largestIn(cell)]).toArray(CellClass[]::new);
    }

    /** Few windows are distinct, so the features of each are computed once. */
    private Block inputs(long[] neighbourhoods, Map<Long, double[]> known) {
        Block inputs = Block.zeros(neighbourhoods.length / Window.NEIGHBOURHOOD, inputCount(recipe, neighbours));
        int filled = 0;
        for (int i = 0; i < neighbourhoods.length; i++) {
            if (neighbours || i % Window.NEIGHBOURHOOD == Window.CENTRE) {
                double[] features = known.computeIfAbsent(neighbourhoods[i], this::features);
                System.arraycopy(features, 0, inputs.values(), filled, features.length);
                filled += features.length;
            }
        }
        return inputs;
    }

    private double[] features(long window) {
        return switch (recipe) {
            case LIKELIHOOD -> chains.logLikelihoods(window);
            case RAW_NETWORK ->
                Arrays.stream(chains.logLikelihoods(window)).map(Math::exp).toArray();
            case LOG_NETWORK ->
                Arrays.stream(chains.logLikelihoods(window))
                        .map(log -> Math.max(log, LOWEST_LOG) / Window.STEPS + 1)
                        .toArray();
            case COUNTS_NETWORK ->
                DoubleStream.of(Window.frees(window), Window.hits(window), Window.unseen(window))
                        .map(count -> Math.sqrt(count / Window.STEPS))
                        .toArray();
        };
    }

    private static CellClass byHand(long window) {
        if (Window.hits(window) > 0) {
            return Window.frees(window) > Window.hits(window) ? CellClass.DYNAMIC : CellClass.OCCUPIED;
        }
        return Window.unseen(window) >= UNKNOWN_FROM ? CellClass.UNKNOWN : CellClass.FREE;
    }

    private static int inputCount(Recipe recipe, boolean neighbours) {
        return (neighbours ? Window.NEIGHBOURHOOD : 1)
                * (recipe == Recipe.COUNTS_NETWORK ? Window.SYMBOLS : CellClass.values().length);
    }

    private Fields write() {
        Fields fields = Fields.empty()
                .with("recipe", EnumNames.of(recipe))
                .with("neighbours", neighbours)
                .withAll(chains.models().isEmpty() ? Fields.empty() : chains.write());
        return network.map(fitted -> fields.with("weights", fitted.weights())).orElse(fields);
    }

    private static CellModel read(Fields fields, FitReport report) {
        Recipe recipe = EnumNames.parse(Recipe.class, fields.text("recipe"));
        boolean neighbours = fields.flag("neighbours") && recipe != Recipe.LIKELIHOOD;
        // Only the hand rule, which no fit made, may come without weights.
        boolean hasNetwork = recipe != Recipe.LIKELIHOOD && (fields.has("weights") || fields.has("report"));
        return new CellModel(
                recipe,
                neighbours,
                recipe == Recipe.COUNTS_NETWORK ? Chains.NONE : Chains.read(fields),
                hasNetwork ? Optional.of(CellNetwork.read(fields, inputCount(recipe, neighbours))) : Optional.empty(),
                report);
    }
}
