package dev.ansatz.revenue.money;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.revenue.Costs;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables, a bar ends a line of a file, and an ampersand ends a file. */
class CostsTest {
    private static final String GOOGLE = "Campaign report|All time|Campaign,Currency code,Cost|";
    private static final String META = "Reporting starts,Reporting ends,Campaign name,Amount spent (EUR)|";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            campaign,cost|A,10|B,|A,2.5|NA,0|C,n/a|D,-3 # A 10; A 2.5; NA 0; D -3
            Campaign Name;CPI|A;1,5                     # A 1.5 each
            campaign,spend_eur,currency|A,10,USD        # A 10 EUR
            campaign,cost,currency|A,10,usd|B,5,€       # A 10 USD; B 5 EUR
            campaign,cost|A,"£1,200.50"|B,5             # A 1200.5 GBP; B 5 GBP
            campaign,cost,currency|A,$10,MXN            # A 10 MXN
            campaign,cost,cost %,tag|A,10,100,brand     # A 10
            campaign,cost,launch date|A,10,2024-01-01   # A 10
            """)
    void readsAmountsAndCurrencies(String file, String expected) throws IOException {
        assertThat(shown(read(file))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            campaign,cost|Total,99|A,10|Total war,7|Grand Total,17         # A 10; Total war 7
            campaign,cost|Total war,10|A,10                                # Total war 10; A 10
            campaign,cost|A,10|B,7|,17                                     # A 10; B 7
            campaign,cost|A,1|A,2|A Total,3|B,4|B Total,4|Sum total,9      # A 1; A 2; B 4; Sum total 9
            campaign,cost,note|A,10,Total: 3 ads|B,1,Total                 # A 10; B 1
            campaign,cost|A,10|Total: War,7|Total: Account,17              # A 10; Total: War 7
            campaign,cost|A,10|Total: Search,10|Total: Video,7|Total,17    # A 10
            campaign,campaign id,cost|Total: War,12,7|Total: Search,--,9   # Total: War 7
            day,campaign,cost|2024-03-01,A,1|Total,A,1                     # A 1 2024-03-01..2024-03-01
            """)
    void aTotalIsNoCampaign(String file, String expected) throws IOException {
        assertThat(shown(read(file))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            date        # 2024-03-04                # 2024-03-04..
            day         # 2024-03-04T23:30:00-08:00 # 2024-03-04..2024-03-04
            day         # 20240304                  # 2024-03-04..2024-03-04
            Datum       # 04.03.24                  # 2024-03-04..
            day         # 4. März 2024              # 2024-03-04..2024-03-04
            day         # "Mon, Mar 4, 2024"        # 2024-03-04..2024-03-04
            day         # 4-Mar-24                  # 2024-03-04..2024-03-04
            day         # 3/14/2024 12:00 AM        # 2024-03-14..2024-03-14
            day         # 14/3/24                   # 2024-03-14..2024-03-14
            week        # 2024-03-04                # 2024-03-04..2024-03-10
            week        # 2025-W01                  # 2024-12-30..2025-01-05
            week_ending # 2024-03-10                # 2024-03-04..2024-03-10
            week        # 2024-03-04 - 2024-03-06   # 2024-03-04..2024-03-06
            date        # 2024-02                   # 2024-02-01..2024-02-29
            month       # February 2024             # 2024-02-01..2024-02-29
            month       # Feb-24                    # 2024-02-01..2024-02-29
            month       # 2/1/2024                  # 2024-02-01..2024-02-29
            month       # 2024-02-29                # 2024-02-01..2024-02-29
            start,end   # 2024-02-03,2024-02-05     # 2024-02-03..2024-02-05
            """)
    void readsPeriods(String column, String cell, String expected) throws IOException {
        assertThat(shown(read("campaign,cost," + column + "|A,1," + cell))).isEqualTo("A 1 " + expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            date,campaign,cost|2024-03-01,A,1|2024-03-02,A,2 # A 1 2024-03-01..2024-03-01; A 2 2024-03-02..2024-03-02
            date,campaign,cost|2024-03-01,A,1|2024-03-02,B,2 # A 1 2024-03-01..; B 2 2024-03-02..
            date,campaign,cpi|1/3/2024,A,1|20/3/2024,A,2     # A 1 each 2024-03-01..; A 2 each 2024-03-20..
            """)
    void theOtherRowsShowHowADateIsMeant(String file, String expected) throws IOException {
        assertThat(shown(read(file))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            either cost or cost_per_user # campaign,budget|A,1
            either cost or cost_per_user # campaign,Cost ($000)|A,1
            keep just one of             # campaign,cost,cost|A,10,1
            has a cost but no campaign   # campaign,amount spent|A,10|,4
            keep just one of             # campaign,cost,cpi|A,10,1
            more than one cost per user  # campaign,cpi|A,1|a,2
            on 2024-03-01                # date,campaign,cpi|2024-03-01,A,1|2024-03-01,A,2
            cannot be negative           # campaign,cpi|A,-1
            line 3 has a cost but no cam # campaign,cost|A,10|,4|B,1
            could be their total         # campaign,cost|A,10|B,4|Total 2024,14
            could have three decimals    # campaign,cost|A,"1,200"
            or the month first           # date,campaign,cost|3/4/2024,A,1|3/5/2024,A,1
            has the day first, but       # date,campaign,cost|13/4/2024,A,1|4/13/2024,A,1
            is not a date                # date,campaign,cost|2024-02-30,A,1
            line 3 has a cost but no dat # date,campaign,cost|2024-03-01,A,1|,A,1
            ends before it starts        # from,to,campaign,cost|2024-03-02,2024-03-01,A,1
            may date its costs in        # invoice_date,campaign,cost|2024-03-01,A,1|2024-04-01,A,1
            is not a currency            # campaign,cost,currency|A,1,gems
            names no currency            # campaign,cost,currency|A,1,USD|B,1,EUR|C,1,
            but its currency is EUR      # campaign,cost (EUR)|A,$1
            above the table              # Rapport|1 mars 2024 - 9 mars 2024|Campaign,Currency code,Cost|A,EUR,1
            both have a cost of 'a'      # campaign,cost|A,1&campaign,cost|a,1
            'A' on 2024-03-09            # month,campaign,cost|2024-03,A,1&day,campaign,cost|2024-03-09,A,1
            'A' on 2024-04-01            # date,campaign,cpi|1.3.24,A,1|1.5.24,A,1&date,campaign,cost|1.4.24,A,1
            """)
    void refusesWhatIsAmbiguous(String message, String files) {
        assertThatThrownBy(() -> read(files)).isInstanceOf(DataException.class).hasMessageContaining(message);
    }

    @Test
    void readsGooglesReport() throws IOException {
        String report = """
                Campaign report
                "March 6, 2024 - March 12, 2024"
                Campaign status,Week,Campaign,Budget,Currency code,Avg. cost,Start date,Cost
                Total: Account, --, --, --,USD,0.50, --,"9,999.00"
                Enabled,2024-03-04,Total war,50.00,USD,0.40,2020-01-01,"1,400.50"
                Enabled,2024-03-11,Total war,50.00,USD,0.40,2020-01-01,20.00
                Paused,2024-03-11,Idle,50.00,USD, --,2020-01-01, --
                Total: Search,2024-03-04, --, --,USD,0.50, --,"1,400.50"
                """;
        assertThat(shown(read(report)))
                .isEqualTo("Total war 1400.5 USD 2024-03-06..2024-03-10; Total war 20 USD 2024-03-11..2024-03-12");
    }

    @Test
    void readsGooglesGermanReportInUtf16() throws IOException {
        String report = """
                \ufeffKampagnenbericht
                1. März 2024 - 27. Oktober 2024
                Tag\tKampagne\tWährungscode\tKosten
                2024-03-09\tFrühling\tEUR\t"1.234,56"
                Gesamt: Konto\t --\tEUR\t"2.000,00"
                """;
        Path file = Files.writeString(folder.resolve("bericht.csv"), report, StandardCharsets.UTF_16LE);
        assertThat(shown(CostFiles.read(List.of(file), ReadOptions.NONE)))
                .isEqualTo("Frühling 1234.56 EUR 2024-03-09..2024-03-09");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            Report|March 1, 2024 - March 9, 2024|Campaign\tCurrency code\tCost|A\tUSD\t1,400.50
            Report;;|March 1, 2024 - March 9, 2024;;|Campaign;Currency code;Cost|A;USD;1400,5
            Report|March 1, 2024 - March 9, 2024|Campaign,Clicks,Currency code,Cost|A,3,USD,1400.5
            Campaign report,|"March 1, 2024 - March 9, 2024",|Campaign,Currency code,Cost,|A,USD,1400.5,
            Report|1 March 2024 – 9 March 2024|Campaign,Currency code,Cost|A,USD,1400.5
            Bericht|1. März 2024 - 9. März 2024|Kampagne,Währungscode,Kosten|A,USD,"1.400,50"
            """)
    void googlesSecondLineDatesTheRows(String report) throws IOException {
        assertThat(shown(read(report))).isEqualTo("A 1400.5 USD 2024-03-01..2024-03-09");
    }

    @Test
    void aReportWithOneSpaceInEveryLineIsSplitAtCommas() throws IOException {
        assertThat(shown(read(GOOGLE + "Brand search,USD,10.50|Total: Account,USD,10.50")))
                .isEqualTo("Brand search 10.5 USD");
    }

    @Test
    void theLanguageOfGooglesReportShowsItsThousands() throws IOException {
        assertThat(shown(read(GOOGLE + "A,JPY,\"1,400\""))).isEqualTo("A 1400 JPY");
        assertThat(shown(read(GOOGLE + "A,KWD,1.400"))).isEqualTo("A 1.4 KWD");
        assertThat(shown(read("Bericht|Gesamte Zeit|Kampagne,Währungscode,Kosten|A,JPY,1.400")))
                .isEqualTo("A 1400 JPY");
    }

    @Test
    void readsMetasReport() throws IOException {
        String march = "2024-03-01,2024-03-31,";
        assertThat(shown(read(META + march + ",99|" + march + "A,10.5|" + march + "A,2|" + march + "B,")))
                .isEqualTo("A 10.5 EUR 2024-03-01..2024-03-31; A 2 EUR 2024-03-01..2024-03-31");
        assertThat(shown(read("Day," + META + "2024-03-09," + march + "A,3|," + march + ",3")))
                .isEqualTo("A 3 EUR 2024-03-09..2024-03-09");
    }

    @Test
    void filesAddUpOnlyAcrossPlatformsOrPeriods() throws IOException {
        String march = META + "2024-03-01,2024-03-31,A,1";
        assertThat(read(march + "&" + GOOGLE + "A,EUR,2").entries()).hasSize(2);
        assertThat(read(march + "&" + META + "2024-04-01,2024-04-30,A,2").entries())
                .hasSize(2);
        assertThat(read(GOOGLE + "A,EUR,0&" + GOOGLE + "A,EUR,2").entries()).hasSize(2);
        assertThatThrownBy(() -> read(march + "&" + META + "2024-03-31,2024-04-30,A,2"))
                .hasMessageContainingAll("0.csv and ", "1.csv", "'A' on 2024-03-31");
        Path file = write("twice.csv", march);
        assertThatThrownBy(() -> CostFiles.read(List.of(file, file), ReadOptions.NONE))
                .hasMessageContaining("is given twice");
    }

    @Test
    void convertsAtTheRatesOfAnEntrysDays() throws IOException {
        ExchangeRates rates = ExchangeRates.read(
                write("rates.csv", "date,USD per EUR|2024-03-01,2|2024-03-04,6|2024-04-01,7"), ReadOptions.NONE);
        Costs costs = read(META + "2024-03-01,2024-03-04,A,10&" + GOOGLE + "B,EUR,10|C,USD,10&campaign,cost|D,10");
        assertThat(money(costs).currency()).isEmpty();
        assertThat(shown(money(costs).in("USD", rates)))
                .isEqualTo("A 30 USD 2024-03-01..2024-03-04; B 70 USD; C 10 USD; D 10");
        assertThat(money(money(costs).in("USD", rates)).currency()).isEqualTo("USD");
        assertThatThrownBy(() -> money(costs).in("USD", ExchangeRates.NONE))
                .hasMessageContainingAll("EUR", "option `rates`");
        assertThatThrownBy(() -> money(costs).in(Currencies.UNKNOWN, rates)).hasMessageContaining("'EUR', 'USD'");
    }

    @Test
    void oneCurrencyNeedsNoRatesBesideAnUnknownOne() throws IOException {
        Costs dollars = read(GOOGLE + "A,CAD,2");
        assertThat(money(dollars).in(Currencies.UNKNOWN, ExchangeRates.NONE)).isEqualTo(dollars);
        assertThat(money(dollars).in("$", ExchangeRates.NONE)).isEqualTo(dollars);
        assertThat(shown(
                        money(Costs.ofTotals(Map.of("A", 2.0, "B", Double.NaN))).in("EUR", ExchangeRates.NONE)))
                .isEqualTo("A 2");
        assertThatThrownBy(() -> money(read(GOOGLE + "A,CAD,2|B,USD,1")).in("$", ExchangeRates.NONE))
                .hasMessageContaining("'CAD', 'USD'");
    }

    @Test
    void costsAndRatesSurviveSerialization() throws IOException, ClassNotFoundException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(read("date,campaign,cost_eur|2024-03-01,A,10"));
            out.writeObject(ExchangeRates.read(write("rates.csv", "from,to,rate|EUR,USD,2"), ReadOptions.NONE));
        }
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray()))) {
            assertThat(shown(money(((Costs) in.readObject())).in("USD", (ExchangeRates) in.readObject())))
                    .isEqualTo("A 20 USD 2024-03-01..");
        }
    }

    private Costs read(String files) throws IOException {
        List<Path> paths = new ArrayList<>();
        for (String lines : files.split("&", -1)) {
            paths.add(write(paths.size() + ".csv", lines));
        }
        return CostFiles.read(paths, ReadOptions.NONE);
    }

    private Path write(String name, String lines) throws IOException {
        return Files.writeString(folder.resolve(name), lines.replace('|', '\n') + "\n");
    }

    private static String shown(Costs costs) {
        return costs.entries().stream()
                .map(entry -> entry.campaign() + " " + NumberText.shortest(entry.amount())
                        + (entry.perUser() ? " each" : "")
                        + (entry.currency().isEmpty() ? "" : " " + entry.currency())
                        + (entry.firstDay() == null ? "" : " " + LocalDate.ofEpochDay(entry.firstDay()) + "..")
                        + (entry.lastDay() == null ? "" : LocalDate.ofEpochDay(entry.lastDay())))
                .collect(Collectors.joining("; "));
    }

    private static CostCurrencies money(Costs costs) {
        return new CostCurrencies(costs.entries());
    }
}
