package dev.ansatz.revenue.money;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CurrenciesTest {
    @ParameterizedTest
    @CsvSource({
        "usd,USD",
        "' EUR ',EUR",
        "€,EUR",
        "£,GBP",
        "US$,USD",
        "R$,BRL",
        "zł,PLN",
        "$,$",
        "￥,¥",
        "kr.,kr",
        "gems,",
        "XXX,",
        "'',"
    })
    void normalizesCodesAndSigns(String text, String currency) {
        assertThat(Currencies.normalize(text).orElse(null)).isEqualTo(currency);
    }

    @ParameterizedTest
    @CsvSource({
        "Amount spent (USD),USD",
        "Event Revenue USD,USD",
        "revenue_eur,EUR",
        "priceGbp,GBP",
        "Cost (€),EUR",
        "Cost $ (CAD),CAD",
        "Amount spent (ALL),ALL",
        "Clicks (all),",
        "revenue_fr,",
        "USD per EUR,",
        "amount,"
    })
    void findsTheCurrencyOfAColumn(String name, String currency) {
        assertThat(Currencies.inHeader(name).orElse(null)).isEqualTo(currency);
    }

    @ParameterizedTest
    @CsvSource({
        "$,USD,true",
        "CAD,$,true",
        "¥,CNY,true",
        "kr,ISK,true",
        "'',EUR,true",
        "$,EUR,false",
        "USD,CAD,false",
        "$,¥,false"
    })
    void aSharedSignFitsItsCurrencies(String one, String other, boolean compatible) {
        assertThat(Currencies.compatible(one, other)).isEqualTo(compatible);
    }

    @Test
    void formatsWithTheDigitsOfTheCurrency() {
        assertThat(Currencies.format(1234.5, "EUR")).isEqualTo("€1,234.50");
        assertThat(Currencies.format(1234.5, "JPY")).isEqualTo("¥1,235");
        assertThat(Currencies.format(-12, "CHF")).isEqualTo("-CHF\u00a012.00");
        assertThat(Currencies.format(-0.001, "$")).isEqualTo("$0.00");
        assertThat(Currencies.format(1234.4, Currencies.UNKNOWN, 0)).isEqualTo("1,234");
    }
}
