package dev.ansatz.spark.internal.submit;

import dev.ansatz.core.DataException;
import dev.ansatz.core.ModelFileException;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.spark.internal.Failures;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.apache.spark.sql.SparkSession;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** The main class of the jar for {@code spark-submit}. */
public final class Submit {
    private static final int FAILED = 1;
    private static final int WRONG_CALL = 2;

    static final Map<String, Supplier<Job>> JOBS = new TreeMap<>(Map.of(
            "fit", FitJob::new,
            "predict", PredictJob::new,
            "revenue profiles", ProfilesJob::new,
            "revenue fit", RevenueFitJob::new,
            "revenue predict", RevenuePredictJob::new));

    private Submit() {}

    /** Runs a command. A failure ends the process with the command line's status. */
    public static void main(String[] arguments) {
        int status = run(System.out, System.err, arguments);
        SparkSession.getDefaultSession().foreach(spark -> {
            spark.stop();
            return spark;
        });
        if (status != 0) {
            System.exit(status);
        }
    }

    /** Runs a command in the present session, or a new one, and returns its status. */
    public static int run(PrintStream out, PrintStream err, String... arguments) {
        try {
            return Failures.unwrapped(() -> dispatch(out, err, List.of(arguments)));
        } catch (UsageException | ParameterException wrong) {
            err.println("ansatz: " + Messages.printable(String.valueOf(wrong.getMessage())));
            return WRONG_CALL;
        } catch (DataException | ModelFileException | UncheckedIOException refused) {
            err.println("ansatz: " + Messages.printable(String.valueOf(refused.getMessage())));
            return FAILED;
        }
    }

    private static int dispatch(PrintStream out, PrintStream err, List<String> arguments) {
        int words = Math.min(arguments.size(), arguments.indexOf("revenue") == 0 ? 2 : 1);
        String name = String.join(" ", arguments.subList(0, words));
        Supplier<Job> known = JOBS.get(name);
        if (known == null) {
            String commands = "the commands are " + String.join(", ", JOBS.keySet()) + ", each with its own --help";
            if (!arguments.contains("--help")) {
                throw new UsageException(commands);
            }
            out.println(commands);
            return 0;
        }
        Job job = known.get();
        List<String> rest = arguments.subList(words, arguments.size());
        CommandLine parser = new CommandLine(job).setCommandName("ansatz-spark.jar " + name);
        job.addFlags(parser.getCommandSpec(), rest);
        parser.setExpandAtFiles(false).setOverwrittenOptionsAllowed(true).setUsageHelpWidth(100);
        parser.getCommandSpec()
                .interpolateVariables(false)
                .usageMessage()
                .sortOptions(false)
                .abbreviateSynopsis(true);
        if (parser.parseArgs(rest.toArray(String[]::new)).isUsageHelpRequested()) {
            out.print(parser.getUsageMessage(CommandLine.Help.Ansi.OFF));
        } else {
            job.execute(new Job.Console(out, err));
        }
        return 0;
    }
}
