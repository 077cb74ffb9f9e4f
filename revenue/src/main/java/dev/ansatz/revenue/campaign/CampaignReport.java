package dev.ansatz.revenue.campaign;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.spi.Page;
import dev.ansatz.revenue.Forecast;
import dev.ansatz.revenue.internal.UserForecast;
import dev.ansatz.revenue.internal.page.CampaignPage;
import dev.ansatz.revenue.money.Costs;
import java.time.LocalDate;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The paper's campaign view: each campaign's cost beside its predicted value, as a table or as a page.
 */
public final class CampaignReport {

    private final UserForecast forecast;
    private final Costs costs;
    private final Grouping grouping;
    private final List<GroupTotal> groups;
    private final List<String> notices;
    /** The campaigns, the best first. */
    private final Table totals;

    /** Sums a forecast's users, and sets any costs against them. The day is as in {@link Grouping}. */
    public CampaignReport(Forecast forecast, GroupTotal.By by, Costs costs, @Nullable LocalDate since) {
        this.forecast = (UserForecast) forecast;
        this.costs = costs;
        this.grouping = this.forecast.grouping(by, costs, since);
        this.notices = Stream.concat(forecast.notices().stream(), grouping.notices().stream())
                .toList();
        this.groups = this.forecast.totals(grouping);
        this.totals = grouping.table(groups);
    }

    /** Returns a row for each group. */
    public Table totals() {
        return totals;
    }

    /** Returns the warnings. */
    public List<String> notices() {
        return notices;
    }

    /**
     * Returns the page, which needs the totals by campaign.
     *
     * @param withBackTest whether to fit the model again at past days, for its track record
     * @param spelling spells the options that the text names
     */
    public Page page(boolean withBackTest, UnaryOperator<String> spelling, Run run) {
        return new CampaignPage(forecast, costs, groups, grouping.notices(), spelling).page(withBackTest, run);
    }
}
