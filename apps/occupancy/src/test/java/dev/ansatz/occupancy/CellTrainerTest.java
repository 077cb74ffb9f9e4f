package dev.ansatz.occupancy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ansatz.core.CancelledException;
import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.spi.Experiment;
import dev.ansatz.core.spi.Result;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.occupancy.paper.Findings;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class CellTrainerTest {
    private static final Scenes SCENES =
            LaserSimulator.moving().withSeed(5).scenes(FloorPlan.generated(5), 12, Run.defaults());

    @Test
    void theThreeFindingsHold() {
        Map<String, Double> values = new Findings()
                .run(Experiment.Effort.QUICK, Run.defaults()).results().stream()
                        .collect(Collectors.toMap(
                                result -> result.id().replace("generated, ", "") + ": " + result.metric(),
                                Result::value));
        assertThat(values.get("likelihood: shadow")).isGreaterThan(0.6);
        assertThat(values.get("raw network: front")).isLessThan(0.1);
        assertThat(values.get("log network, 3 x 3: shadow")).isLessThan(0.1);
        assertThat(values.get("log network, 3 x 3: front")).isGreaterThan(0.7);
        assertThat(values.get("counts network, 3 x 3: macro F1")).isGreaterThan(values.get("hand rule: macro F1"));
    }

    @Test
    void theShippedNetworkBeatsTheHandRuleOnOtherScenes() {
        assertThat(CellClassifier.pretrained().score(SCENES, Run.defaults()).accuracy())
                .isGreaterThan(0.01
                        + CellClassifier.handRule()
                                .score(SCENES, Run.defaults())
                                .accuracy());
    }

    @Test
    void aFitIsFreeOfThreadsSurvivesItsFileAndCanBeCancelled() {
        CellTrainer trainer = CellTrainer.defaults()
                .withRecipe(CellTrainer.Recipe.LOG_NETWORK)
                .withNeighbours(false);
        CellClassifier model = trainer.fit(SCENES, Run.defaults().withThreads(4));
        Run single = Run.defaults().withThreads(1);
        String file = Samples.saved(
                trainer.fit(LaserSimulator.moving().withSeed(5).scenes(FloorPlan.generated(5), 12, single), single));
        assertThat(Samples.saved(model)).isEqualTo(file);
        assertThat(Samples.loaded(file, CellClassifier.class)
                        .score(SCENES, single)
                        .recalls())
                .isEqualTo(model.score(SCENES, single).recalls());
        assertThatThrownBy(() -> trainer.fit(SCENES, single.withCancellation(() -> true)))
                .isInstanceOf(CancelledException.class);
    }

    @Test
    void aPlanWithoutRoomIsRefused() {
        assertThatThrownBy(() ->
                        LaserSimulator.standing().scenes(FloorPlan.generated(0).withRows(0, 2), 1, Run.defaults()))
                .isInstanceOf(DataException.class)
                .hasMessageContaining("no place");
    }
}
