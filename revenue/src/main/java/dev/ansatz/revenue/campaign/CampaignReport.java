package dev.ansatz.revenue.campaign;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.spi.Page;
import dev.ansatz.revenue.Costs;
import dev.ansatz.revenue.Forecast;
import dev.ansatz.revenue.internal.UserForecast;
import dev.ansatz.revenue.internal.page.CampaignPage;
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
    private final List<String> aboutCosts;
    private final List<GroupTotal> groups;
    private final List<String> notices;
    /** The campaigns, the best first. */
    private final Table totals;

    /**
     * Sums a forecast's users, and sets any costs against them. Verdicts rest on the users since a day, or for null on
     * the last four weeks.
     */
    public CampaignReport(Forecast forecast, GroupTotal.By by, Costs costs, @Nullable LocalDate since) {
        this.forecast = (UserForecast) forecast;
        this.costs = costs;
        Grouping grouping = this.forecast.grouping(by, costs, since);
        this.groups = this.forecast.totals(grouping);
        this.aboutCosts = Stream.concat(grouping.notices().stream(), grouping.noticesOf(groups).stream())
                .toList();
        this.notices =
                Stream.concat(forecast.notices().stream(), aboutCosts.stream()).toList();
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
        return new CampaignPage(forecast, costs, groups, aboutCosts, spelling).page(withBackTest, run);
    }
}
