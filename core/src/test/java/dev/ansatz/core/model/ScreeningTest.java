package dev.ansatz.core.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.baseline.Lda;
import dev.ansatz.core.baseline.Ridge;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.testing.Samples;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Ids and times are no features, and real measurements are not taken for them. */
class ScreeningTest {
    private static final int ROWS = 60;
    private static final Column NOISE =
            Column.ofNumbers("noise", Samples.normal(ROWS, 1, 1).column(0));
    private static final Column CLASS =
            texts("class", row -> row < ROWS / 2 ? "ill" : "well").withRole(Role.LABEL);
    private static final PipelineTrainer CLASSIFIER = PipelineTrainer.of(Lda.defaults());

    @Test
    void aNumberThatRisesWithTheRowsIsSetAsideWhateverItsName() {
        assertThat(roleOf(numbers("accession", row -> 1000 + 3 * row + row % 2)))
                .isEqualTo(Role.IGNORED);
        assertThat(roleOf(numbers("taken", row -> 1.7e9 + 86_400.0 * row * row)))
                .isEqualTo(Role.IGNORED);
        assertThat(roleOf(numbers("timestamp", row -> row - Math.floor(row / 5.0))))
                .isEqualTo(Role.IGNORED);
        assertThat(roleOf(numbers("x1", row -> 500 + 7 * row % ROWS))).isEqualTo(Role.IGNORED);
        assertThat(roleOf(numbers("time", row -> 0.37 * row))).isEqualTo(Role.IGNORED);
    }

    @Test
    void aColumnCalledAnIdIsSetAsideInAnyOrderAndGroupsTheRowsIfItRepeats() {
        assertThat(roleOf(numbers("PatientID", row -> 37 * row % 61))).isEqualTo(Role.IGNORED);
        assertThat(roleOf(numbers("subject", row -> row % 12))).isEqualTo(Role.GROUP);
        assertThat(roleOf(texts("email", row -> "user" + row % 55 + "@example.org")))
                .isEqualTo(Role.GROUP);
    }

    @Test
    void ofTwoIdsThatRepeatTheSubjectGroupsTheRows() {
        Table table =
                Table.of(numbers("operator_id", row -> row % 30), texts("name", row -> "n" + row / 6), NOISE, CLASS);

        assertThat(CLASSIFIER.screen(table).table().columns(Role.GROUP))
                .extracting(Column::name)
                .containsExactly("name");
    }

    @Test
    void measurementsAndCategoriesStayEvenInASortedFile() {
        assertThat(roleOf(numbers("price", row -> 90_000 + 700 * row + 11 * row * row)))
                .isEqualTo(Role.FEATURE);
        assertThat(roleOf(numbers("age", row -> 20 + Math.floor(row / 2.0)))).isEqualTo(Role.FEATURE);
        assertThat(roleOf(numbers("lipid", row -> 37 * row % 101))).isEqualTo(Role.FEATURE);
        assertThat(roleOf(numbers("store_id", row -> row % 4))).isEqualTo(Role.FEATURE);
        assertThat(roleOf(texts("product_id", row -> "p" + row % 10))).isEqualTo(Role.FEATURE);
        assertThat(roleOf(texts("city", row -> "city" + row % 10))).isEqualTo(Role.FEATURE);
    }

    @Test
    void aCounterStaysIfItIsKeptOrAloneOrInARegression() {
        Column year = numbers("year", row -> 1960 + row);
        Column target = numbers("yield", row -> 2.5 * row).withRole(Role.LABEL);

        assertThat(CLASSIFIER.fit(Table.of(year, NOISE, CLASS).withKept("year")).featureNames())
                .contains("year");
        assertThat(CLASSIFIER.fit(Table.of(year, CLASS)).featureNames()).contains("year");
        assertThat(PipelineTrainer.of(Input.TARGETS, Ridge.defaults())
                        .fit(Table.of(year, NOISE, target))
                        .featureNames())
                .contains("year");
    }

    @Test
    void theTimeOfASeriesLabelsItsSteps() {
        List<Column> times = List.of(
                numbers("t", row -> Math.floor(row * row / 7.0)),
                numbers("x1", row -> 0.1 * row),
                texts("when", row -> "2024-01-" + (10 + row / 3)));

        for (Column time : times) {
            assertThat(stepsOf(Table.of(time, NOISE)).column(time.name()).role())
                    .isEqualTo(Role.ID);
        }
        assertThat(stepsOf(Table.of(numbers("meter", row -> row * row), NOISE)).columns(Role.FEATURE))
                .hasSize(2);
    }

    @Test
    void anIdSeparatesSequencesAndTheirTimeMayStartAgain() {
        Table steps = stepsOf(
                Table.of(numbers("run", row -> Math.floor(row / 20.0)), numbers("step", row -> row % 20), NOISE));

        assertThat(steps.columns()).extracting(Column::role).containsExactly(Role.GROUP, Role.ID, Role.FEATURE);
    }

    @Test
    void onlyARowWithNoValuesAtAllIsEmpty() {
        Table table = Samples.csv("a,b\n1,2\nNA,NA\n3,NA\n");

        assertThat(Screening.withoutEmptyRows(table).column("a").numbers()).containsExactly(1, 3);
    }

    @Test
    void aDetectorDoesNotTakeTheRareValuesOfItsTrainingRowsForNewOnes() {
        Table table = Table.of(texts("host", row -> row < 24 ? "rare" + row / 2 : "usual"));

        assertThat(OneHot.fit(table)
                        .transformForDetector(table)
                        .columns()
                        .get(0)
                        .numbers())
                .containsOnly(0, 1);
    }

    @Test
    void aSavedModelQuotesNoCell() {
        Table people = Table.of(
                texts("name", row -> "secret" + row),
                texts("email", row -> "secret" + row % 55 + "@example.org"),
                texts("remark", row -> row % 3 == 0 ? "secret remark " + row : "none"),
                NOISE,
                CLASS);

        assertThat(Samples.saved(CLASSIFIER.fit(people)))
                .doesNotContain("secret")
                .contains("remark=none");
    }

    private static Role roleOf(Column column) {
        return CLASSIFIER
                .screen(Table.of(column, NOISE, CLASS))
                .table()
                .column(column.name())
                .role();
    }

    private static Table stepsOf(Table table) {
        return Screening.apply(table, Input.SEQUENCES, Missing.MEDIAN, true);
    }

    private static Column numbers(String name, IntToDoubleFunction value) {
        return Column.ofNumbers(
                name, IntStream.range(0, ROWS).mapToDouble(value).toArray());
    }

    private static Column texts(String name, IntFunction<String> value) {
        return Column.ofText(name, IntStream.range(0, ROWS).mapToObj(value).toList());
    }
}
