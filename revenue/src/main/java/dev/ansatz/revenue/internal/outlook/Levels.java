package dev.ansatz.revenue.internal.outlook;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The levels of a log's cohorts and campaigns, which turn a user's {@link Remainder} into a {@link Pending} amount. */
public final class Levels implements Serializable {
    private final CohortLevels cohorts;
    private final Map<String, CampaignFactor> campaigns = new HashMap<>();
    private final Map<String, CampaignFactor> refundFactors = new HashMap<>();
    private final List<String> names = new ArrayList<>();
    private final Drift drift;

    Levels(CohortLevels cohorts, Drift drift) {
        this.cohorts = cohorts;
        this.drift = drift;
    }

    /** Also estimates each campaign's factor, unless there is no other campaign to differ from. */
    Levels(CohortLevels cohorts, LevelEvidence evidence, Drift drift) {
        this(cohorts, drift);
        names.addAll(evidence.campaigns());
        if (evidence.campaigns().size() > 1) {
            evidence.campaigns()
                    .forEach(name -> campaigns.put(
                            name,
                            new CampaignFactor(
                                    evidence, name, day -> cohorts.at(day).mean())));
        }
        LevelEvidence ofRefunds = evidence.refunds();
        ofRefunds.campaigns().forEach(name -> refundFactors.put(name, new CampaignFactor(ofRefunds, name, day -> 1)));
    }

    /** Returns the keys of the log's campaigns. */
    public List<String> campaigns() {
        return List.copyOf(names);
    }

    /** Returns what a user of a campaign is still expected to pay. */
    public Pending pending(String campaign, Remainder user) {
        Estimate level = cohorts.at(user.start());
        Estimate factor = factorOf(campaigns, campaign, user.start());
        double mean = Math.max(0, user.byModel() * level.mean() * factor.mean() + user.byOwnRate());
        return new Pending(
                campaign,
                mean,
                mean * user.dispersion() * drift.scatter(),
                user.byModel() * factor.mean() * Math.sqrt(level.variance()),
                user.byModel() * level.mean() * Math.sqrt(factor.variance()),
                mean * Math.sqrt(drift.perDay() * user.daysLeft()),
                Pending.Refund.NONE);
    }

    /** The same, less the refunds that are still to come. */
    public Pending pending(String campaign, Remainder user, Refunds.OfUser refunds) {
        Pending gross = pending(campaign, user);
        Estimate factor = factorOf(refundFactors, campaign, user.start());
        double ahead = refunds.ahead(gross.mean(), factor.mean());
        double deviation = refunds.ahead(gross.mean(), factor.mean() + Math.sqrt(factor.variance())) - ahead;
        return gross.less(new Pending.Refund(ahead, ahead * refunds.size(), deviation));
    }

    private static Estimate factorOf(Map<String, CampaignFactor> factors, String campaign, int day) {
        CampaignFactor own = factors.get(campaign);
        return own == null ? Estimate.ONE : own.at(day);
    }
}
