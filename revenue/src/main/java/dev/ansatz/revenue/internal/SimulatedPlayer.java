package dev.ansatz.revenue.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * One user of the simulated game. Its constants were set by hand, to come near the paper's count of events and its
 * baseline errors. Behaviour predicts later payments only because it was built to.
 */
public final class SimulatedPlayer {
    /** The types of event, in the order of a day's counts. The last is the one with an amount. */
    public static final List<String> EVENTS =
            List.of("session", "battle", "win", "build", "message", "shop", "purchase");

    /** The number of campaigns. Later ones bring more engaged users. */
    public static final int CAMPAIGNS = 40;

    private static final double[] PRICES = {2, 5, 10, 20, 50, 100};

    private final SplittableRandom random;
    private final double engagement;
    private final double wealth;
    private final double skill;
    private final double sociability;
    private final double lifetime;
    private final boolean willing;
    private final double hesitation;
    private final double purchaseRate;

    /**
     * What a player does on one day.
     *
     * @param age the day, from 0
     * @param counts how often each event but the purchase happens
     * @param prices the purchases
     */
    public record Day(int age, int[] counts, double[] prices) {}

    /** Draws a player of a campaign. */
    public SimulatedPlayer(int campaign, SplittableRandom random) {
        this.random = random;
        this.engagement = -0.4 + 0.8 * campaign / (CAMPAIGNS - 1) + random.nextGaussian();
        this.wealth = random.nextGaussian();
        this.skill = random.nextGaussian();
        this.sociability = random.nextGaussian();
        this.lifetime = Math.exp(0.7 + 2 * engagement + 0.7 * random.nextGaussian());
        this.willing = happens(2.5 * engagement + wealth - 6);
        this.hesitation = 1.8 * random.nextExponential();
        this.purchaseRate = Math.exp(
                -2.4 + 0.3 * wealth + 0.4 * sociability + 0.1 * (campaign % 3 - 1) + 0.4 * random.nextGaussian());
    }

    /** Simulates so many days, and returns those with events. After the watched days only purchases are logged. */
    public List<Day> play(int days, int watchedDays) {
        List<Day> active = new ArrayList<>();
        for (int age = 0; age < days && (age == 0 || age < lifetime); age++) {
            if (age == 0 || happens(0.5 + engagement)) {
                Day day = new Day(age, age < watchedDays ? behaviour() : new int[0], purchases(age));
                if (day.counts().length + day.prices().length > 0) {
                    active.add(day);
                }
            }
        }
        return active;
    }

    private int[] behaviour() {
        int sessions = 1 + poisson(Math.exp(0.2 + 0.4 * engagement));
        double battles = 7 * sessions * Math.exp(0.3 * skill);
        // By Poisson thinning, the wins and the losses are independent Poisson counts.
        int wins = poisson(battles * logistic(skill));
        int losses = poisson(battles * logistic(-skill));
        int builds = poisson(14.0 * sessions);
        int messages = poisson(sessions * Math.exp(sociability - 0.5));
        int shopVisits = poisson(sessions * Math.exp(0.5 * wealth - 2.5 + (willing ? 2 : 0)));
        return new int[] {sessions, wins + losses, wins, builds, messages, shopVisits};
    }

    private double[] purchases(int age) {
        double[] prices = new double
                [willing && age + 1 > hesitation ? poisson(purchaseRate * (1 + 4 * Math.exp(-age / 7.0))) : 0];
        for (int i = 0; i < prices.length; i++) {
            double level = 2 + 0.5 * wealth + 0.7 * random.nextGaussian();
            prices[i] = PRICES[(int) Math.max(0, Math.min(PRICES.length - 1, level))];
        }
        return prices;
    }

    private int poisson(double mean) {
        int count = 0;
        for (double time = random.nextExponential(); time < mean; time += random.nextExponential()) {
            count++;
        }
        return count;
    }

    private boolean happens(double logOdds) {
        return random.nextDouble() < logistic(logOdds);
    }

    private static double logistic(double logOdds) {
        return 1 / (1 + Math.exp(-logOdds));
    }
}
