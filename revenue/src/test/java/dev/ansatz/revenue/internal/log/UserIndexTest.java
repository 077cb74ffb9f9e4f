package dev.ansatz.revenue.internal.log;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Checks that no two ids share a history, whether they are their own keys or are hashed. */
class UserIndexTest {
    @Test
    void eachIdFindsItsOwnHistory() {
        // The last two have the same hash, since leading zeros add nothing to it.
        List<String> ids = new ArrayList<>(List.of("", "a", "\0a", "á", "Aa", "BB", "\0é", "é"));
        IntStream.range(0, 3000).forEach(i -> ids.addAll(List.of("" + i, "0" + i, i + "2345678", "é" + i)));
        List<String> distinct = ids.stream().distinct().toList();
        UserIndex index = new UserIndex();
        for (String id : distinct) {
            assertThat(index.find(id)).isNull();
            index.add(new UserHistory(id, 7, 30));
        }
        assertThat(distinct.stream().map(index::find).map(UserHistory::user)).isEqualTo(distinct);
        assertThat(index.all()).hasSameSizeAs(distinct);
    }
}
