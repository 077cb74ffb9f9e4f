package dev.ansatz.revenue.internal.page;

import dev.ansatz.core.spi.Page;
import dev.ansatz.revenue.campaign.Outlook;
import dev.ansatz.revenue.campaign.UserValue;
import dev.ansatz.revenue.campaign.Verdict;
import java.util.List;

/**
 * A campaign's verdict, with the users that it rests on.
 *
 * @param period the days of their sign-ups in words, or "" if there are no users and their cost has no period
 */
record Judged(String name, Verdict verdict, List<UserValue> users, String period) {
    Verdict.Decision decision() {
        return verdict.decision();
    }

    Outlook outlook() {
        return verdict.outlook();
    }

    double cost() {
        return verdict.cost();
    }

    /** Returns the size of the expected gain or loss, or for an open verdict the cost. */
    double stake() {
        return decision() == Verdict.Decision.WAIT ? cost() : Math.abs(outlook().value() - cost());
    }

    /** Tells whether the verdict waits for the users to be old enough. */
    boolean tooYoung() {
        return decision() == Verdict.Decision.WAIT && verdict.tooYoung();
    }

    Page.Status status() {
        return switch (decision()) {
            case KEEP -> Page.Status.GOOD;
            case STOP -> Page.Status.BAD;
            case WAIT -> Page.Status.OPEN;
        };
    }
}
