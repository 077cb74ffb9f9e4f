package dev.ansatz.service.web;

import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.revenue.money.Currencies;
import dev.ansatz.service.store.EventLists;
import dev.ansatz.service.store.Intake;
import dev.ansatz.service.store.Store;
import dev.ansatz.service.web.Grid.Cell;
import java.util.Map;

/** The latest events, and the messages that were set aside. */
final class EventsPage {
    private static final int LISTED = 20;
    private static final int LONGEST_SHOWN = 400;

    private EventsPage() {}

    static Map<String, Object> of(Store store, Wording words) {
        EventLists lists = new EventLists(store, words.game());
        Grid recent = Grid.of("The latest events", "Received", "User", "Event", "#Amount", "Campaign", "Happened");
        for (EventLists.Recent event : lists.recent()) {
            String currency = event.currency();
            recent.add(
                    Cell.of(words.time(event.received())),
                    Cell.of(event.sender()),
                    Cell.of(event.event()),
                    Cell.number(
                            event.amount() == 0
                                    ? ""
                                    : Currencies.format(event.amount(), currency, Currencies.digits(currency))),
                    Cell.of(event.campaign()),
                    Cell.of(words.time(event.time())));
        }
        Grid rejected = Grid.of("The latest rejected messages", "Received", "Problem", "Message");
        for (EventLists.Rejected message : lists.rejected(LISTED)) {
            String text = message.message();
            rejected.add(
                    Cell.of(words.time(message.received())),
                    Cell.of(Wording.sentence(message.problem())).styled("long"),
                    Cell.of(text.length() > LONGEST_SHOWN ? text.substring(0, LONGEST_SHOWN) + "…" : text)
                            .styled("long code"));
        }
        EventLists.Counts counts = lists.counts();
        return Map.of(
                "events", Wording.count(store.events(words.game())),
                "recent", recent.ifAny(),
                "rejected", rejected.ifAny(),
                "rejectedCount", Wording.count(counts.rejected()),
                "waiting", counts.waitingRefunds() == 0 ? "" : Messages.count(counts.waitingRefunds(), "refund"),
                "tooManyNames", counts.names() >= Intake.MOST_NAMES,
                "mostNames", Intake.MOST_NAMES);
    }
}
