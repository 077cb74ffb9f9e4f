package dev.ansatz.cli.spiking;

import dev.ansatz.cli.flags.FormatFlags;
import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.model.Models;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.spiking.Network;
import dev.ansatz.spiking.Spikes;
import dev.ansatz.spiking.examples.ExampleNetwork;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The flags that say which network runs, with which input spikes and for how long. */
final class NetworkFlags {
    @CommandLine.Mixin
    BuildFlags own = new BuildFlags();

    @CommandLine.Option(names = "--network", paramLabel = "MODEL", order = 1, description = "Or a saved network.")
    @Nullable
    Path network;

    @CommandLine.Option(
            names = "--example",
            paramLabel = "NAME",
            order = 2,
            description = "Or a built-in one: coincidence, band-pass, fully-connected, brunel, brunel-small, quiet"
                    + " or cuba.")
    @Nullable
    String example;

    @CommandLine.Option(
            names = "--inputs",
            paramLabel = "FILE",
            order = 4,
            description = "Forced spikes, as time,neuron, in any order.")
    @Nullable
    String inputs;

    @CommandLine.Option(
            names = "--duration",
            paramLabel = "MS",
            order = 5,
            description = "The run covers the times from 0 to just before this.")
    @Nullable
    Double duration;

    @CommandLine.Option(
            names = "--columns",
            paramLabel = "USUAL=YOURS",
            split = ",",
            hideParamSyntax = true,
            order = 23,
            description = "Other names of the files' columns, such as pre=i,post=j,weight=w,time=t.")
    Map<String, String> columns = new LinkedHashMap<>();

    @CommandLine.Mixin
    FormatFlags format = new FormatFlags();

    /** Builds or loads the network, and reads its input spikes. The seed draws what is random in the network. */
    ExampleNetwork read(long seed, Terminal terminal) {
        String name = example;
        Double given = duration;
        if (given == null && name == null) {
            throw new UsageException("give the length of the run with --duration MS");
        }
        double length = given == null ? 0 : UsageException.blaming("--duration", () -> Require.positive("it", given));
        SpikingTables tables = new SpikingTables(format, columns, terminal);
        Spikes forced = inputs == null ? Spikes.at(0) : tables.inputs(inputs);
        if (name != null) {
            ExampleNetwork builtIn = ExampleNetwork.named(
                    UsageException.blaming("--example", () -> EnumNames.parse(ExampleNetwork.Name.class, name)), seed);
            return new ExampleNetwork(
                    builtIn.network(),
                    inputs == null ? builtIn.inputs() : forced,
                    given == null ? builtIn.duration() : length);
        }
        return new ExampleNetwork(
                network != null ? Models.load(network, Network.class) : own.build(tables, seed), forced, length);
    }
}
