package dev.ansatz.core.toolkit;

import java.util.Objects;

/** The release of Ansatz that is running. */
public final class Release {
    private Release() {}

    /** Returns its number, which only the jars know. */
    public static String version() {
        return Objects.requireNonNullElse(
                Release.class.getPackage().getImplementationVersion(), "(not built as a jar)");
    }
}
