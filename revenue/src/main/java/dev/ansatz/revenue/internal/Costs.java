package dev.ansatz.revenue.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.read.Records;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * What each campaign has cost.
 *
 * @param amounts the cost by campaign
 * @param perUser whether that is for one user, and not for all
 */
public record Costs(Map<String, Double> amounts, boolean perUser) {
    /** No costs at all. */
    public static final Costs NONE = new Costs(Map.of(), false);

    private static final List<String> TOTALS = List.of("cost", "costs", "spend", "total cost");
    private static final List<String> RATES = List.of("cost per user", "cpi", "cpa", "cac");

    /** Reads the columns {@code campaign} and either {@code cost}, whose rows add up, or {@code cost_per_user}. */
    public static Costs read(Path file, ReadOptions format) {
        List<Costs> costs = new ArrayList<>();
        Records.read(file, format.with(ReadOptions.HEADER, true), records -> costs.add(read(records)));
        return costs.get(0);
    }

    /** Returns the cost of each campaign with this many users, or NaN. Names match up to case and spacing. */
    double[] of(List<String> campaigns, double[] users, Consumer<String> notices) {
        double[] costs =
                DoubleStream.generate(() -> Double.NaN).limit(users.length).toArray();
        ToIntFunction<String> find = Names.matcher(campaigns);
        List<String> unknown = new ArrayList<>();
        amounts.forEach((name, amount) -> {
            int at = find.applyAsInt(name);
            if (at < 0) {
                unknown.add(name);
            } else {
                costs[at] = perUser ? amount * users[at] : amount + (Double.isNaN(costs[at]) ? 0 : costs[at]);
            }
        });
        if (!unknown.isEmpty()) {
            notices.accept("there are costs but no users for " + Messages.list(unknown));
        }
        return costs;
    }

    private static Costs read(Records records) {
        List<String> names = records.heading().names().stream()
                .map(name -> Names.fold(name.replace('_', ' ')))
                .toList();
        int campaign = names.indexOf("campaign");
        int[] found = IntStream.range(0, names.size())
                .filter(column -> TOTALS.contains(names.get(column)) || RATES.contains(names.get(column)))
                .toArray();
        if (campaign < 0 || found.length != 1) {
            throw new DataException(records.heading().source()
                    + " should have the column campaign, and either cost or cost_per_user; it has "
                    + Messages.list(records.heading().names()));
        }
        boolean perUser = RATES.contains(names.get(found[0]));
        records.settleDecimals(found);
        Map<String, Double> amounts = new LinkedHashMap<>();
        while (records.next()) {
            if (perUser && amounts.containsKey(records.text(campaign))) {
                throw records.error(campaign, "this campaign already has a cost per user; give one row for each");
            }
            if (!records.isMissing(found[0])) {
                amounts.merge(records.text(campaign), records.amount(found[0]), Double::sum);
            }
        }
        return new Costs(amounts, perUser);
    }
}
