package dev.ansatz.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Tables;
import dev.ansatz.core.model.Models;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.revenue.LogReader;
import dev.ansatz.revenue.RevenueModel;
import dev.ansatz.revenue.SimulatedGame;
import dev.ansatz.spark.internal.Frames;
import dev.ansatz.spark.internal.submit.Submit;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.ml.linalg.SQLDataTypes;
import org.apache.spark.ml.linalg.Vectors;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SubmitTest {
    @TempDir
    Path folder;

    private final ByteArrayOutputStream errors = new ByteArrayOutputStream();

    @Test
    void refusesVectorsInParquetByName() {
        StructType schema =
                new StructType().add("features", SQLDataTypes.VectorType()).add("label", "string");
        Row sparse = RowFactory.create(Vectors.sparse(3, new int[] {2}, new double[] {7}), "a");
        Cluster.frame(List.of(sparse), schema, 1)
                .write()
                .parquet(folder.resolve("v.parquet").toString());
        assertThat(run("fit glvq @v.parquet -o @m.json")).isEqualTo(1);
        assertThat(errors.toString(UTF_8)).contains("'features'", "vector_to_array");
    }

    @Test
    void fitsAndPredictsFromCsv() throws IOException {
        Files.writeString(
                folder.resolve("a.csv"), "name;x;y;kind\n=a;0,5;NA;low\nb;1;2;low\nc;9,5;8;high\n007;9;9;high\n");

        assertThat(run("fit glvq @a.csv --id name --delimiter ; --decimal comma --max-iterations 1 -o @m.json"))
                .isZero();
        assertThat(run("predict @m.json @a.csv --id name --delimiter ; --decimal comma -o @out"))
                .isZero();

        assertThat(Models.load(folder.resolve("m.json"), Pipeline.class).featureNames())
                .containsExactly("x", "y");
        assertThat(Cluster.SPARK
                        .read()
                        .option("header", true)
                        .csv(folder + "/out")
                        .select("name", "prediction")
                        .collectAsList())
                .map(row -> row.mkString(" "))
                .containsExactly("'=a low", "b low", "c high", "007 high");
        assertThat(run("predict @m.json @a.csv -o @out")).isEqualTo(1);
        assertThat(errors.toString(UTF_8)).contains("exists already");
    }

    @Test
    void aModelKnowsThePlacesOfItsColumnsAndPredictionSaysWhatItAssumed() throws IOException {
        Path file = Files.writeString(folder.resolve("b.csv"), "1,7,0.5,01\n1,8,1,01\n2,7,9.5,02\n2,8,9,02\n");
        Files.writeString(folder.resolve("c.csv"), "1,7,,03\n");

        assertThat(run("fit glvq @b.csv --header no --label 1 --ignore 2 --text 4 --max-iterations 1 -o @m.json"))
                .isZero();
        assertThat(run("predict @m.json @c.csv --header no -o @out")).isZero();

        Pipeline model = Models.load(folder.resolve("m.json"), Pipeline.class);
        assertThat(model.modelSpace().names()).containsExactly("x3", "x4=01", "x4=02");
        assertThat(model.predict(model.configure(Tables.reader().withHeader(false))
                                .read(file))
                        .column("prediction")
                        .texts())
                .containsExactly("1", "1", "2", "2");
        assertThat(errors.toString(UTF_8)).contains("missing values in", "values that training did not");
    }

    @Test
    void goesFromAParquetLogToCampaigns() throws IOException {
        Path log = folder.resolve("log.csv");
        try (OutputStream out = Files.newOutputStream(log)) {
            SimulatedGame.defaults()
                    .withUsers(300)
                    .withDays(10, 40)
                    .withWatchedDays(2)
                    .write(out, Run.defaults());
        }
        Cluster.SPARK.read().option("header", true).csv(log.toString()).write().parquet(folder + "/events");

        assertThat(run("revenue fit @events --observe 2d --horizon 20d --ages 2d --model baseline -o @r.json"))
                .isZero();
        assertThat(run("revenue predict @r.json @log.csv --by campaign -o @totals.parquet"))
                .isZero();

        RevenueModel model = Models.load(folder.resolve("r.json"), RevenueModel.class);
        assertThat(Cluster.SPARK.read().parquet(folder + "/totals.parquet").collectAsList())
                .isEqualTo(Frames.rowsOf(
                        model.predict(LogReader.like(model).read(log)).byCampaign()));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1|no such file|fit glvq @absent.csv -o @m.json",
                "1|folder that exists|fit glvq @word.csv -o @absent/m.json",
                "1|word2.csv, line 3, column 'x'|fit glvq @word?.csv @swapped.csv -o @m.json",
                "1|sorted as text|fit hmm @steps.csv --sequence kind --order time -o @m.json",
                "2|--prototypes|fit glvq @word.csv --prototypes 0 -o @m.json",
                "2|is not a command|evaluate"
            },
            quoteCharacter = '"')
    void explainsAFailure(int status, String message, String command) throws IOException {
        Files.writeString(folder.resolve("word.csv"), "x,kind\n1,a\n2,b\noops,a\n");
        Files.writeString(folder.resolve("word2.csv"), "x,kind\n2,b\noops,a\n3,a\n");
        Files.writeString(folder.resolve("swapped.csv"), "kind,x\na,1\n");
        Files.writeString(folder.resolve("steps.csv"), "x,kind,time\n1,a,9:05\n2,a,10:05\n");

        assertThat(run(command)).isEqualTo(status);
        assertThat(errors.toString(UTF_8)).contains(message);
        assertThat(folder.resolve("m.json")).doesNotExist();
    }

    private int run(String command) {
        SparkSession.setActiveSession(Cluster.SPARK);
        return Submit.run(
                new PrintStream(OutputStream.nullOutputStream(), true, UTF_8),
                new PrintStream(errors, true, UTF_8),
                Stream.of(command.split(" "))
                        .map(word -> word.replace("@", folder + "/"))
                        .toArray(String[]::new));
    }
}
