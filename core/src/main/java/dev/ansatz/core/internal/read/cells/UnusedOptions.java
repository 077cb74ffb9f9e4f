package dev.ansatz.core.internal.read.cells;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.options.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Names the options that mean nothing to a file. They are an error only if they cannot be meant for another file. */
public final class UnusedOptions {
    private UnusedOptions() {}

    /** Returns a notice for each of {@code skip}, {@code sheet} and {@code variables} that is given but not used. */
    public static List<String> notices(String file, ReadOptions options, Set<Setting<?>> used) {
        List<String> notices = new ArrayList<>();
        if (options.get(ReadOptions.SKIP) > 0 && !used.contains(ReadOptions.SKIP)) {
            notices.add(file + " has no lines to pass over in its format, so option `skip` has no effect on it");
        }
        if (options.find(ReadOptions.SHEET).isPresent() && !used.contains(ReadOptions.SHEET)) {
            notices.add(file + " is no Excel file, so option `sheet` has no effect on it");
        }
        if (!options.get(ReadOptions.VARIABLES).isEmpty() && !used.contains(ReadOptions.VARIABLES)) {
            notices.add(file + " is no MATLAB or .npz file, so option `variables` has no effect on it");
        }
        if (!notices.isEmpty() && options.get(ReadOptions.UNUSED_OPTIONS_REFUSED)) {
            throw new DataException(notices.get(0) + "; leave that option out");
        }
        return notices;
    }
}
