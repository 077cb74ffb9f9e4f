package dev.ansatz.revenue.internal.page;

import dev.ansatz.core.spi.Chart;
import dev.ansatz.core.spi.Page;
import dev.ansatz.revenue.campaign.GroupTotal;
import dev.ansatz.revenue.campaign.Verdict;
import dev.ansatz.revenue.money.Currencies;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;

/**
 * Formats the page's money, counts and dates. All totals have the same decimals, and so have all amounts per user.
 */
record Wording(String currency, int totalDigits, int userDigits) {
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("d\u00a0MMM", Locale.US);

    /**
     * Drops the cents of totals if most are large and no cost is tiny, and adds decimals if a user is worth very
     * little.
     */
    static Wording of(String currency, List<GroupTotal> totals) {
        int usual = Currencies.digits(currency);
        double[] amounts = totals.stream()
                .mapToDouble(total -> {
                    Verdict verdict = total.verdict();
                    return verdict == null ? total.outlook().value() : verdict.cost();
                })
                .filter(amount -> amount > 0)
                .sorted()
                .toArray();
        boolean large = amounts.length > 0
                && amounts[amounts.length / 2] >= 100
                && totals.stream()
                        .map(GroupTotal::verdict)
                        .filter(Objects::nonNull)
                        .noneMatch(verdict -> verdict.cost() > 0 && verdict.cost() < 10);
        double perUser = totals.stream()
                        .mapToDouble(total -> total.outlook().value())
                        .sum()
                / totals.stream().mapToInt(total -> total.outlook().users()).sum();
        return new Wording(currency, large ? 0 : usual, perUser * Math.pow(10, usual) < 20 ? usual + 2 : usual);
    }

    String total(double amount) {
        return Currencies.format(amount, currency, totalDigits);
    }

    /** Formats a difference of totals so that it agrees with the two as they are shown. */
    String difference(double amount, double less) {
        double scale = Math.pow(10, totalDigits);
        return total((Math.round(amount * scale) - Math.round(less * scale)) / scale);
    }

    /** Formats an amount per user, or gives "" if there are none. */
    String perUser(double total, int users) {
        return Currencies.format(total / users, currency, userDigits);
    }

    String whole(double amount) {
        return Currencies.format(amount, currency, 0);
    }

    /** Returns an axis of money whose labels have the decimals that its step needs. */
    Chart.Axis axis(double low, double high) {
        List<Chart.Tick> ticks = Chart.Axis.covering(low, high, value -> "").ticks();
        int needed =
                (int) Math.ceil(-Math.log10(ticks.get(1).value() - ticks.get(0).value()) - 1e-6);
        int digits = needed <= 0 ? 0 : Math.max(2, needed);
        return Chart.Axis.covering(low, high, value -> Currencies.format(value, currency, digits));
    }

    static String number(long count) {
        return String.format(Locale.US, "%,d", count);
    }

    static String count(long count, String noun) {
        return number(count) + " " + noun + (count == 1 ? "" : "s");
    }

    static String percent(double share) {
        return number(Math.round(100 * share)) + "\u00a0%";
    }

    static String date(long day) {
        LocalDate date = LocalDate.ofEpochDay(day);
        return DAY.format(date) + "\u00a0" + date.getYear();
    }

    /** Formats the days from one to another, as in "4 Mar to 1 Apr 2024". */
    static String period(long first, long last) {
        LocalDate start = LocalDate.ofEpochDay(first);
        boolean oneYear = start.getYear() == LocalDate.ofEpochDay(last).getYear();
        return first == last ? date(last) : (oneYear ? DAY.format(start) : date(first)) + " to " + date(last);
    }

    /** Turns a notice into a sentence. */
    static String sentence(String notice) {
        return Character.toUpperCase(notice.charAt(0)) + notice.substring(1) + ".";
    }

    static <E> Page.Cells texts(String heading, List<E> rows, Function<E, String> cell) {
        return new Page.Cells(heading, false, rows.stream().map(cell).toList());
    }

    static <E> Page.Cells numbers(String heading, List<E> rows, Function<E, String> cell) {
        return new Page.Cells(heading, true, rows.stream().map(cell).toList());
    }

    /** Shows the first of some rows, and folds any others away. */
    static <E> List<Page.Part> firstAndRest(List<E> rows, int shown, Function<List<E>, Page.Part> layout) {
        if (rows.size() <= shown + 2) {
            return List.of(layout.apply(rows));
        }
        return List.of(
                layout.apply(rows.subList(0, shown)),
                new Page.Folded(
                        "The other " + number(rows.size() - shown),
                        List.of(layout.apply(rows.subList(shown, rows.size())))));
    }
}
