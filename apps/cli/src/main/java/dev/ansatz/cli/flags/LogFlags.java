package dev.ansatz.cli.flags;

import dev.ansatz.core.spi.Option;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.revenue.LogReader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The flags of a {@link LogReader}: which column of an event log is what, how times are meant, and the windows. */
public final class LogFlags {
    /** The flags for how the files are written. */
    @CommandLine.Mixin
    public FormatFlags format = new FormatFlags();

    @CommandLine.Option(
            names = "--rates",
            paramLabel = "FILE",
            order = 11,
            description = "A local table of exchange rates: currency, rate, and perhaps date.")
    @Nullable
    Path rates;

    private final OptionFlags<LogReader> flags;

    private LogFlags(String... omitted) {
        List<Option<LogReader>> options = Stream.concat(
                        Stream.of(LogReader.Field.values()).map(LogFlags::column),
                        LogReader.defaults().options().stream())
                .filter(option -> !List.of(omitted).contains(option.name()))
                .toList();
        this.flags = new OptionFlags<>(LogReader.defaults(), options);
    }

    /** Returns all flags, for a command that learns from the log. */
    public static LogFlags forLearning() {
        return new LogFlags();
    }

    /** Returns the flags of a command that lists every user. */
    public static LogFlags forProfiles() {
        return new LogFlags("burn-in");
    }

    /** Returns the flags of a command that takes the windows from a model. */
    public static LogFlags forPrediction() {
        return new LogFlags("burn-in", "observe", "horizon", "start", "property", "attribute");
    }

    @CommandLine.Spec
    void addTo(CommandLine.Model.CommandSpec spec) {
        flags.addTo(spec);
    }

    /** Returns a reader with the given flags applied. */
    public LogReader applyTo(LogReader plain) {
        Map<String, String> given = new HashMap<>();
        flags.given().forEach(flag -> given.put(flag.getKey(), flag.getValue()));
        if (Stream.of("amount", "price")
                .noneMatch(name -> given.getOrDefault(name, "").isEmpty())) {
            throw new UsageException("give either --amount or --price, not both");
        }
        LogReader reader = format.applyTo(plain);
        reader = flags.applyTo(rates == null ? reader : reader.withRates(rates));
        LogReader all = reader;
        return UsageException.blaming(
                "--observe and --horizon", () -> all.withWindows(all.observedDays(), all.horizonDays()));
    }

    private static Option<LogReader> column(LogReader.Field field) {
        String help = switch (field) {
            case USER -> "The user's id.";
            case TIME -> "The time of the event.";
            case AMOUNT -> "The money paid; a refund is negative.";
            case PRICE -> "With --quantity, in place of --amount: the price of one item.";
            case QUANTITY -> "The number of items.";
            case EVENT -> "The type of the event.";
            case CAMPAIGN -> "Where the user came from.";
            case SIGN_UP -> "The time of the user's install or sign-up.";
            case REFUND -> "How much of the amount went back.";
            case STATUS -> "What became of the payment, such as paid or failed.";
            case CURRENCY_COLUMN -> "The currency of the amount.";
        };
        return Option.text(
                EnumNames.of(field),
                "COLUMN",
                help,
                reader -> "found by its name",
                (reader, name) -> reader.withColumn(field, name));
    }
}
