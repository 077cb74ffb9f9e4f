package dev.ansatz.revenue.money;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.format.ReadOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExchangeRatesTest {
    private static final int MARCH_4 = (int) LocalDate.of(2024, 3, 4).toEpochDay();

    @TempDir
    Path folder;

    /** In each file a euro is worth 1.25 dollars, and a dollar 160 yen. */
    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            USD # currency,rate|USD,1|EUR,1.25|JPY,0.00625
            USD # Währung;Kurs|usd;1|€;1,25|JPY;0,00625
            USD # currency,usd_per_unit|EUR,1.25|JPY,0.00625
            USD # Code,Units per USD,USD per unit|EUR,0.8,1.25|JPY,160,0.00625|CNH,8,0.125
            USD # date,currency,rate|2024-01-01,EUR,1.25|2024-01-01,JPY,0.00625|2024-06-01,USD,1
            ''  # from,to,rate|EUR,USD,1.25|USD,JPY,160
            EUR # date,base,quote,rate|2024-03-01,EUR,USD,1.25|2024-03-01,EUR,JPY,200
            EUR # date,USD per EUR,JPY per EUR|2024-03-01,1.25,200|2024-03-02,,
            EUR # Date,USD,JPY,CYP,CZK,DKK,GBP,|2024-03-05,2,300,N/A,25,7.4,0.8,|2024-03-01,1.25,200,N/A,25,7.4,0.8,
            EUR # Date, USD, JPY, CZK, DKK, GBP, |01 March 2024, 1.25, 200, 25.3, 7.4, 0.8,
            """)
    void everyLayoutConvertsInTheSameDirection(String base, String file) throws IOException {
        ExchangeRates rates = read(file);
        assertThat(rates.base()).isEqualTo(base);
        assertThat(rates.convert(100, "EUR", "USD", MARCH_4)).isCloseTo(125, within(1e-9));
        assertThat(rates.convert(100, "$", "EUR", MARCH_4)).isCloseTo(80, within(1e-9));
        assertThat(rates.convert(1600, "JPY", "USD", MARCH_4)).isCloseTo(10, within(1e-9));
        assertThat(rates.convert(1, "EUR", "JPY", MARCH_4)).isCloseTo(200, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            seem inverted        # currency,rate|USD,1|EUR,0.8|JPY,160
            seem inverted        # from,to,rate|JPY,USD,160
            which way            # base,currency,rate|USD,EUR,0.8
            which way            # date,USD,GBP|2024-03-01,1.25,0.8
            which way            # currency,rate_usd|EUR,0.8
            another rate for EUR # currency,rate|EUR,1.25|EUR,1.3
            must be above 0      # currency,rate|EUR,0
            to itself must be 1  # currency,usd_per_unit|USD,1.25|EUR,1
            is not a currency    # currency,rate|Swiss,1.1
            or the month first   # date,currency,rate|03/04/2024,EUR,1.25
            has no rates         # currency,rate|EUR,
            """)
    void refusesAFileThatLeavesDoubt(String message, String file) {
        assertThatThrownBy(() -> read(file)).isInstanceOf(DataException.class).hasMessageContaining(message);
    }

    @Test
    void theLatestRateOnOrBeforeTheDayCounts() throws IOException {
        ExchangeRates rates = read("date,from,to,rate|2024-03-06,EUR,USD,3|2024-03-04,EUR,USD,2");
        assertThat(rates.convert(1, "EUR", "USD", MARCH_4)).isEqualTo(2);
        assertThat(rates.convert(1, "EUR", "USD", MARCH_4 + 1)).isEqualTo(2);
        assertThat(rates.convert(1, "EUR", "USD", MARCH_4 + 2)).isEqualTo(3);
        assertThat(rates.convert(1, "EUR", "USD", ExchangeRates.LATEST)).isEqualTo(3);
        assertThatThrownBy(() -> rates.convert(1, "EUR", "USD", MARCH_4 - 1))
                .hasMessageContainingAll("EUR to USD for 2024-03-03", "option `rates`");
    }

    @Test
    void aCurrencyThatTheBankNoLongerQuotesHasNoRate() throws IOException {
        ExchangeRates rates =
                read("Date,USD,JPY,CZK,DKK,GBP,RUB|2024-03-04,1,150,25,7,0.8,N/A|2024-03-01,1,150,25,7,0.8,100");
        assertThat(rates.convert(1, "EUR", "RUB", MARCH_4 - 1)).isEqualTo(100);
        assertThatThrownBy(() -> rates.convert(1, "RUB", "EUR", MARCH_4)).hasMessageContaining("no rate from RUB");
    }

    @Test
    void namesTheCurrencyThatIsMissing() throws IOException {
        ExchangeRates rates = read("currency,rate|EUR,1.25|CAD,0.7|AUD,0.6");
        assertThatThrownBy(() -> rates.convert(1, "EUR", "USD", MARCH_4))
                .hasMessageContainingAll("no rate for USD", "option `rates`", "the rate 1");
        assertThatThrownBy(() -> rates.convert(1, "$", "EUR", MARCH_4)).hasMessageContaining("'AUD', 'CAD'");
        assertThatThrownBy(() -> ExchangeRates.NONE.convert(1, "JPY", "USD", MARCH_4))
                .hasMessageContainingAll("JPY", "option `rates`");
        assertThat(ExchangeRates.NONE.convert(7, "$", "USD", MARCH_4)).isEqualTo(7);
    }

    private ExchangeRates read(String lines) throws IOException {
        return ExchangeRates.read(
                Files.writeString(folder.resolve("rates.csv"), lines.replace('|', '\n') + "\n"), ReadOptions.NONE);
    }
}
