package dev.ansatz.revenue.money;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.revenue.Costs;
import dev.ansatz.revenue.money.CostColumns.Platform;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;

/**
 * Keeps a cost from counting twice. A campaign's totals for one day add up within a file, and between the reports of
 * different platforms. Any other two of its costs must not share a day.
 */
final class Overlaps {
    private static final int UNDATED = Integer.MIN_VALUE;

    private Overlaps() {}

    /** The days that an entry of the file with this index covers. */
    private record Span(int file, Costs.Entry entry, int first, int last) {}

    static void requireNone(List<CostFile> files) {
        Map<String, List<Span>> byCampaign = new LinkedHashMap<>();
        for (int file = 0; file < files.size(); file++) {
            Map<String, List<Costs.Entry>> own = new LinkedHashMap<>();
            for (Costs.Entry entry : files.get(file).entries()) {
                own.computeIfAbsent(Names.fold(entry.campaign()), name -> new ArrayList<>())
                        .add(entry);
            }
            for (var campaign : own.entrySet()) {
                byCampaign
                        .computeIfAbsent(campaign.getKey(), name -> new ArrayList<>())
                        .addAll(spans(file, campaign.getValue()));
            }
        }
        byCampaign.values().forEach(spans -> sweep(spans, files));
    }

    /** An entry without a last day runs until the next in its file, and one without a date covers all days. */
    private static List<Span> spans(int file, List<Costs.Entry> entries) {
        TreeSet<Integer> starts = new TreeSet<>();
        entries.forEach(entry -> starts.add(Objects.requireNonNullElse(entry.firstDay(), UNDATED)));
        List<Span> spans = new ArrayList<>();
        for (Costs.Entry entry : entries) {
            int first = Objects.requireNonNullElse(entry.firstDay(), UNDATED);
            Integer next = starts.higher(first);
            int implied = first == UNDATED ? Integer.MAX_VALUE : next == null ? first : next - 1;
            // Reports list idle campaigns too, and a total of 0 cannot count twice.
            if (entry.perUser() || entry.amount() != 0) {
                spans.add(new Span(file, entry, first, Objects.requireNonNullElse(entry.lastDay(), implied)));
            }
        }
        return spans;
    }

    private static void sweep(List<Span> spans, List<CostFile> files) {
        spans.sort(Comparator.comparingInt(Span::first));
        Map<Integer, Span> furthestByFile = new HashMap<>();
        for (Span span : spans) {
            for (Span earlier : furthestByFile.values()) {
                if (earlier.last() >= span.first()) {
                    requireAdditive(earlier, span, files);
                }
            }
            furthestByFile.merge(span.file(), span, (one, other) -> one.last() >= other.last() ? one : other);
        }
    }

    private static void requireAdditive(Span earlier, Span later, List<CostFile> files) {
        CostFile one = files.get(earlier.file());
        CostFile other = files.get(later.file());
        String campaign = Messages.quote(later.entry().campaign())
                + (later.first() == UNDATED ? "" : " on " + LocalDate.ofEpochDay(later.first()));
        if (earlier.file() == later.file()) {
            if (later.entry().perUser()) {
                throw new DataException(one.source() + " has more than one cost per user for " + campaign
                        + "; give one row for each campaign, or for each of its dates");
            }
        } else if (one.source().equals(other.source())) {
            throw new DataException(one.source() + " is given twice, so its costs would count twice; name it once");
        } else if (one.platform() == other.platform()
                || one.platform() == Platform.UNKNOWN
                || other.platform() == Platform.UNKNOWN) {
            throw new DataException(one.source() + " and " + other.source() + " both have a cost of " + campaign
                    + ", which could count twice; give files for separate periods, or put costs that do add up"
                    + " into one file");
        }
    }
}
