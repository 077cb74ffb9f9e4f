package dev.ansatz.revenue.internal.log;

import java.io.Serializable;
import java.util.Comparator;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One user's daily sums. As rows arrive, the first day can only move back, so whatever lies beyond the windows of the
 * earliest day so far is dropped at once. Memory therefore does not grow with the events, in any order of the rows.
 */
public final class UserHistory implements Serializable {
    /** The order of users: shorter ids first, which puts whole numbers in their order. */
    public static final Comparator<String> ID_ORDER =
            Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());
    /** Money and quantities are counted in millionths, so that no sum depends on the order of the rows. */
    static final double MILLION = 1e6;

    private static final int UNKNOWN = Integer.MAX_VALUE;

    private final String user;
    // Not a LifetimeWindows: Spark may shuffle histories with Kryo, which cannot read records.
    private final int observed;
    private final int horizon;

    /** The sums within the observation window, under the key day · {@link Channels#SLOTS} + channel. */
    private final SparseSums activity = new SparseSums();

    /** The net spending on each day within the horizon that has an event. */
    private final SparseSums spending = new SparseSums();

    private int lastListedDay = UNKNOWN;
    private int start = UNKNOWN;
    private int firstEvent = UNKNOWN;
    private String campaign = "";
    private int campaignDay = UNKNOWN;

    // Most logs have none of these, and then they take no room.
    private @Nullable PropertySums properties;
    private @Nullable UserAttributes attributes;
    private @Nullable DoubleAttribution doubleAttribution;

    /** The number of the user's rows in the users table, and whether one of them fails a condition. */
    private int listings;

    private boolean filtered;

    UserHistory(String user, int observed, int horizon) {
        this.user = user;
        this.observed = observed;
        this.horizon = horizon;
    }

    /** Returns the user's id. */
    public String user() {
        return user;
    }

    /** Returns the first day, counted from 1970. */
    public int start() {
        return start;
    }

    /**
     * Returns the first campaign that the user's rows name within the observation window, or "". A later one did not
     * acquire the user, and would be credited with just those who stayed. If the user signed up before their first
     * event, the window counts from that event.
     */
    public String campaign() {
        return campaignDay < (long) Math.max(start, firstEvent) + observed ? campaign : "";
    }

    /** Returns the payments less the refunds from one age up to before another, or 0 if that is negative. */
    public double spent(int fromAge, int toAge) {
        double sum = 0;
        for (int i = 0; i < spending.size(); i++) {
            int age = spending.key(i) - start;
            sum += age >= fromAge && age < toAge ? spending.sum(i) : 0;
        }
        return Math.max(0, sum / MILLION);
    }

    /** Receives the net spending at one age. */
    public interface Days {
        void accept(int age, double spent);
    }

    /** Visits the ages below this one at which the user has an event, in ascending order. */
    public void forEachDay(int toAge, Days days) {
        for (int i = 0; i < spending.size() && spending.key(i) - start < toAge; i++) {
            if (spending.key(i) >= start) {
                days.accept(spending.key(i) - start, spending.sum(i) / MILLION);
            }
        }
    }

    /** Returns an attribute's earliest value, if the users table or the days before an age have one, and else "". */
    String attribute(int attribute, int age) {
        return attributes == null ? "" : attributes.before(attribute, (long) start + age);
    }

    @Nullable
    PropertySums properties() {
        return properties;
    }

    /** Receives the sum of one channel at one age. */
    interface Cells {
        void accept(int age, int channel, double sum);
    }

    /** Visits the non-zero sums from age 0 up to before this one, in ascending order of age. */
    void forEachCell(int toAge, Cells cells) {
        for (int i = 0; i < activity.size(); i++) {
            int age = Math.floorDiv(activity.key(i), Channels.SLOTS) - start;
            if (age >= 0 && age < toAge && activity.sum(i) != 0) {
                cells.accept(age, Math.floorMod(activity.key(i), Channels.SLOTS), activity.sum(i) / MILLION);
            }
        }
    }

    /** Tells whether the user has a first day, which in a shop takes a payment. */
    public boolean hasStarted() {
        return start != UNKNOWN;
    }

    /** Moves the first day back to this one if it is earlier, and drops what then lies beyond the windows. */
    void startBy(int day) {
        if (day < start) {
            start = day;
            activity.dropFrom(((long) day + observed) * Channels.SLOTS);
            spending.dropFrom((long) day + horizon);
            if (properties != null) {
                properties.dropFrom((long) day + observed);
            }
        }
    }

    void noteEvent(int day) {
        firstEvent = Math.min(firstEvent, day);
    }

    boolean hasEvents() {
        return firstEvent != UNKNOWN || doubleAttribution != null;
    }

    /** Counts a row of the users table, which the conditions may keep or not. */
    void noteListing(boolean kept) {
        listings++;
        filtered |= !kept;
    }

    int listings() {
        return listings;
    }

    boolean isFiltered() {
        return filtered;
    }

    void addProperty(int day, int channel, int property, double value) {
        ownProperties().add(day, channel, property, value);
    }

    /** Returns the attributes, to add to them, given how many the log has. */
    UserAttributes attributes(int count) {
        if (attributes == null) {
            attributes = new UserAttributes(count);
        }
        return attributes;
    }

    /** Adds the properties and attributes of another's days before a given one, and renumbers their channels. */
    void addFeaturesOf(UserHistory other, long endDay, IntUnaryOperator channels) {
        if (other.properties != null) {
            ownProperties().addAll(other.properties, endDay, channels);
        }
        if (other.attributes != null) {
            attributes(other.attributes.count()).addAll(other.attributes, endDay);
        }
    }

    private PropertySums ownProperties() {
        if (properties == null) {
            properties = new PropertySums();
        }
        return properties;
    }

    boolean isWithin(int days, int day) {
        return day < (long) start + days;
    }

    void addActivity(int day, int channel, double millionths) {
        activity.add(day * Channels.SLOTS + channel, millionths);
    }

    void addSpending(int day, double millionths) {
        // Most events are without money and on a day that is listed, and then the sums need not be fetched from memory.
        if (millionths != 0 || day != lastListedDay) {
            spending.add(day, millionths);
            lastListedDay = day;
        }
    }

    boolean hasCampaignBefore(int day) {
        return campaignDay < day;
    }

    /** Keeps the earliest campaign. Of two on one day the first by name wins, whichever row came first. */
    void offerCampaign(int day, String name) {
        if (!name.isEmpty() && (day < campaignDay || (day == campaignDay && name.compareTo(campaign) < 0))) {
            campaign = name;
            campaignDay = day;
        }
    }

    /** Returns the sums of the rows that may list an event twice, to add to them. */
    DoubleAttribution doubleAttribution() {
        if (doubleAttribution == null) {
            doubleAttribution = new DoubleAttribution(
                    new UserHistory(user, observed, horizon), new UserHistory(user, observed, horizon));
        }
        return doubleAttribution;
    }

    /** Returns the history in which each event counts once, given that this one has all of the user's rows. */
    UserHistory deduplicated() {
        if (doubleAttribution == null) {
            return this;
        }
        UserHistory once = copyOfOwnRows(IntUnaryOperator.identity());
        doubleAttribution.addTo(once);
        return once;
    }

    /** Returns only the daily sums that this history has beyond another's. */
    UserHistory excessOver(UserHistory other) {
        UserHistory excess = new UserHistory(user, observed, horizon);
        excess.activity.addExcess(activity, other.activity);
        excess.spending.addExcess(spending, other.spending);
        return excess;
    }

    /** Returns a copy in which channel c has the number {@code numbers[c]}. */
    UserHistory renumbered(int[] numbers) {
        UserHistory copy = copyOfOwnRows(channel -> numbers[channel]);
        copy.doubleAttribution = doubleAttribution == null ? null : doubleAttribution.renumbered(numbers);
        return copy;
    }

    private UserHistory copyOfOwnRows(IntUnaryOperator channels) {
        UserHistory copy = new UserHistory(user, observed, horizon);
        copy.start = start;
        copy.firstEvent = firstEvent;
        copy.listings = listings;
        copy.filtered = filtered;
        copy.addFeaturesOf(this, (long) start + observed, channels);
        copy.offerCampaign(campaignDay, campaign);
        for (int i = 0; i < activity.size(); i++) {
            int key = activity.key(i);
            copy.addActivity(
                    Math.floorDiv(key, Channels.SLOTS),
                    channels.applyAsInt(Math.floorMod(key, Channels.SLOTS)),
                    activity.sum(i));
        }
        for (int i = 0; i < spending.size(); i++) {
            copy.addSpending(spending.key(i), spending.sum(i));
        }
        return copy;
    }

    /** Adds the same user's history from other rows to this one, and returns this. */
    public UserHistory merge(UserHistory other) {
        startBy(other.start);
        noteEvent(other.firstEvent);
        listings += other.listings;
        filtered |= other.filtered;
        if (other.doubleAttribution != null) {
            doubleAttribution().merge(other.doubleAttribution);
        }
        addFeaturesOf(other, (long) start + observed, IntUnaryOperator.identity());
        offerCampaign(other.campaignDay, other.campaign);
        for (int i = 0;
                i < other.activity.size() && isWithin(observed, Math.floorDiv(other.activity.key(i), Channels.SLOTS));
                i++) {
            activity.add(other.activity.key(i), other.activity.sum(i));
        }
        for (int i = 0; i < other.spending.size() && isWithin(horizon, other.spending.key(i)); i++) {
            spending.add(other.spending.key(i), other.spending.sum(i));
        }
        return this;
    }

    /** Tells whether an export of some day would have held the user: by a row of the users table, or by an event. */
    boolean wasKnownBy(int day) {
        return start <= day && (listings > 0 || firstEvent <= day);
    }
}
