package dev.ansatz.revenue.internal.log;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds a user's history by the id, in a hash table with linear probing. In a long log this look-up is mostly waiting
 * for memory. A {@code HashMap} visits an entry, a string and its bytes for it; here a short id is its own key.
 */
final class UserIndex implements Serializable {
    /** So many ASCII characters fit a positive long. */
    private static final int PACKED_LENGTH = 9;

    private static final int ASCII_BITS = 7;
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    /** The characters of a short id, or the hash of another with the sign bit set. The length is a power of two. */
    private long[] keys = new long[16];

    private @Nullable UserHistory[] histories = new UserHistory[keys.length];
    private int size;

    @Nullable
    UserHistory find(String user) {
        return histories[slotOf(keyOf(user), user)];
    }

    /** Adds the history of a user who has none here, and returns it. */
    UserHistory add(UserHistory history) {
        if (2 * ++size > keys.length) {
            grow();
        }
        place(keyOf(history.user()), history);
        return history;
    }

    /** Returns the histories, in no useful order. */
    List<UserHistory> all() {
        return Arrays.stream(histories).filter(Objects::nonNull).toList();
    }

    private void grow() {
        long[] oldKeys = keys;
        @Nullable UserHistory[] old = histories;
        keys = new long[2 * oldKeys.length];
        histories = new UserHistory[keys.length];
        for (int slot = 0; slot < old.length; slot++) {
            UserHistory history = old[slot];
            if (history != null) {
                place(oldKeys[slot], history);
            }
        }
    }

    private void place(long key, UserHistory history) {
        int slot = slotOf(key, history.user());
        keys[slot] = key;
        histories[slot] = history;
    }

    /** Returns the slot that holds a user, or else the free one for it. */
    private int slotOf(long key, String user) {
        // Each table size gets its own hash. With one hash for all, users copied in slot order from a larger table
        // would fall into neighbouring slots, and probing would be slow.
        long mixed = (key + keys.length) * GOLDEN_RATIO;
        int mask = keys.length - 1;
        int slot = (int) (((mixed ^ (mixed >>> 32)) * GOLDEN_RATIO) >>> 32) & mask;
        for (UserHistory held = histories[slot]; held != null; held = histories[slot]) {
            if (keys[slot] == key && (key >= 0 || held.user().equals(user))) {
                break;
            }
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private static long keyOf(String user) {
        if (user.length() > PACKED_LENGTH) {
            return hashOf(user);
        }
        long packed = 0;
        for (int i = 0; i < user.length(); i++) {
            char character = user.charAt(i);
            if (character == 0 || character >> ASCII_BITS != 0) {
                return hashOf(user);
            }
            packed = packed << ASCII_BITS | character;
        }
        return packed;
    }

    /** Has 63 bits, since the 32 of {@code String.hashCode} are equal for whole families of ids. */
    private static long hashOf(String user) {
        long hash = 0;
        for (int i = 0; i < user.length(); i++) {
            hash = hash * GOLDEN_RATIO + user.charAt(i);
        }
        return hash | Long.MIN_VALUE;
    }
}
