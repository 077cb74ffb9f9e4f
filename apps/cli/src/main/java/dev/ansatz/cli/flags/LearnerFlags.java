package dev.ansatz.cli.flags;

import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.revenue.LifetimeValue;
import dev.ansatz.revenue.RevenueModel;
import picocli.CommandLine;

/** The flags of a {@link LifetimeValue} trainer, and the form of the summary. */
public final class LearnerFlags {
    /** Whether the summary is printed as JSON. */
    @CommandLine.Option(names = "--json", order = 35, description = "Print one JSON object.")
    public boolean json;

    private final OptionFlags<LifetimeValue> flags;

    /** Creates the flags. Only a command that makes a model for each age has {@code --ages}. */
    public LearnerFlags(boolean withAges) {
        LifetimeValue defaults = LifetimeValue.defaults();
        this.flags = new OptionFlags<>(
                defaults,
                defaults.options().stream()
                        .filter(option -> withAges || !option.name().equals("ages"))
                        .toList());
    }

    @CommandLine.Spec
    void addTo(CommandLine.Model.CommandSpec spec) {
        flags.addTo(spec);
    }

    /** Returns the trainer with the given flags applied. */
    public LifetimeValue trainer() {
        return flags.trainer();
    }

    /** Returns the name of the chosen predictor. */
    public String model() {
        return EnumNames.of(trainer().recipe());
    }

    /** Returns the JSON summary of a fit. */
    public Fields summary(RevenueModel fitted, double seconds) {
        return Fields.empty()
                .with("model", model())
                .with("users", fitted.trainingUsers())
                .with("ages", fitted.ages())
                .with("seconds", seconds);
    }
}
