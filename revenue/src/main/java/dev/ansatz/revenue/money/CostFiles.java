package dev.ansatz.revenue.money;

import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.revenue.Costs;
import java.nio.file.Path;
import java.util.List;

/** Reads the files of {@link Costs}. */
public final class CostFiles {
    private CostFiles() {}

    /** Like {@link Costs#read}, for files in a given format. */
    public static Costs read(List<Path> files, ReadOptions format) {
        List<CostFile> read =
                files.stream().map(file -> CostFile.read(file, format)).toList();
        Overlaps.requireNone(read);
        return new Costs(read.stream().flatMap(file -> file.entries().stream()).toList());
    }
}
