package dev.ansatz.occupancy.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.eval.ConfusionMatrix;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.occupancy.CellClass;
import dev.ansatz.occupancy.CellClassifier;
import dev.ansatz.occupancy.CellTrainer;
import dev.ansatz.occupancy.CellTrainer.Recipe;
import dev.ansatz.occupancy.Scenes;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The one implementation of {@link CellClassifier}. Without HMMs and without a network it is the hand rule.
 *
 * @param features computes the inputs
 * @param network scores the classes from the inputs; without one, the inputs are the scores
 * @param report how the fit went
 */
public record CellModel(CellFeatures features, Optional<CellNetwork> network, FitReport report)
        implements CellClassifier {
    /** The baseline that needs no training. */
    public static final CellModel HAND_RULE = new CellModel(
            new CellFeatures(Recipe.COUNTS_NETWORK, false, ClassHmms.NONE), Optional.empty(), FitReport.notFitted());

    /** Returns the classifier on top of fitted HMMs. It trains the network, if the recipe has one. */
    public static CellModel fit(SceneList scenes, CellTrainer trainer, ClassHmms hmms, Run run) {
        CellFeatures features = new CellFeatures(trainer.recipe(), trainer.neighbours(), hmms);
        Optional<CellNetwork> network = trainer.recipe() == Recipe.LIKELIHOOD
                ? Optional.empty()
                : Optional.of(CellNetwork.fit(scenes, features, Seeds.stream(trainer.seed(), -1), run));
        return new CellModel(features, network, trainer.startReport());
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
        Map<Long, double[]> cache = new ConcurrentHashMap<>();
        return Parallel.map(
                run,
                scenes.size(),
                scene -> classify(scenes.scenes().get(scene).neighbourhoods(IntStream.range(0, Scene.CELLS)), cache));
    }

    /** Returns the class of the middle cell of each neighbourhood. */
    public CellClass[] classify(long[] neighbourhoods) {
        return classify(neighbourhoods, new HashMap<>());
    }

    private CellClass[] classify(long[] neighbourhoods, Map<Long, double[]> cache) {
        IntStream cells = IntStream.range(0, neighbourhoods.length / CellWindow.NEIGHBOURHOOD);
        if (network.isEmpty() && features.recipe() != Recipe.LIKELIHOOD) {
            return cells.mapToObj(cell -> byHand(neighbourhoods[cell * CellWindow.NEIGHBOURHOOD + CellWindow.CENTRE]))
                    .toArray(CellClass[]::new);
        }
        Block inputs = features.of(neighbourhoods, cache);
        Block scores = network.map(fitted -> fitted.scores(inputs)).orElse(inputs);
        CellClass[] classes = CellClass.values();
        return cells.mapToObj(cell -> classes[scores.largestIn(cell)]).toArray(CellClass[]::new);
    }

    private static CellClass byHand(long window) {
        if (CellWindow.hits(window) > 0) {
            return CellWindow.frees(window) > CellWindow.hits(window) ? CellClass.DYNAMIC : CellClass.OCCUPIED;
        }
        return CellWindow.unseen(window) >= CellWindow.UNKNOWN_FROM ? CellClass.UNKNOWN : CellClass.FREE;
    }
}
