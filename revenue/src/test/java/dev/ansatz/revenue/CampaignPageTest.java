package dev.ansatz.revenue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.spi.Chart;
import dev.ansatz.core.spi.Page;
import dev.ansatz.revenue.campaign.CampaignReport;
import dev.ansatz.revenue.campaign.GroupTotal;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CampaignPageTest {
    private static final LocalDate FIRST = LocalDate.of(2024, 1, 1);
    private static final LogReader READER = LogReader.defaults().withWindows(7, 30);

    /**
     * On each of 70 days, A and B get a user who pays €100, and €200 ten days later. In the last four weeks, the users
     * of A no longer come back. All horizons are over.
     */
    private static final String LOG = IntStream.range(0, 70)
            .mapToObj(day -> row("A", day, 0, 100)
                    + (day < 42 ? row("A", day, 10, 200) : "")
                    + row("B", day, 0, 100)
                    + row("B", day, 10, 200))
            .collect(Collectors.joining("", "user,time,amount,campaign\n", ""));

    private static final Profiles USERS = Logs.read(READER.withAsOf(FIRST.plusDays(99)), LOG);
    private static final RevenueModel MODEL = LifetimeValue.defaults()
            .withRecipe(LifetimeValue.Recipe.BASELINE)
            .withAges(7)
            .fit(USERS);
    private static final Forecast FORECAST = MODEL.predict(USERS);

    @Test
    void opensWithTheLossOfTheRecentUsersAlthoughAllUsersMadeAGain() {
        Page page = page(FORECAST, Map.of("A", 70 * 160.0, "B", 70 * 160.0));
        Page.Callout stop = (Page.Callout) page.sections().get(0).parts().get(0);
        assertThat(stop.headline()).isEqualTo("Stop 1 of 2 campaigns. Its recent spending loses €1,680.");
        assertThat(text(stop))
                .contains(
                        "28 recent users, who signed up from 12 Feb to 10 Mar 2024, cost €4,480 and paid €2,800",
                        "€38 of every further €100");
        assertThat(text(page)).contains("Keep 1 of 2 campaigns. Its recent spending gains €3,920.");

        assertThat(parts(page, Chart.Intervals.class).get(0).rows())
                .extracting(row -> row.name() + " " + row.tag() + " " + row.value())
                .containsExactly("A stop 0.625", "B keep 1.875");
        assertThat(parts(page, Page.Grid.class).get(0).columns())
                .extracting(column -> text(column.cells().get(0)))
                .containsExactly(
                        "A",
                        "stop",
                        "-€1,680",
                        "€4,480",
                        "€2,800",
                        "€2,800",
                        "€2,800",
                        "€2,800",
                        "28",
                        "not by 30",
                        "12 Feb to 10 Mar 2024");
    }

    @Test
    void moneyThatBroughtNobodyIsLostAndGetsNoInventedDate() {
        Page page = page(FORECAST, Map.of("B", 7000.0, "ghost", 500.0));
        assertThat(text(page.sections().get(0)))
                .contains(
                        "loses €500.",
                        "cost €500 and brought nobody",
                        "no users for 'ghost'",
                        "No verdict on 1 campaign");
        assertThat(text(page)).doesNotContain("NaN", "Infinity");
    }

    @Test
    void theCohortsLeaveOutUsersWhoseCostIsUnknown() {
        Chart.Curve newest = parts(page(FORECAST, Map.of("B", 70 * 160.0)), Chart.Curves.class)
                .get(0)
                .curves()
                .get(0);
        assertThat(text(newest.name())).isEqualTo("26 Feb to 10 Mar 2024");
        assertThat(newest.detail())
                .isEqualTo("14 users, worth €300.00 each at a cost of €160.00. Paid back on day 11.");
        assertThat(Arrays.copyOfRange(newest.values(), 9, 11)).containsExactly(100, 300);
    }

    @Test
    void aCurveIsSolidOnlyAsFarAsAllItsUsersHaveCome() {
        Forecast early = MODEL.predict(Logs.read(READER.withAsOf(FIRST.plusDays(77)), LOG));
        assertThat(parts(page(early, Map.of()), Chart.Curves.class).get(0).curves())
                .extracting(Chart.Curve::known)
                .startsWith(9, 23, 30);
    }

    @Test
    void withoutCostsItSaysWhatTheCampaignsAreWorth() {
        assertThat(text(page(FORECAST, Map.of()).sections().get(0)))
                .contains("140 users of 2 campaigns are worth", "€36,400", "€220.00 a user", "Give option `costs`")
                .doesNotContain("Stop");
    }

    @Test
    void theTrackRecordIsThatOfTheModelsOwnRecipe() {
        Profiles users = Logs.read(PlantedShop.READER, PlantedShop.log(330, 2, 1));
        LifetimeValue trainer = LifetimeValue.defaults()
                .withRecipe(LifetimeValue.Recipe.LEAST_SQUARES)
                .withAges(7);
        Table expected =
                BackTest.of(trainer, users, Run.defaults()).orElseThrow().byOrigin();
        Page page = new CampaignReport(trainer.fit(users).predict(users), GroupTotal.By.CAMPAIGN, Costs.NONE, null)
                .page(true, text -> text, Run.defaults());
        Chart.Row row = parts(page, Chart.Intervals.class).get(1).rows().get(0);
        assertThat(List.of(row.value(), row.marks().get(0), row.marks().get(1)))
                .isEqualTo(Stream.of("outlook", "truth", "cohort_curve")
                        .map(name -> expected.column(name).number(0)
                                / expected.column("users").number(0))
                        .toList());
    }

    private static String row(String campaign, int start, int age, int amount) {
        return campaign + start + "," + FIRST.plusDays(start + age) + ",€" + amount + "," + campaign + "\n";
    }

    private static Page page(Forecast forecast, Map<String, Double> costs) {
        return new CampaignReport(forecast, GroupTotal.By.CAMPAIGN, Costs.ofTotals(costs), null)
                .page(false, text -> text, Run.defaults());
    }

    private static <P extends Page.Part> List<P> parts(Page page, Class<P> kind) {
        return page.sections().stream()
                .flatMap(section -> section.parts().stream())
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }

    private static String text(Object part) {
        return part.toString().replace('\u00a0', ' ');
    }
}
