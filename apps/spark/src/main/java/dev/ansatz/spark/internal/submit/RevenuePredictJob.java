package dev.ansatz.spark.internal.submit;

import dev.ansatz.cli.flags.ForecastFlags;
import dev.ansatz.cli.flags.LogFlags;
import dev.ansatz.core.ModelFileException;
import dev.ansatz.core.data.Table;
import dev.ansatz.revenue.Costs;
import dev.ansatz.revenue.LogReader;
import dev.ansatz.revenue.RevenueModel;
import dev.ansatz.revenue.campaign.GroupTotal;
import dev.ansatz.spark.SparkForecast;
import dev.ansatz.spark.SparkProfiles;
import dev.ansatz.spark.internal.Frames;
import dev.ansatz.spark.internal.ModelStore;
import java.io.Console;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import picocli.CommandLine;

/** {@code revenue predict}. */
@CommandLine.Command(description = "Write predicted lifetime values with their 90 %% intervals.")
final class RevenuePredictJob extends LogJob {
    @CommandLine.Parameters(index = "0", paramLabel = "MODEL", description = "A model from either 'revenue fit'.")
    String model = "";

    @CommandLine.Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "LOG",
            description = "Files, folders or patterns. The columns default to those of training.")
    List<String> logs = new ArrayList<>();

    @CommandLine.Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FOLDER",
            order = 0,
            description = "A new folder: of Parquet if its name ends in .parquet, and else of CSV.")
    String output = "";

    @CommandLine.Mixin
    ForecastFlags tableFlags = new ForecastFlags();

    RevenuePredictJob() {
        super(LogFlags.forPrediction());
    }

    @Override
    void execute(Console console) {
        Optional<GroupTotal.By> grouping = tableFlags.grouping();
        Costs costs = tableFlags.costs(logFlags.format);
        DataFiles.requireNew(output);
        if (!(ModelStore.read(model, spark()) instanceof RevenueModel fitted)) {
            throw new ModelFileException(model + " holds no model of lifetime value; make one with: revenue fit");
        }
        try (SparkProfiles profiles = read(logs, logFlags.applyTo(LogReader.like(fitted)), console)) {
            SparkForecast forecast = profiles.predict(fitted);
            forecast.notices().forEach(console::notice);
            DataFiles.write(
                    grouping.map(by -> frameOf(forecast.totals(by, costs, tableFlags.since(), console::notice)))
                            .orElseGet(forecast::byUser),
                    output);
        }
    }

    private static Dataset<Row> frameOf(Table table) {
        return spark().createDataFrame(Frames.rowsOf(table), Frames.schemaOf(table.columns(), ""))
                .coalesce(1);
    }
}
