package dev.ansatz.revenue.paper;

import dev.ansatz.core.spi.Experiment;

/** An experiment of this module, with its name and description. */
abstract class RevenueExperiment implements Experiment {
    private final String name;
    private final String description;

    RevenueExperiment(String name, String description) {
        this.name = name;
        this.description = description;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String module() {
        return "revenue";
    }

    @Override
    public String description() {
        return description;
    }
}
