package dev.ansatz.revenue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.ansatz.core.model.Models;
import dev.ansatz.revenue.LogReader.Field;
import dev.ansatz.revenue.internal.log.UserHistory;
import dev.ansatz.revenue.internal.log.UserProfiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The columns, statuses, currencies and ids of the exports that analysts have. */
class ExportsTest {
    private static final LogReader READER = LogReader.defaults();
    private static final String WITH_STATUS = "user,time,amount,status\n";
    private static final String APPS_FLYER = "Install Time,Event Time,Event Name,Event Revenue USD,Campaign,"
            + "AppsFlyer ID,Is Retargeting,Is Primary Attribution\n";

    @TempDir
    Path folder;

    @Test
    void stripeCountsWhatWasPaidAndKeptInTheAccountsCurrency() {
        UserProfiles users = read(READER, """
            id,Created date (UTC),Amount,Amount Refunded,Currency,Converted Amount,Converted Amount Refunded,\
            Converted Currency,Mode,Status,Customer ID,Customer Email
            ch_1,2024-01-01 10:00:00,20.00,0.00,usd,20.00,0.00,usd,Live,Failed,cus_A,a@x.test
            ch_2,2024-01-01 10:02:00,20.00,0.00,usd,20.00,0.00,usd,Live,Paid,cus_A,a@x.test
            ch_3,2024-01-02 10:02:00,3000,1500,jpy,21.00,10.50,usd,Live,Paid,cus_A,a@x.test
            ch_4,2024-01-10 10:02:00,50.00,50.00,usd,50.00,50.00,usd,Live,Refunded,cus_B,b@x.test
            ch_5,2024-01-10 10:03:00,7.00,0.00,usd,7.00,0.00,usd,Live,Paid,,Guest@x.test
            ch_6,2024-01-10 10:04:00,99.00,0.00,usd,99.00,0.00,usd,Test,Paid,cus_B,b@x.test
            """);
        assertThat(revenue(users)).containsOnly(entry("cus_A", 30.5), entry("cus_B", 0.0), entry("guest@x.test", 7.0));
        assertThat(users.currency()).isEqualTo("USD");
        assertThat(String.join(" ", users.notices())).contains("'Customer ID' for option `user`", "Status=Failed");
    }

    @Test
    void aNameThatSaysUtcOverridesTheZone() {
        String log = "user,Created (UTC),amount\na,2024-06-30 22:30,1\n";
        assertThat(read(READER.withZone(ZoneId.of("Europe/Berlin")), log).startDates())
                .containsExactly("2024-07-01");
    }

    @Test
    void shopifyCountsEachOrderOnceAndAnAddressInAnyCase() {
        assertThat(revenue(read(READER, """
            Name,Email,Financial Status,Paid at,Fulfillment Status,Currency,Total,Created at,Lineitem price,\
            Refunded Amount
            #1,a@x.test,paid,2024-01-01 10:00:00 -0500,unfulfilled,USD,30.00,2024-01-01 10:00:00 -0500,10.00,0.00
            #1,a@x.test,,,,,,2024-01-01 10:00:00 -0500,20.00,
            #2,A@x.test,partially_refunded,2024-01-03 10:00:00 -0500,,USD,500.00,2024-01-03 10:00:00 -0500,500.00,400.00
            #3,b@x.test,voided,,,USD,70.00,2024-01-10 10:00:00 -0500,70.00,0.00
            """))).containsOnly(entry("a@x.test", 130.0), entry("b@x.test", 0.0));
        assertThat(read(READER, "user,time,amount\naB,2024-01-01,1\nAb,2024-01-01,1\n")
                        .users())
                .hasSize(2);
    }

    @Test
    void payPalsRefundBelongsToItsRecipient() {
        assertThat(revenue(read(READER, """
            "Date","Time","TimeZone","Type","Status","Currency","Gross","Fee","From Email Address","To Email Address",\
            "Balance Impact"
            "01/15/2024","10:01:02","PST","General Authorization","Completed","USD","80.00","0.00","a@x.test",\
            "shop@x.test","Memo"
            "01/15/2024","10:01:09","PST","Website Payment","Partially Refunded","USD","80.00","-2.00","a@x.test",\
            "shop@x.test","Credit"
            "01/16/2024","09:00:00","PST","Payment Refund","Completed","USD","-30.00","0.50","shop@x.test","a@x.test",\
            "Debit"
            "01/17/2024","09:00:00","PST","Website Payment","Completed","USD","-9.00","0.00","shop@x.test",\
            "host@x.test","Debit"
            """))).containsOnly(entry("a@x.test", 50.0));
    }

