package dev.ansatz.core.toolkit.method;

import dev.ansatz.core.spi.Experiment;

/** An experiment whose name is that of its module, a hyphen and more, as in {@code lvq-toy}. */
public abstract class NamedExperiment implements Experiment {
    private final String name;
    private final String description;

    /** Creates the experiment from its name and a one-line description. */
    protected NamedExperiment(String name, String description) {
        this.name = name;
        this.description = description;
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final String module() {
        return name.substring(0, name.indexOf('-'));
    }

    @Override
    public final String description() {
        return description;
    }
}
