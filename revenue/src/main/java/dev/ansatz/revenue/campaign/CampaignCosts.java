package dev.ansatz.revenue.campaign;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.read.Records;
import dev.ansatz.revenue.internal.DoubleArrays;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.DoubleStream;

/**
 * What each campaign has cost.
 *
 * @param amounts the cost by campaign
 * @param perUser whether that is for one user, and not for all
 */
public record CampaignCosts(Map<String, Double> amounts, boolean perUser) {
    /** No costs at all. */
    public static final CampaignCosts NONE = new CampaignCosts(Map.of(), false);

    private static final List<String> TOTALS = List.of("cost", "costs", "spend", "total cost");
    private static final List<String> RATES = List.of("cost per user", "cpi", "cpa", "cac");

    /** Reads the columns {@code campaign} and either {@code cost}, whose rows add up, or {@code cost_per_user}. */
    public static CampaignCosts read(Path file, ReadOptions format) {
        List<CampaignCosts> costs = new ArrayList<>();
        Records.read(file, format.with(ReadOptions.HEADER, true), records -> costs.add(read(records)));
        return costs.get(0);
    }

    /** Returns each campaign's total cost given its number of users, or NaN. Names match up to case and spacing. */
    public double[] totalsOf(List<String> campaigns, double[] users, Consumer<String> notices) {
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

    private static CampaignCosts read(Records records) {
        List<String> names = records.heading().names().stream()
                .map(name -> Names.fold(name.replace('_', ' ')))
                .toList();
        int campaign = names.indexOf("campaign");
        int[] found = DoubleArrays.indicesWhere(
                names.size(), column -> TOTALS.contains(names.get(column)) || RATES.contains(names.get(column)));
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
        return new CampaignCosts(amounts, perUser);
    }
}