    @Test
    void anOrdersTotalOnEachOfItsItemsCountsOnce() {
        String items = """
            Order Number,Order Status,Order Date,Email (Billing),Order Total Amount,Item #
            7,Completed,2024-01-01 10:00,a@x.test,30,1
            7,Completed,2024-01-01 10:00,a@x.test,30,2
            8,wc-on-hold,2024-01-02 10:00,a@x.test,11,1
            """;
        assertThat(revenue(read(READER, items))).containsOnly(entry("a@x.test", 30.0));
        assertThatThrownBy(() -> read(READER, items.replace("Item #", "SKU")))
                .hasMessageContainingAll("line 3", "order '7'", "twice");
    }

    @Test
    void theInstallTimeStartsAUserOfAppsFlyer() {
        UserProfiles users = read(READER, """
            Install Time,Event Time,Event Name,Event Revenue,Event Revenue Currency,Event Revenue USD,Campaign,\
            Cost Currency,AppsFlyer ID,Customer User ID
            2023-06-01 09:00:00,2024-01-01 10:00:00,af_purchase,15000,JPY,100.0,old,EUR,1-1,
            2024-01-01 09:00:00,2024-01-20 10:00:00,af_purchase,80000,IDR,5.1,spring,EUR,1-2,
            """);
        assertThat(users.startDates()).containsExactly("2023-06-01", "2024-01-01");
        assertThat(users.firstDay()).isEqualTo(LocalDate.of(2024, 1, 1).toEpochDay());
        assertThat(users.campaigns()).containsExactly("old", "spring");
        assertThat(users.later()).containsExactly(0, 5.1);
        assertThat(users.currency()).isEqualTo("USD");
    }

