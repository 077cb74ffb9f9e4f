package dev.ansatz.revenue;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.method.Configurable;
import dev.ansatz.core.toolkit.options.Setting;
import dev.ansatz.core.toolkit.options.Settings;
import dev.ansatz.revenue.internal.SimulatedPlayer;
import dev.ansatz.revenue.internal.log.Channels;
import dev.ansatz.revenue.internal.log.Durations;
import dev.ansatz.revenue.internal.log.EventAggregator;
import dev.ansatz.revenue.internal.log.LogOptions;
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
public final class SimulatedGame extends Configurable<SimulatedGame> {
    private static final Setting<Integer> USERS = Setting.integer(
                    "users", 1, "Number of users, who make about 230 rows each.")
            .withDefault(20_000);
    private static final Setting<Integer> LENGTH =
            Durations.setting("length", 1, "The length of the log.").withDefault(300);
    private static final Setting<Integer> SIGN_UPS = Durations.setting(
                    "sign-ups", 1, "The first part of the log, in which users sign up.")
            .whenUnset("all");
    private static final Setting<Integer> OBSERVE = Durations.setting(
                    "observe", 1, "A user's first days, in which all events are logged and not only purchases.")
            .withDefault(7);

    private static final int FIRST_DAY = (int) LocalDate.of(2024, 1, 1).toEpochDay();
    private static final int SECONDS_PER_DAY = 86_400;
    private static final int PURCHASE = SimulatedPlayer.EVENTS.size() - 1;
    private static final List<String> CAMPAIGNS = IntStream.range(0, SimulatedPlayer.CAMPAIGNS)
            .mapToObj(campaign -> String.format(Locale.ROOT, "simulated-%02d", campaign))
            .toList();

    private final int users;
    private final int signUpDays;
    private final int days;
    private final int watchedDays;
    private final long seed;

    private record Event(int user, int type, double amount) {}

    private record Visit(int user, SimulatedPlayer.Day day) {}

    private SimulatedGame(Settings settings) {
        super("simulate", settings, SimulatedGame::new, List.of(USERS, LENGTH, SIGN_UPS, OBSERVE, Setting.SEED));
        this.users = get(USERS);
        this.signUpDays = find(SIGN_UPS).orElse(get(LENGTH));
        this.days = Require.atLeast("the length of the log", signUpDays, get(LENGTH));
        this.watchedDays = get(OBSERVE);
        this.seed = get(Setting.SEED);
    }

    /** Returns 20,000 users of 40 campaigns, who sign up evenly over a log of 300 days and are watched for 7. */
    public static SimulatedGame defaults() {
        return new SimulatedGame(Settings.NONE);
    }

    /** Sets the number of users. Each makes about 230 rows in a week. */
    public SimulatedGame withUsers(int count) {
        return with(USERS, count);
    }

    /** Sets the days on which users sign up, and the days of the whole log. */
    public SimulatedGame withDays(int ofSignUps, int ofLog) {
        return without(SIGN_UPS).with(LENGTH, ofLog).with(SIGN_UPS, ofSignUps);
    }

    /** Sets for how many of a user's days all events are logged. Later, only purchases are. */
    public SimulatedGame withWatchedDays(int count) {
        return with(OBSERVE, count);
    }

    /** Sets the seed. */
    public SimulatedGame withSeed(long value) {
        return with(Setting.SEED, value);
    }

    /** Returns the profiles of the log without writing it, with the watched days as the observation window. */
    public Profiles profiles(int horizonDays) {
        LogOptions options = LogOptions.DEFAULTS
                .with(LogOptions.OBSERVE, watchedDays)
                .with(LogOptions.HORIZON, horizonDays)
                .with(LogOptions.START, LogReader.Start.FIRST_EVENT)
                .with(LogOptions.AS_OF, LocalDate.ofEpochDay(FIRST_DAY + days - 1L));
        EventAggregator aggregator = new EventAggregator(options);
        Channels channels = new Channels();
        int[] channelOf =
                SimulatedPlayer.EVENTS.stream().mapToInt(channels::ofEvent).toArray();
        for (int user = 0; user < users; user++) {
            String id = Integer.toString(user);
            for (SimulatedPlayer.Day day : play(user)) {
                int date = FIRST_DAY + signUp(user) + day.age();
                for (int type = 0; type < day.counts().length; type++) {
                    aggregator.add(id, date, channelOf[type], day.counts()[type], 0, 0, campaignOf(user));
                }
                double paid = Arrays.stream(day.prices()).sum();
                aggregator.add(id, date, channelOf[PURCHASE], day.prices().length, paid, 0, "");
            }
        }
        return aggregator.finish(channels, List.of());
    }

    /** Writes the log as CSV in the order of time, as user,time,event,amount,campaign, and leaves the stream open. */
    public void write(OutputStream stream, Run run) throws IOException {
        Writer out = new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8), 1 << 16);
        out.write("user,time,event,amount,campaign\n");
        Map<Integer, List<Visit>> visitsByDay = new HashMap<>();
        int user = 0;
        for (int date = 0; date < days; date++) {
            for (; user < users && signUp(user) == date; user++) {
                for (SimulatedPlayer.Day day : play(user)) {
                    visitsByDay
                            .computeIfAbsent(date + day.age(), unseen -> new ArrayList<>())
                            .add(new Visit(user, day));
                }
            }
            writeDay(date, Objects.requireNonNullElse(visitsByDay.remove(date), List.of()), out);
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
            out.write(event.user() + "," + time + "," + SimulatedPlayer.EVENTS.get(event.type()) + ","
                    + (event.type() == PURCHASE ? NumberText.shortest(event.amount()) : "") + ","
                    + campaignOf(event.user())
                    + "\n");
        }
    }

    private List<SimulatedPlayer.Day> play(int user) {
        return new SimulatedPlayer(user % SimulatedPlayer.CAMPAIGNS, Seeds.stream(seed, user))
                .play(days - signUp(user), watchedDays);
    }

    private int signUp(int user) {
        return (int) ((long) user * signUpDays / users);
    }

    private static String campaignOf(int user) {
        return CAMPAIGNS.get(user % SimulatedPlayer.CAMPAIGNS);
    }
}
