package dev.ansatz.cli.streams;

import dev.ansatz.cli.shell.Dispatcher;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;

/** {@code ansatz faults}: lists the commands that detect faults in a stream. */
@CommandLine.Command(description = "Learn what is normal for a stream, and raise alarms as it comes in.")
public final class FaultsCommand extends Dispatcher.Parent {
    @Override
    public List<Map.Entry<String, Class<?>>> commands() {
        return List.of(Map.entry("fit", FaultsFitCommand.class), Map.entry("watch", FaultsWatchCommand.class));
    }
}
