package dev.ansatz.spark.internal.submit;

import dev.ansatz.core.ModelFileException;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.revenue.LogReader;
import dev.ansatz.revenue.RevenueModel;
import dev.ansatz.revenue.internal.Costs;
import dev.ansatz.spark.SparkForecast;
import dev.ansatz.spark.SparkProfiles;
import dev.ansatz.spark.internal.Frames;
import dev.ansatz.spark.internal.ModelStore;
import java.io.Console;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.jspecify.annotations.Nullable;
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
            description = "Files, folders or patterns of Parquet or CSV. The columns default to those of training.")
    List<String> logs = new ArrayList<>();

    @CommandLine.Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FOLDER",
            order = 0,
            description = "A new folder: of Parquet if its name ends in .parquet, and else of CSV.")
    String output = "";

    @CommandLine.Option(
            names = "--by",
            paramLabel = "user|campaign|week",
            order = 1,
            description = "What gets a row (default: user).")
    String by = "user";

    @CommandLine.Option(
            names = "--costs",
            paramLabel = "FILE",
            order = 2,
            description = "A table on the driver with the columns campaign, and cost or cost_per_user.")
    @Nullable
    Path costFile;

    private enum Unit {
        USER,
        CAMPAIGN,
        WEEK
    }

    @Override
    void execute(Console console) {
        Unit unit = UsageException.blaming("--by", () -> EnumNames.parse(Unit.class, by));
        if (costFile != null && unit != Unit.CAMPAIGN) {
            throw new UsageException("--costs is only for --by campaign");
        }
        Costs costs = costFile == null ? null : Costs.read(costFile, columns.format.forSideFile());
        DataFiles.requireNew(output);
        if (!(ModelStore.read(model, spark()) instanceof RevenueModel fitted)) {
            throw new ModelFileException(model + " holds no model of lifetime value; make one with: revenue fit");
        }
        try (SparkProfiles profiles = read(logs, LogReader.like(fitted), console)) {
            SparkForecast forecast = profiles.predict(fitted);
            forecast.notices().forEach(console::notice);
            DataFiles.write(
                    switch (unit) {
                        case USER -> forecast.byUser();
                        case WEEK -> frameOf(forecast.byWeek());
                        case CAMPAIGN ->
                            frameOf(
                                    costs == null
                                            ? forecast.byCampaign()
                                            : forecast.byCampaign(costs, console::notice));
                    },
                    output);
        }
    }

    private static Dataset<Row> frameOf(Table table) {
        return spark().createDataFrame(Frames.rowsOf(table), Frames.schemaOf(table.columns(), ""))
                .coalesce(1);
    }
}
