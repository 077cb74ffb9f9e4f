package dev.ansatz.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.model.Models;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.model.Prediction;
import dev.ansatz.core.testing.Samples;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code predict --explain} through a whole pipeline, on a file with units, a text column and gaps. */
class ExplainCommandsTest {
    private static final List<String> NUMBERS = List.of("age", "platelets", "ph");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "gmlvq",
                "glvq --scale robust",
                "lgmlvq",
                "grlvq --missing observed",
                "gmlvq --features pca:components=3",
                "gmlvq --threshold 0.15",
                "lda --threshold 0.15"
            })
    void theFilesOwnFeaturesAddUpToTheMarginOverTheRival(String method) {
        Table why = explained(method);

        assertThat(why.names())
                .filteredOn(name -> name.startsWith("contribution_"))
                .containsExactly("contribution_age", "contribution_platelets", "contribution_ph", "contribution_ward");
        for (int row = 0; row < why.size(); row++) {
            int at = row;
            double sum = why.columns().stream()
                    .filter(column -> column.name().startsWith("contribution_"))
                    .mapToDouble(column -> column.number(at))
                    .sum();
            double lead = why.column("score_" + why.column("prediction").text(row))
                            .number(row)
                    - why.column("score_" + why.column("rival").text(row)).number(row);
            assertThat(why.column("margin").number(row)).isCloseTo(sum, within(1e-9));
            assertThat(Math.signum(sum)).isEqualTo(Math.signum(lead)).isNotZero();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "gmlvq",
                "rslvq",
                "lgmlvq",
                "grlvq --missing observed",
                "gmlvq --threshold 0.15",
                "gmlvq --features pca:components=3"
            })
    void theChangeInTheFilesUnitsJustGivesTheOtherClass(String method) {
        Table why = explained(method);

        assertThat(answersAfter(why, 0.99)).isEqualTo(why.column("prediction").texts());
        assertThat(answersAfter(why, 1.01))
                .isEqualTo(why.column("changes_to").texts())
                .isEqualTo(why.column("rival").texts());
    }

    @Test
    void javaGivesTheSameReasonsForOneRow() {
        Table why = explained("gmlvq");
        Table rows = Samples.csv(patients());
        Map<String, Object> first =
                new HashMap<>(Map.of("ward", rows.column("ward").text(0)));
        NUMBERS.forEach(name -> first.put(name, rows.column(name).number(0)));

        Prediction answer = Models.load(model(), Pipeline.class).explain(first);

        assertThat(answer.text("prototype")).isEqualTo(why.column("prototype").text(0));
        assertThat(answer.contributions().get("ward"))
                .isCloseTo(why.column("contribution_ward").number(0), within(1e-9));
        assertThat(answer.changes()).containsOnlyKeys(NUMBERS);
    }

    @Test
    void aModelOfANumberSaysThatItCannot() {
        Shell.ansatz("fit ridge tecator --label fat -o {}", model()).ok();

        Shell.ansatz("predict {} tecator --explain", model()).failed(1, "ridge cannot explain");
    }

    @Test
    void aThresholdNeedsACalibratedModel() {
        explained("lda");

        Shell.withInput(patients(), "predict {} - --threshold 0.2", model()).failed(1, "--calibrate");
    }

    private Path model() {
        return folder.resolve("model.json");
    }

    private Table explained(String method) {
        Shell.withInput(patients(), "fit " + method + " - -o {}", model()).ok();
        return Samples.csv(
                Shell.withInput(patients(), "predict {} - --explain", model()).ok());
    }

    /** Returns the answers for the rows with a share of their changes added. A gap stays one. */
    private List<String> answersAfter(Table why, double share) {
        Table rows = Samples.csv(patients());
        List<Column> changed = new ArrayList<>(List.of(rows.column("ward")));
        for (String name : NUMBERS) {
            double[] values = rows.column(name).numbers();
            Arrays.setAll(
                    values,
                    row -> values[row] + share * why.column("change_" + name).number(row));
            changed.add(Column.ofNumbers(name, values));
        }
        return Models.load(model(), Pipeline.class)
                .predict(Table.of(changed))
                .column("prediction")
                .texts();
    }

    private static String patients() {
        Random random = new Random(1);
        StringBuilder text = new StringBuilder("age,platelets,ph,ward,state\n");
        for (int row = 0; row < 120; row++) {
            int ill = row % 2;
            text.append(String.join(
                    ",",
                    Double.toString(50 + 12 * (random.nextGaussian() + ill)),
                    row % 9 == 8 ? "" : Double.toString(250_000 + 40_000 * (random.nextGaussian() - ill)),
                    Double.toString(7.4 + 0.03 * random.nextGaussian()),
                    random.nextInt(4) > 2 * ill ? "east" : "west",
                    ill == 1 ? "ill\n" : "healthy\n"));
        }
        return text.toString();
    }
}
