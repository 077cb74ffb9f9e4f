package dev.ansatz.revenue.internal.page;

import dev.ansatz.core.data.Table;
import dev.ansatz.core.spi.Chart;
import dev.ansatz.core.spi.Page;
import dev.ansatz.revenue.BackTest;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Past forecasts beside what came true. */
final class TrackRecordSection {
    /** If fewer weeks than this share lay inside their interval, the reader is warned. */
    private static final double POOR_COVERAGE = 0.75;

    private final BackTest test;
    private final Table origins;
    private final Findings findings;
    private final Wording wording;

    TrackRecordSection(BackTest test, Findings findings) {
        this.test = test;
        this.origins = test.byOrigin();
        this.findings = findings;
        this.wording = findings.wording();
    }

    /** Returns the track record in a sentence, for the opening of the page. */
    Page.Paragraph summary() {
        String text = "Tried on " + Wording.count(origins.size(), "past day") + ", this method's " + test.horizonDays()
                + "-day forecasts were off by " + error(test.error()) + " on average (the usual spreadsheet method: "
                + error(test.cohortCurveError()) + "), and their likely range held for "
                + Wording.percent(test.coverage())
                + " of the weeks of sign-up.";
        return test.coverage() < POOR_COVERAGE
                ? new Page.Paragraph(
                        Page.Tone.WARNING, text + " It should hold for 90\u00a0%, so treat close verdicts with care.")
                : new Page.Paragraph(text);
    }

    Page.Section section() {
        List<Integer> rows = IntStream.range(0, origins.size()).boxed().toList();
        List<Page.Part> parts = new ArrayList<>();
        parts.add(new Page.Paragraph(
                "On each of these days the forecast was made again from only what was known then, for the users"
                        + " who were still within their first " + test.horizonDays()
                        + " days. Much of their money was already in, so forecasts for the newest users"
                        + " alone are less sure. The cohort curve is the usual"
                        + " spreadsheet method: it expects users to pay what others recently paid at the same age."
                        + (test.horizonDays() < findings.horizon()
                                ? " The log is too short to test the full " + findings.horizon()
                                        + " days, where errors may be larger."
                                : "")));
        DoubleSummaryStatistics amounts = Stream.of("outlook_low", "outlook_high", "cohort_curve", "truth")
                .flatMapToDouble(column -> rows.stream().mapToDouble(row -> perUser(column, row)))
                .summaryStatistics();
        parts.add(new Chart.Intervals(
                "Revenue per user within " + test.horizonDays() + " days",
                wording.axis(amounts.getMin(), amounts.getMax()),
                List.of(),
                "forecast and its likely range",
                List.of("what came true", "cohort curve"),
                rows.stream().map(this::row).toList()));
        parts.add(new Page.Folded("The past forecasts as a table", List.of(table(rows))));
        return new Page.Section("track-record", "Past forecasts and what came true", parts);
    }

    private Chart.Row row(int row) {
        return new Chart.Row(
                "Forecast of " + date(row),
                Page.Status.NEUTRAL,
                "",
                "Expected " + wording.perUser(amount("outlook", row), users(row)) + ", and "
                        + wording.perUser(amount("truth", row), users(row)) + " came true",
                perUser("outlook_low", row),
                perUser("outlook", row),
                perUser("outlook_high", row),
                List.of(perUser("truth", row), perUser("cohort_curve", row)));
    }

    private Page.Grid table(List<Integer> rows) {
        BiFunction<String, String, Page.Cells> money =
                (heading, column) -> Wording.numbers(heading, rows, row -> wording.total(amount(column, row)));
        return new Page.Grid(
                "Totals. Each forecast includes what had been paid by then:",
                List.of(
                        Wording.texts("forecast of", rows, this::date),
                        money.apply("came true", "truth"),
                        money.apply("forecast", "outlook"),
                        money.apply("likely from", "outlook_low"),
                        money.apply("likely to", "outlook_high"),
                        money.apply("cohort curve", "cohort_curve"),
                        money.apply("paid by then", "revenue"),
                        Wording.numbers("users", rows, row -> Wording.number(users(row)))));
    }

    private static String error(double share) {
        return String.format(Locale.US, "%.1f\u00a0%%", 100 * share);
    }

    private String date(int row) {
        return Wording.date(LocalDate.parse(origins.column("as_of").text(row)).toEpochDay());
    }

    private int users(int row) {
        return (int) amount("users", row);
    }

    private double amount(String column, int row) {
        return origins.column(column).number(row);
    }

    private double perUser(String column, int row) {
        return amount(column, row) / users(row);
    }
}
