package dev.ansatz.core.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.Run;
import dev.ansatz.core.baseline.Knn;
import dev.ansatz.core.baseline.KnnModel;
import dev.ansatz.core.baseline.Pca;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Scaling;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.core.toolkit.partition.Partitions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PipelineTest {
    private static final Table TRAIN = Samples.csv("""
            name,size,colour,class
            n1,1,red,small
            n2,2,red,small
            n3,,blue,small
            n4,10,blue,large
            n5,12,,large
            n6,14,blue,large
            """).withLabel("class");

    /** The model of k-NN holds the rows exactly as the last step got them. */
    private static final PipelineTrainer KNN = PipelineTrainer.of(Knn.defaults().withK(1));

    @Test
    void fillsGapsCodesTextAndSetsNamesAside() {
        Pipeline pipeline = KNN.withScaling(Scaling.NONE).fit(TRAIN);
        LabeledData seen = pipeline.model(KnnModel.class).rows();
        assertThat(seen.space().names()).containsExactly("size", "colour=blue", "colour=red");
        assertThat(seen.features().column(0)).containsExactly(1, 2, 10, 10, 12, 14);
        assertThat(seen.features().column(1)).containsExactly(0, 0, 1, 1, 1, 1);
        assertThat(String.join("\n", pipeline.report().notices()))
                .contains("'name' is set aside", "missing values in 'size', 'colour'", "one-hot");
    }

    @Test
    void standardisesAndKnowsTheWayBack() {
        Pipeline pipeline = KNN.fit(Samples.csv("a,class\n1,x\n3,y\n1,x\n3,y\n").withLabel("class"));
        assertThat(pipeline.model(KnnModel.class).rows().features().column(0)).containsExactly(-1, 1, -1, 1);
        assertThat(pipeline.modelSpace().toOriginal(0, 2)).isEqualTo(4);
    }

    @Test
    void aConstantColumnBecomesZerosAndNewValuesAreStillCentred() {
        Matrix rows = Matrix.of(
                new double[] {0.1, 0.3, 1e20},
                new double[] {0.1, 0.1 + 0.2, Math.nextUp(1e20)},
                new double[] {0.1, 0.3, 1e20});
        Scaler scaler = Scaler.fit(Scaling.STANDARD, Partitions.whole(rows.view()), UnlabeledData.of(rows));
        assertThat(Samples.flat(scaler.transform(rows, Run.defaults()))).containsExactly(new double[9], within(1e-15));
        assertThat(scaler.transform(new double[] {2.1, 1.3, 1e20}))
                .containsExactly(new double[] {2, 1, 0}, within(1e-15));
    }

    @Test
    void dropsOrRefusesGapsOnRequest() {
        assertThat(KNN.withMissing(Missing.DROP)
                        .fit(TRAIN)
                        .model(KnnModel.class)
                        .rows()
                        .size())
                .isEqualTo(4);
        assertThatThrownBy(() -> KNN.withMissing(Missing.REFUSE).fit(TRAIN.withRole("colour", Role.IGNORED)))
                .hasMessageStartingWith("test.csv, line 4, column 'size' has no value");
    }

    @Test
    void dropsRowsWithoutALabelAndNoticesLookalikes() {
        Table screened = KNN.screen(
                        Samples.csv("a,class\n1,Yes\n2,\n3,yes\n4,no\n").withLabel("class"))
                .table();
        assertThat(screened.labels()).containsExactly("Yes", "yes", "no");
        assertThat(String.join("\n", screened.notices()))
                .contains("dropped 1 row with no label, the first on line 3", "'Yes' and 'yes'");
    }

    @Test
    void findsColumnsInAnyOrderAndCaseAndCopiesTheId() {
        Pipeline pipeline = Samples.loaded(Samples.saved(KNN.fit(TRAIN.withRole("name", Role.ID))), Pipeline.class);
        Table predictions = pipeline.predict(Samples.csv("extra,COLOUR,Size,name\n0,blue,13,007\n0,red,0,008\n"));
        assertThat(predictions.names()).containsExactly("name", "prediction", "score_large", "score_small");
        assertThat(predictions.column("name").texts()).containsExactly("007", "008");
        assertThat(predictions.column("prediction").texts()).containsExactly("large", "small");
    }

    @Test
    void matchesByOrderWithoutAHeader() {
        Pipeline pipeline = KNN.fit(Samples.csv("1,0.5,7\n2,9,1\n1,0.4,6\n").withLabel("1"));
        assertThat(pipeline.predict(Samples.csv("9,1\n0.5,7\n"))
                        .column("prediction")
                        .texts())
                .containsExactly("2", "1");
        assertThat(pipeline.predict(Samples.csv("1,9,1\n2,0.5,7\n"))
                        .column("prediction")
                        .texts())
                .containsExactly("2", "1");
        assertThatThrownBy(() -> pipeline.predict(Samples.csv("1,9,1,4\n2,0.5,7,4\n")))
                .hasMessageContaining("2 features in order");
    }

    @Test
    void aValueFirstSeenAtPredictionIsNoneOfTheKnownOnes() {
        OneHot coding = OneHot.fit(Table.of(Column.ofText("colour", List.of("red", "blue"))));
        Table coded = coding.transform(Table.of(Column.ofText("colour", List.of("green", "red"))));
        assertThat(coded.unlabeled().features().toArray()).isDeepEqualTo(new double[][] {{0, 0}, {0, 1}});
        assertThat(coded.notices()).singleElement().asString().contains("'green'");
    }

    @Test
    void predictsFromNamedValues() {
        Map<String, Object> row = new HashMap<>(Map.of("size", 13));
        row.put("colour", null);
        Prediction prediction = KNN.fit(TRAIN).predict(row);
        assertThat(prediction.label()).isEqualTo("large");
        assertThat(prediction.number("score_large")).isEqualTo(1);
        assertThat(prediction.notices()).singleElement().asString().contains("'colour'");
    }

    @Test
    void takesNumbersAsTextButKeepsCodesAsTheyAreSpelt() {
        Pipeline sizes = KNN.fit(TRAIN);
        assertThat(sizes.predict(Map.of("Size", " 1.3e1", "colour", "")).label())
                .isEqualTo("large");
        assertThatThrownBy(() -> sizes.predict(Map.of("size", "1,300", "colour", "red")))
                .hasMessageContaining("'1,300'");

        Table agents = Table.of(
                Column.ofText("code", List.of("007", "007", "7", "7")),
                Column.ofText("class", List.of("padded", "padded", "plain", "plain")));
        Pipeline codes = KNN.fit(agents.withLabel("class"));
        assertThat(codes.predict(Map.of("code", "007")).label()).isEqualTo("padded");
    }

    @Test
    void refusesAMissingColumnOrAWordAtPrediction() {
        Pipeline pipeline = KNN.fit(TRAIN);
        assertThatThrownBy(() -> pipeline.predict(Samples.csv("sise,colour\n1,red\n")))
                .hasMessageContainingAll("no column 'size'", "'sise'");
        assertThatThrownBy(() -> pipeline.predict(Map.of("size", "big", "colour", "red")))
                .hasMessageContainingAll("column 'size': 'big'", "the model has numbers there");
    }

    @Test
    void putsATransformerInFront() {
        Pipeline pipeline = KNN.withFeatures(Input.UNLABELED, Pca.defaults().withComponents(2))
                .fit(Samples.table(Samples.blobs(90, 5, 3, 30, 1)));
        LabeledData test = Samples.blobs(30, 5, 3, 30, 2);
        assertThat(pipeline.modelSpace().names()).containsExactly("pc1", "pc2");
        assertThat(Samples.loaded(Samples.saved(pipeline), Pipeline.class)
                        .predict(Samples.table(test))
                        .column("prediction")
                        .texts())
                .isEqualTo(test.labels());
    }
}
