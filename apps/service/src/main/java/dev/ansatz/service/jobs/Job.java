package dev.ansatz.service.jobs;

/** The jobs of a game, in the order in which they run. */
public enum Job {
    /** Chooses the types of event that give features. */
    SELECT("Feature selection", 28),
    /** Fits a new model, which may take over. */
    TRAIN("Training", 7),
    /** Scores every user, and judges the campaigns. */
    SCORE("Scoring", 1);

    private final String title;
    private final int days;

    Job(String title, int days) {
        this.title = title;
        this.days = days;
    }

    /** Returns its name on a page. */
    public String title() {
        return title;
    }

    /** Returns the days from one run to the next. */
    public int days() {
        return days;
    }
}
