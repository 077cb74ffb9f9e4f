package dev.ansatz.revenue.internal.log;

import java.io.Serializable;
import java.util.Comparator;

/**
 * One user's daily sums. The first day can only move back as rows come in, so whatever lies beyond the windows of the
 * first day so far can be dropped at once: memory does not grow with the events, in any order of the rows.
 */
public final class History implements Serializable {
    /** The order of users: shorter ids first, which puts whole numbers in their order. */
    public static final Comparator<String> ID_ORDER =
            Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());
    /** Money and quantities are counted in millionths, so that no sum depends on the order of the rows. */
    static final double MILLION = 1e6;

    private static final int UNKNOWN = Integer.MAX_VALUE;

    private final String user;
    /** For each day of the observation window and each channel, under the key day · slots + channel. */
    private final Tally activity = new Tally();

    private final Tally spending = new Tally();
    private int start = UNKNOWN;
    private String campaign = "";
    private int campaignDay = UNKNOWN;

    History(String user) {
        this.user = user;
    }

    /** Returns the user's id. */
    public String user() {
        return user;
    }

    /** Returns the first day, counted from 1970. */
    public int start() {
        return start;
    }

    /** Returns the first campaign that the user's rows name within the observation window, or "". */
    public String campaign() {
        return campaign;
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

    /** Adds the net spending at each age to a total. */
    public void addSpendingTo(double[] byAge) {
        for (int i = 0; i < spending.size(); i++) {
            if (spending.key(i) >= start) {
                byAge[spending.key(i) - start] += spending.sum(i) / MILLION;
            }
        }
    }

    /** Takes the sum of a channel at an age. */
    interface Cells {
        void accept(int age, int channel, double sum);
    }

    /** Lists the sums that are not 0, from age 0 up to before this one. */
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

    void startBy(int day, Windows windows) {
        if (day < start) {
            start = day;
            activity.dropFrom(((long) day + windows.observed()) * Channels.SLOTS);
            spending.dropFrom((long) day + windows.horizon());
        }
    }

    boolean isWithin(int days, int day) {
        return day < (long) start + days;
    }

    void addActivity(int day, int channel, double millionths) {
        activity.add(day * Channels.SLOTS + channel, millionths);
    }

    void addSpending(int day, double millionths) {
        spending.add(day, millionths);
    }

    /** Of two campaigns on one day the first by name wins, whichever row came first. */
    void offerCampaign(int day, String name) {
        if (!name.isEmpty() && (day < campaignDay || (day == campaignDay && name.compareTo(campaign) < 0))) {
            campaign = name;
            campaignDay = day;
        }
    }

    /** A campaign that reached the user only later did not bring them, and would claim just those who stayed. */
    public History withoutLateCampaign(Windows windows) {
        campaign = isWithin(windows.observed(), campaignDay) ? campaign : "";
        return this;
    }

    /** Returns a copy in which each channel has another number. */
    History renumbered(int[] numbers) {
        History copy = new History(user);
        copy.start = start;
        copy.offerCampaign(campaignDay, campaign);
        for (int i = 0; i < activity.size(); i++) {
            int key = activity.key(i);
            copy.addActivity(
                    Math.floorDiv(key, Channels.SLOTS), numbers[Math.floorMod(key, Channels.SLOTS)], activity.sum(i));
        }
        for (int i = 0; i < spending.size(); i++) {
            copy.addSpending(spending.key(i), spending.sum(i));
        }
        return copy;
    }

    /** Adds the same user's history from other rows to this one, and returns this. */
    public History absorb(History other, Windows windows) {
        startBy(other.start, windows);
        offerCampaign(other.campaignDay, other.campaign);
        for (int i = 0;
                i < other.activity.size()
                        && isWithin(windows.observed(), Math.floorDiv(other.activity.key(i), Channels.SLOTS));
                i++) {
            activity.add(other.activity.key(i), other.activity.sum(i));
        }
        for (int i = 0; i < other.spending.size() && isWithin(windows.horizon(), other.spending.key(i)); i++) {
            spending.add(other.spending.key(i), other.spending.sum(i));
        }
        return this;
    }
}
