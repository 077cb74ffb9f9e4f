package dev.ansatz.service.store;

import dev.ansatz.core.DataException;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;

/**
 * The admin token and the first game's write key. Each is that of the environment, or else is generated once.
 *
 * @param adminToken opens the dashboard and the API
 * @param writeKey lets the first game send events
 */
public record Secrets(String adminToken, String writeKey) {
    public static final String ADMIN_TOKEN = "ANSATZ_ADMIN_TOKEN";
    public static final String WRITE_KEY = "ANSATZ_WRITE_KEY";

    private static final SecureRandom RANDOM = new SecureRandom();
    private static final int RANDOM_BYTES = 24;

    /** Refuses a token that every copy of a game would carry. */
    public Secrets {
        if (adminToken.equals(writeKey)) {
            throw new DataException(ADMIN_TOKEN + " must differ from " + WRITE_KEY + ", which ships inside the game");
        }
    }

    /**
     * Returns the secrets, and adds those that it had to generate to a file that only its owner can read. A key that
     * the game has already is kept, since its clients carry it.
     */
    public static Secrets of(Map<String, String> environment, Path file, Optional<String> knownKey) throws IOException {
        Properties stored = new Properties();
        if (Files.exists(file)) {
            stored.load(new StringReader(Files.readString(file)));
        }
        List<String> values = new ArrayList<>();
        for (String name : List.of(ADMIN_TOKEN, WRITE_KEY)) {
            String given = environment.getOrDefault(name, "").strip();
            String known = stored.getProperty(name, "").strip();
            String value = !given.isEmpty() ? given : name.equals(WRITE_KEY) ? knownKey.orElse(known) : known;
            if (value.isEmpty()) {
                value = generate();
                Disk.createPrivate(file);
                Files.writeString(file, name + "=" + value + "\n", StandardOpenOption.APPEND, StandardOpenOption.SYNC);
            }
            values.add(value);
        }
        return new Secrets(values.get(0), values.get(1));
    }

    /** Returns 192 random bits as text. */
    public static String generate() {
        byte[] bytes = new byte[RANDOM_BYTES];
        RANDOM.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }

    /** Compares a guess with a secret, in a time that does not tell how much of it is right. */
    public static boolean equal(String guess, String secret) {
        return MessageDigest.isEqual(guess.getBytes(StandardCharsets.UTF_8), secret.getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public String toString() {
        return "secrets";
    }
}
