package dev.ansatz.revenue;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.revenue.internal.log.Channels;
import dev.ansatz.revenue.internal.log.Ledger;
import dev.ansatz.revenue.internal.log.LogSettings;
import dev.ansatz.revenue.internal.log.Player;
import dev.ansatz.revenue.internal.log.Windows;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * A made-up free-to-play game, to try the method without a log of your own. <b>Results on it confirm nothing</b> about
 * real games: its players' behaviour tells of their later payments because it was built to. Instances are immutable.
 */
public final class SimulatedGame {
    private static final SimulatedGame DEFAULTS = new SimulatedGame(20_000, 300, 300, 7, 0);
    private static final int FIRST_DAY = (int) LocalDate.of(2024, 1, 1).toEpochDay();
    private static final int SECONDS_PER_DAY = 86_400;
    private static final int PURCHASE = Player.EVENTS.size() - 1;
    private static final List<String> CAMPAIGNS = IntStream.range(0, Player.CAMPAIGNS)
            .mapToObj(campaign -> String.format(Locale.ROOT, "simulated-%02d", campaign))
            .toList();

    private final int users;
    private final int signUpDays;
    private final int days;
    private final int watchedDays;
    private final long seed;

    private record Event(int user, int type, double amount) {}

    private record Visit(int user, Player.Day day) {}

    private SimulatedGame(int users, int signUpDays, int days, int watchedDays, long seed) {
        this.users = Require.atLeast("users", 1, users);
        this.signUpDays = Require.atLeast("the days of sign-ups", 1, signUpDays);
        this.days = Require.atLeast("days", signUpDays, days);
        this.watchedDays = Require.atLeast("the watched days", 1, watchedDays);
        this.seed = seed;
        if (days > Windows.LONGEST) {
            throw new IllegalArgumentException("days must be at most " + Windows.LONGEST + ", but is " + days);
        }
    }

    /** Returns 20,000 users of 40 campaigns, who sign up evenly over a log of 300 days and are watched for 7. */
    public static SimulatedGame defaults() {
        return DEFAULTS;
    }

    /** Sets the number of users. Each makes about 230 rows in a week. */
    public SimulatedGame withUsers(int count) {
        return new SimulatedGame(count, signUpDays, days, watchedDays, seed);
    }

    /** Sets the days on which users sign up, and the days of the whole log. */
    public SimulatedGame withDays(int ofSignUps, int ofLog) {
        return new SimulatedGame(users, ofSignUps, ofLog, watchedDays, seed);
    }

    /** Sets for how many of a user's days all events are logged. Later, only purchases are. */
    public SimulatedGame withWatchedDays(int count) {
        return new SimulatedGame(users, signUpDays, days, count, seed);
    }

    /** Sets the seed. */
    public SimulatedGame withSeed(long value) {
        return new SimulatedGame(users, signUpDays, days, watchedDays, value);
    }

    /** Returns the profiles of the log without writing it, with the watched days as the observation window. */
    public Profiles profiles(int horizonDays) {
        LogSettings settings = new LogSettings().with(copy -> {
            copy.observed = watchedDays;
            copy.horizon = horizonDays;
            copy.start = LogReader.Start.FIRST_EVENT;
        });
        Ledger ledger = new Ledger(settings.windows(), FIRST_DAY + days - 1);
        Channels channels = new Channels();
        int[] channelOf = Player.EVENTS.stream().mapToInt(channels::ofEvent).toArray();
        for (int user = 0; user < users; user++) {
            String id = Integer.toString(user);
            for (Player.Day day : play(user)) {
                int date = FIRST_DAY + signUp(user) + day.age();
                for (int type = 0; type < day.counts().length; type++) {
                    ledger.add(id, date, channelOf[type], day.counts()[type], 0, 0, campaignOf(user));
                }
                ledger.add(
                        id,
                        date,
                        channelOf[PURCHASE],
                        day.prices().length,
                        Arrays.stream(day.prices()).sum(),
                        0,
                        "");
            }
        }
        return ledger.close(
                channels, settings.with(copy -> copy.asOf = LocalDate.ofEpochDay(FIRST_DAY + days - 1L)), List.of());
    }

    /** Writes the log as CSV in the order of time, as user,time,event,amount,campaign, and leaves the stream open. */
    public void write(OutputStream stream, Run run) throws IOException {
        Writer out = new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8), 1 << 16);
        out.write("user,time,event,amount,campaign\n");
        Map<Integer, List<Visit>> coming = new HashMap<>();
        int user = 0;
        for (int date = 0; date < days; date++) {
            for (; user < users && signUp(user) == date; user++) {
                for (Player.Day day : play(user)) {
                    coming.computeIfAbsent(date + day.age(), unseen -> new ArrayList<>())
                            .add(new Visit(user, day));
                }
            }
            writeDay(date, Objects.requireNonNullElse(coming.remove(date), List.of()), out);
            run.report("simulating", date + 1L, days);
        }
        out.flush();
    }

    private void writeDay(int date, List<Visit> visits, Writer out) throws IOException {
        List<Event> events = new ArrayList<>();
        for (Visit visit : visits) {
            for (int type = 0; type < visit.day().counts().length; type++) {
                events.addAll(Collections.nCopies(visit.day().counts()[type], new Event(visit.user(), type, 0)));
            }
            Arrays.stream(visit.day().prices()).forEach(price -> events.add(new Event(visit.user(), PURCHASE, price)));
        }
        int[] order = Seeds.permutation(events.size(), Seeds.stream(seed, -1L - date));
        for (int i = 0; i < order.length; i++) {
            Event event = events.get(order[i]);
            Instant time = Instant.ofEpochSecond(
                    (long) (FIRST_DAY + date) * SECONDS_PER_DAY + (long) i * SECONDS_PER_DAY / order.length);
            out.write(event.user() + "," + time + "," + Player.EVENTS.get(event.type()) + ","
                    + (event.type() == PURCHASE ? NumberText.shortest(event.amount()) : "") + ","
                    + campaignOf(event.user())
                    + "\n");
        }
    }

    private List<Player.Day> play(int user) {
        return new Player(user % Player.CAMPAIGNS, Seeds.stream(seed, user)).play(days - signUp(user), watchedDays);
    }

    private int signUp(int user) {
        return (int) ((long) user * signUpDays / users);
    }

    private static String campaignOf(int user) {
        return CAMPAIGNS.get(user % Player.CAMPAIGNS);
    }
}
