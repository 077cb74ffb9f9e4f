package dev.ansatz.revenue.money;

import dev.ansatz.core.toolkit.Names;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Currency;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Names currencies and formats amounts. A currency is an ISO 4217 code, a sign that several currencies share ({@code
 * $}, {@code ¥}, {@code kr} or {@code Rs}), or {@link #UNKNOWN}.
 */
public final class Currencies {
    /** The currency of an amount that names none. */
    public static final String UNKNOWN = "";

    /** Codes for metals and for tests have no minor unit, and are left out. */
    private static final Map<String, Currency> BY_CODE = Currency.getAvailableCurrencies().stream()
            .filter(currency -> currency.getDefaultFractionDigits() >= 0)
            .collect(Collectors.toUnmodifiableMap(Currency::getCurrencyCode, currency -> currency));

    /** For each shared sign, a word in the English names of the currencies that it may stand for. */
    private static final Map<String, Pattern> SHARED_SIGNS = Map.of(
            "$", Pattern.compile("Dollar"),
            "¥", Pattern.compile("Yen|Yuan"),
            "kr", Pattern.compile("Kr[oó]n[ae]"),
            "Rs", Pattern.compile("Rupee"));

    /** Codes that in a column's name are usually words, as in "Clicks (all)". */
    private static final Set<String> WORDS = Set.of("ALL", "TOP");

    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{Sc}]+|(?<=\\p{Ll})(?=\\p{Lu})");

    private Currencies() {}

    /** Loads the locale's data only once a text is no code. */
    private static final class Signs {
        static final Map<String, String> CURRENCIES = load();

        private Signs() {}

        private static Map<String, String> load() {
            Map<String, String> signs = new HashMap<>(Map.of(
                    "us$", "USD", "au$", "AUD", "s$", "SGD", "zł", "PLN", "kč", "CZK", "ft", "HUF", "₽", "RUB", "₺",
                    "TRY", "₴", "UAH", "฿", "THB"));
            signs.putAll(Map.of("c$", "CAD", "fr", "CHF", "₱", "PHP", "rmb", "CNY", "euro", "EUR"));
            BY_CODE.forEach((code, currency) -> signs.put(Names.fold(currency.getSymbol(Locale.US)), code));
            SHARED_SIGNS.keySet().forEach(sign -> signs.put(Names.fold(sign), sign));
            return Map.copyOf(signs);
        }
    }

    /** Returns the currency that a code or a sign stands for, in any case: EUR for "eur" and for "€". */
    public static Optional<String> normalize(String text) {
        String folded = Names.fold(text).replaceFirst("\\.$", "");
        String code = folded.toUpperCase(Locale.ROOT);
        if (BY_CODE.containsKey(code)) {
            return Optional.of(code);
        }
        return code.isEmpty() ? Optional.empty() : Optional.ofNullable(Signs.CURRENCIES.get(folded));
    }

    /** Returns the currency that is written beside a number, as in "€1,200" or "(12.50 USD)". */
    public static Optional<String> inAmount(String text) {
        return normalize(text.replaceAll("[-+\u2212\\d.,'\u2019()\\h]", ""));
    }

    /** Returns the one currency in a column's name, as in "Amount spent (USD)", "revenue_eur" or "Cost €". */
    public static Optional<String> inHeader(String name) {
        List<String> found = words(name).stream()
                .flatMap(word -> ofWord(word, name).stream())
                .distinct()
                .toList();
        List<String> codes = found.stream().filter(Currencies::isCode).toList();
        List<String> best = codes.isEmpty() ? found : codes;
        return best.size() == 1 ? Optional.of(best.get(0)) : Optional.empty();
    }

    /** Tells whether a currency is an ISO 4217 code, and so neither unknown nor a shared sign. */
    public static boolean isCode(String currency) {
        return BY_CODE.containsKey(currency);
    }

    /** Tells whether two currencies may be the same: they are equal, one is unknown, or one is the other's sign. */
    public static boolean compatible(String one, String other) {
        return one.equals(other) || one.isEmpty() || other.isEmpty() || isSignOf(one, other) || isSignOf(other, one);
    }

    /** Returns whichever of two compatible currencies says more: a code before a shared sign, and that before none. */
    public static String moreSpecific(String one, String other) {
        return isCode(one) || other.isEmpty() ? one : other;
    }

    /** Returns the usual number of decimals: 0 for the yen, and 2 for the euro or an unknown currency. */
    public static int digits(String currency) {
        Currency known = BY_CODE.get(currency);
        return known == null ? 2 : known.getDefaultFractionDigits();
    }

    /** Formats an amount in English with its currency's decimals, as in "€1,234.50" or "-CHF 12.00". */
    public static String format(double amount, String currency) {
        return format(amount, currency, digits(currency));
    }

    /** Formats an amount with this many decimals. An amount that is not finite gives an empty text. */
    public static String format(double amount, String currency, int digits) {
        if (!Double.isFinite(amount)) {
            return "";
        }
        Currency known = BY_CODE.get(currency);
        String sign = known == null ? currency : known.getSymbol(Locale.US);
        String space = !sign.isEmpty() && Character.isLetter(sign.charAt(sign.length() - 1)) ? "\u00a0" : "";
        BigDecimal rounded = BigDecimal.valueOf(amount).setScale(digits, RoundingMode.HALF_UP);
        return (rounded.signum() < 0 ? "-" : "")
                + sign
                + space
                + String.format(Locale.US, "%,." + digits + "f", rounded.abs());
    }

    /** Returns a column's name as words in lower case, without its currency: "cost" for "Cost in USD". */
    static String withoutCurrency(String name) {
        return words(name).stream()
                .filter(word -> ofWord(word, name).isEmpty())
                .map(Names::fold)
                .collect(Collectors.joining(" "))
                .replaceFirst(" in$", "");
    }

    private static List<String> words(String name) {
        return Arrays.stream(BETWEEN_WORDS.split(Normalizer.normalize(name, Normalizer.Form.NFKC)))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    private static Optional<String> ofWord(String word, String name) {
        String code = word.toUpperCase(Locale.ROOT);
        if (BY_CODE.containsKey(code)) {
            return WORDS.contains(code) && !name.contains("(" + code + ")") ? Optional.empty() : Optional.of(code);
        }
        // Signs of letters alone, such as "kr" and "fr", also stand for countries.
        return word.chars().allMatch(Character::isLetter) ? Optional.empty() : normalize(word);
    }

    private static boolean isSignOf(String sign, String code) {
        Pattern name = SHARED_SIGNS.get(sign);
        Currency currency = BY_CODE.get(code);
        return name != null
                && currency != null
                && name.matcher(currency.getDisplayName(Locale.US)).find();
    }
}
