package dev.ansatz.revenue.money;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.revenue.Costs;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The costs of one file, for a store that receives newer files as time goes on.
 *
 * @param platform the ad platform whose report it is, or "" for a file of one's own
 * @param entries its costs
 */
public record CostSheet(String platform, List<Costs.Entry> entries) {
    private record Days(int first, int last) {}

    /** Reads a file as {@link Costs#read} does. */
    public static CostSheet read(Path file) {
        CostFile read = CostFile.read(file, ReadOptions.NONE);
        Overlaps.requireNone(List.of(read));
        return new CostSheet(
                read.platform() == CostColumns.Platform.UNKNOWN ? "" : EnumNames.of(read.platform()), read.entries());
    }

    /**
     * Returns the costs of some sheets, of which a later one replaces a campaign's earlier costs between its own first
     * and last day for that campaign. Reports of different platforms add up.
     *
     * @throws DataException if only a part of an earlier cost's period would be replaced
     */
    public static Costs latest(List<CostSheet> sheets) {
        List<Map.Entry<String, Costs.Entry>> kept = new ArrayList<>();
        for (CostSheet sheet : sheets) {
            Map<String, Days> covered = new HashMap<>();
            sheet.entries.forEach(cost -> covered.merge(
                    Names.fold(cost.campaign()),
                    daysOf(cost),
                    (one, other) -> new Days(Math.min(one.first, other.first), Math.max(one.last, other.last))));
            kept.removeIf(old -> (old.getKey().isEmpty()
                            || sheet.platform.isEmpty()
                            || old.getKey().equals(sheet.platform))
                    && isReplaced(
                            old.getValue(),
                            covered.get(Names.fold(old.getValue().campaign()))));
            sheet.entries.forEach(cost -> kept.add(Map.entry(sheet.platform, cost)));
        }
        return new Costs(kept.stream().map(Map.Entry::getValue).toList());
    }

    private static boolean isReplaced(Costs.Entry old, @Nullable Days newer) {
        Days days = daysOf(old);
        if (newer == null || days.last < newer.first || days.first > newer.last) {
            return false;
        }
        if (days.first < newer.first || days.last > newer.last) {
            throw new DataException("an earlier file has one cost of " + Messages.quote(old.campaign()) + " for "
                    + (old.firstDay() == null
                            ? "all days"
                            : LocalDate.ofEpochDay(days.first) + " to " + LocalDate.ofEpochDay(days.last))
                    + ", and a later file covers only some of them; remove the earlier file, or cover all its days");
        }
        return true;
    }

    private static Days daysOf(Costs.Entry cost) {
        Integer first = cost.firstDay();
        return first == null
                ? new Days(Integer.MIN_VALUE, Integer.MAX_VALUE)
                : new Days(first, Objects.requireNonNullElse(cost.lastDay(), first));
    }
}