    @ParameterizedTest
    @ValueSource(strings = {"""
        {"amplitude_id":7,"user_id":null,"event_time":"2024-01-01 10:00:00.123000","event_type":"level"}
        {"amplitude_id":7,"user_id":"A","event_time":"2024-01-02 10:00:00.123000","event_type":"buy",\
        "event_properties":{"$revenue":4.5}}
        """, """
        {"event":"level","properties":{"time":1704103200,"distinct_id":"7"}}
        {"event":"buy","properties":{"time":1704189600,"distinct_id":"7","amount":4.5}}
        """, """
        {"userId":"7","timestamp":"2024-01-01T10:00:00Z","event":"Checkout Started","properties":{"revenue":4.5}}
        {"userId":"7","timestamp":"2024-01-02T10:00:00Z","event":"Order Completed","properties":{"revenue":4.5,\
        "total":6}}
        """, """
        event_date,event_timestamp,event_name,event_value_in_usd,user_id,user_pseudo_id,user_first_touch_timestamp
        20240102,1704189600000000,add_to_cart,9.5,,7,1704103200000000
        20240102,1704189700000000,purchase,9.5,A,7,1704103200000000
        20240103,1704276000000000,refund,5,A,7,1704103200000000
        """, """
        {adid},{installed_at},{created_at},{event_name},{revenue},{currency},{reporting_revenue},{reporting_currency}
        7,1704103200,1704189600,buy,700,JPY,4.5,EUR
        7,1704103200,1704189700,level,,,,
        """, """
        rc_original_app_user_id;first_seen_time;start_time;is_sandbox;price_in_usd;refunded_at;purchased_currency
        7;2024-01-01 10:00:00;2024-01-02 10:00:00;false;4.5;;JPY
        7;2024-01-01 10:00:00;2024-01-03 10:00:00;true;99;;USD
        7;2024-01-01 10:00:00;2024-01-04 10:00:00;false;20;2024-01-05 10:00:00;EUR
        """})
    void analyticsExportsNeedNoOption(String log) {
        UserProfiles users = read(READER, log);
        assertThat(revenue(users)).containsOnly(entry("7", 4.5));
        assertThat(users.startDates()).containsExactly("2024-01-01");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "af_start_trial",
                "af_add_to_cart",
                "fb_mobile_initiated_checkout",
                "Trial Started",
                "generate_lead",
                "spend_virtual_currency",
                "earn_virtual_currency"
            })
    void anEventWhoseValueIsNoMoneyReceivedIsNoPayment(String event) {
        String log = "user,time,event_name,revenue\na,2024-01-01," + event + ",500\na,2024-01-02,af_subscribe,7\n";
        assertThat(revenue(read(READER, log))).containsOnly(entry("a", 7.0));
        assertThat(revenue(read(READER.withPaidStatuses(event), log))).containsOnly(entry("a", 507.0));
    }

    @Test
    void onlyALostDisputeTakesMoneyBack() {
        String log = """
            Created (UTC),Amount,Converted Amount,Converted Amount Refunded,Converted Currency,Status,Customer ID,\
            Disputed Amount,Dispute Status
            2024-01-01,50,50,0,usd,Paid,lost,50,lost
            2024-01-01,50,50,0,usd,Paid,won,50,won
            2024-01-01,50,50,0,usd,Paid,open,50,needs_response
            2024-01-01,3000,20,0,usd,Paid,part,750,Lost
            2024-01-01,50,50,0,usd,Paid,blank,,lost
            2024-01-01,50,50,10,usd,Paid,refunded,50,lost
            2024-01-01,7,7,0,usd,Paid,refunded,,
            """;
        assertThat(revenue(read(READER, log)))
                .containsOnly(
                        entry("lost", 0.0),
                        entry("won", 50.0),
                        entry("open", 50.0),
                        entry("part", 15.0),
                        entry("blank", 0.0),
                        entry("refunded", 7.0));
        assertThat(revenue(read(READER.withPaidStatuses("lost"), log))).containsEntry("lost", 50.0);
    }

    @Test
    void anEventOfAcquisitionAndRetargetingCountsOnce() {
        String acquisition = """
            2024-01-01,2024-01-02 08:00,af_purchase,100,ua,a,false,true
            2024-01-01,2024-01-02 10:00,af_purchase,11,ua,a,false,false
            2024-01-01,2024-01-20 10:00,af_purchase,3,ua,a,false,false
            2024-01-01,2024-01-02 10:00,af_purchase,5,,organic,false,false
            """;
        String retargeting = """
            2024-01-02,2024-01-02 10:00,af_purchase,11,back,a,true,true
            2024-01-02,2024-01-02 10:00,af_purchase,5,back,organic,true,true
            """;
        UserProfiles alone = read(READER, APPS_FLYER + acquisition);
        assertThat(revenue(alone)).containsOnly(entry("a", 114.0), entry("organic", 5.0));
        for (String rows : List.of(acquisition + retargeting, retargeting + acquisition)) {
            UserProfiles both = read(READER, APPS_FLYER + rows);
            assertThat(revenue(both)).containsOnly(entry("a", 114.0), entry("organic", 5.0));
            assertThat(both.campaigns()).containsExactly("ua", "");
            assertThat(both.startDates()).containsOnly("2024-01-01");
            assertThat(Logs.cells(both.toTable())).isEqualTo(Logs.cells(alone.toTable()));
        }
    }

    @Test
    void anEventWithOnlyARowOfRetargetingCounts() {
        UserProfiles users = read(READER, APPS_FLYER + """
            2024-01-02,2024-01-02 10:00,af_purchase,7,back,a,true,true
            2024-01-01,2024-01-20 10:00,af_purchase,30,ua,a,false,true
            2024-01-02,2024-01-02 10:00,af_purchase,5,back,b,true,true
            """);
        assertThat(revenue(users)).containsOnly(entry("a", 37.0), entry("b", 5.0));
        assertThat(users.campaigns()).containsExactly("ua", "back");
    }

    @Test
    void manyEventsOfBothAttributionsAreNoOverlap() {
        String rows = IntStream.range(0, 400)
                .mapToObj(user -> {
                    String event =
                            "2024-01-01,2024-01-" + (10 + user / 20) + " 10:" + (10 + user % 20) + ",buy,2,c," + user;
                    return user / 100 == 2
                            ? event + ",false,false\n" + event + ",true,true\n"
                            : event + ",false,true\n";
                })
                .collect(Collectors.joining());
        assertThat(revenue(read(READER, APPS_FLYER + rows)).values())
                .hasSize(400)
                .containsOnly(2.0);
    }

    @Test
    void twoEquallyGoodColumnsAreAskedAbout() {
        String log = "user_id,customer_id,date,total\na,b,2024-01-01,1\n";
        assertThatThrownBy(() -> read(READER, log))
                .hasMessageContainingAll("option `user`", "'user_id'", "'customer_id'");
        assertThat(read(READER.withColumn(Field.USER, "customer_id"), log).users())
                .containsExactly("b");
    }

    @Test
    void anUnknownStatusOfAPaymentIsAnErrorWithThreeWaysOut() {
        String log =
                WITH_STATUS + "a,2024-01-01,1,paid\na,2024-01-01,,idle\na,2024-01-02,20,Odd\na,2024-01-03,300,failed\n";
        LogReader named = READER.withColumn(Field.USER, "user").withColumn(Field.AMOUNT, "amount");
        assertThatThrownBy(() -> read(named, log)).hasMessageContainingAll("line 4", "option `paid='Odd'`");
        assertThat(revenue(read(named.withPaidStatuses("odd"), log))).containsEntry("a", 21.0);
        assertThat(revenue(read(named.withFilter("status!=odd"), log))).containsEntry("a", 1.0);
        assertThat(revenue(read(named.withColumn(Field.STATUS, ""), log))).containsEntry("a", 321.0);
    }

    @Test
    void aRefundIsSubtractedOnce() {
        String marked = WITH_STATUS + "a,2024-01-01,100,paid\na,2024-01-01,30,refunded\n";
        assertThat(revenue(read(READER, marked))).containsEntry("a", 100.0);
        String both = marked + "a,2024-01-02,-30,paid\n";
        assertThatThrownBy(() -> read(READER, both))
                .hasMessageContainingAll("line 3", "line 4", "option `paid='refunded'`");
        assertThat(revenue(read(READER.withPaidStatuses("refunded"), both))).containsEntry("a", 100.0);
        assertThatThrownBy(() -> read(READER, WITH_STATUS + "a,2024-01-01,9,partially refunded\n"))
                .hasMessageContaining("option `refund`");
        String column = "user,time,amount,back\na,2024-01-01,100,-5\na,2024-01-02,,10\na,2024-01-03,-20,20\n";
        assertThat(revenue(read(READER.withColumn(Field.REFUND, "back"), column)))
                .containsEntry("a", 65.0);
    }

    @Test
    void aRowMustMeetTheConditionsOfEveryColumn() {
        String log = "user,time,amount,country,app\na,2024-01-01,1,US,x\nb,2024-01-01,1,de,x\n"
                + "c,2024-01-01,1,FR,x\nd,2024-01-01,1,US,y\n";
        assertThat(read(READER.withFilter("country=US", "Country = DE", "app!=y"), log)
                        .users())
                .containsExactly("a", "b");
        assertThat(read(READER.withFilter("country!=US,DE"), log).users()).containsExactly("c");
        assertThatThrownBy(() -> read(READER.withFilter("country=UK"), log)).hasMessageContaining("option `where`");
        assertThatThrownBy(() -> read(READER.withFilter("contry=US"), log)).hasMessageContaining("'country'");
        assertThatThrownBy(() -> READER.withFilter("amount>=5")).hasMessageContaining("no condition");
    }

    @Test
    void eachAmountIsConvertedAtTheRateOfItsDay() throws IOException {
        LogReader euros = READER.withCurrency("eur").withRates(rates());
        String column =
                "user,time,amount,Shop Currency\na,2024-01-15,10,usd.\na,2024-02-15,100,USD\na,2024-02-15,1000,\n";
        assertThat(revenue(read(euros, column))).containsEntry("a", 5 + 75 + 1000.0);
        assertThat(revenue(read(euros, "user,time,amount\na,2024-01-15,US$10\na,2024-01-15,€1\n")))
                .containsEntry("a", 6.0);
        // Read month first, the first date would have no rate.
        assertThat(revenue(read(euros, "user,time,amount_usd\na,01/02/2024,100\na,13/02/2024,100\n")))
                .containsEntry("a", 150.0);
        assertThatThrownBy(() -> read(euros, column.replace("01-15", "01-05")))
                .hasMessageContainingAll("line 2", "no rate");
        assertThatThrownBy(() -> read(READER, column + "b,2024-02-15,1,EUR\n"))
                .hasMessageContainingAll("line 5", "option `rates`");
    }

    @Test
    void aModelReadsALaterExportAsItsOwnAndInItsOwnCurrency() throws IOException {
        String shop = Logs.shop(100, user -> 1, user -> 2 + user % 2)
                .replace("\n", ",EUR,odd,x\n")
                .replace("user,time,amount,EUR,odd,x", "email,date,total,currency,status,app");
        Profiles users = read(READER.withWindows(4, 20).withFilter("app=x").withPaidStatuses("odd"), shop);
        Path file = folder.resolve("model.json");
        Models.save(LifetimeValue.defaults().withAges(4).fit(users), file);
        LogReader reader = LogReader.like(Models.load(file, RevenueModel.class));

        String later = "email,date,total,currency,status,app\na,2024-02-15,100,USD,odd,x\nb,2024-02-15,1,USD,odd,y\n";
        assertThatThrownBy(() -> read(reader, later))
                .hasMessageContainingAll("USD", "model is in EUR", "option `rates`");
        assertThat(revenue(read(reader.withRates(rates()), later))).containsOnly(entry("a", 75.0));
        UserProfiles unmarked =
                read(reader.withRates(rates()).withCurrency("USD"), "email,date,total,app\na,2024-02-15,100,x\n");
        assertThat(revenue(unmarked)).containsOnly(entry("a", 75.0));
        assertThat(unmarked.currency()).isEqualTo("EUR");
    }

    @Test
    void aModelOfAPlainLogHeedsTheStatusesAndSignUpsOfALaterOne() {
        LogReader plain = READER.withWindows(4, 20).withStart(LogReader.Start.FIRST_EVENT);
        RevenueModel model =
                LifetimeValue.defaults().withAges(4).fit(read(plain, Logs.shop(100, user -> 1, user -> 2 + user % 2)));
        UserProfiles later =
                read(LogReader.like(model), "user,time,amount,status,signup_date\na,2024-02-15,9,failed,2024-02-10\n");
        assertThat(revenue(later)).containsOnly(entry("a", 0.0));
        assertThat(later.startDates()).containsExactly("2024-02-10");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.03293E+19", "\"1,03293E+19\"", "1e+15", "10329312345678900000", "#VALUE!"})
    void idsThatASpreadsheetMangledAreRefused(String id) {
        String log = "user,time,amount\n" + id + ",2024-01-01,1\n11627312345678900000,2024-01-02,1\n";
        assertThatThrownBy(() -> read(READER, log)).hasMessageContainingAll("spreadsheet", "as text");
    }

    @Test
    void idsThatOnlyLookMangledAreRead() {
        List<String> ids = List.of(
                "1E234567", "10329312345678900000", "11627312345678900000", "11627312345678900001", "1.25", "#1001");
        String rows = ids.stream().map(id -> id + ",2024-01-01,1\n").collect(Collectors.joining());
        assertThat(read(READER, "user,time,amount\n" + rows).users()).containsExactlyInAnyOrderElementsOf(ids);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"Total,,12", "TOTAL,2024-01-02,12", "Grand Total,-,12", "a Total,,12", "2,Total:,12", "Summe,,12"
            })
    void aRowOfTotalsIsNoUser(String row) {
        String log = "user,time,amount\na,2024-01-01,5\nsum,2024-01-02,7\n" + row + "\n";
        assertThat(revenue(read(READER, log))).containsOnly(entry("a", 5.0), entry("sum", 7.0));
    }

    private Path rates() throws IOException {
        String table = "date,from,to,rate\n2024-01-10,USD,EUR,0.5\n2024-02-01,USD,EUR,0.75\n";
        return Files.writeString(folder.resolve("rates.csv"), table);
    }

    private static UserProfiles read(LogReader reader, String log) {
        return UserProfiles.of(Logs.read(reader, log));
    }

    private static Map<String, Double> revenue(UserProfiles users) {
        return users.histories().stream()
                .collect(Collectors.toMap(UserHistory::user, history -> history.spent(0, 180)));
    }
}
