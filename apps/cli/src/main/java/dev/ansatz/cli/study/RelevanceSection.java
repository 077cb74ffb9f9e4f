package dev.ansatz.cli.study;

import dev.ansatz.core.model.RelevanceSpread;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.spi.Page;
import dev.ansatz.core.toolkit.NumberText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** Which features a method relies on, and how sure that is. */
public final class RelevanceSection {
    private static final int MOST_DRAWN = 20;

    private RelevanceSection() {}

    /** Returns the relevances of the first features, with error bars. */
    public static Figure figure(RelevanceSpread spread) {
        List<RelevanceSpread.Feature> all = spread.features();
        List<RelevanceSpread.Feature> first = all.stream().limit(MOST_DRAWN).toList();
        List<Figure.Estimates> estimates = new ArrayList<>();
        for (boolean stable : new boolean[] {true, false}) {
            Function<ToDoubleFunction<RelevanceSpread.Feature>, double[]> values = value -> first.stream()
                    .mapToDouble(feature -> feature.stable() == stable ? value.applyAsDouble(feature) : Double.NaN)
                    .toArray();
            if (first.stream().anyMatch(feature -> feature.stable() == stable)) {
                estimates.add(new Figure.Estimates(
                        stable ? "stable" : "not stable",
                        stable ? 0 : 1,
                        values.apply(RelevanceSpread.Feature::low),
                        values.apply(RelevanceSpread.Feature::mean),
                        values.apply(RelevanceSpread.Feature::high)));
            }
        }
        return new Figure.Ranges(
                "Relevances with 95 % intervals"
                        + (first.size() < all.size() ? ", " + first.size() + " of " + all.size() + " features" : ""),
                "relevance (the line is the even share)",
                first.stream().map(RelevanceSpread.Feature::name).toList(),
                estimates,
                spread.evenShare());
    }

    static List<Page.Part> of(Contender contender) {
        Optional<RelevanceSpread> measured = contender.relevances();
        if (measured.isEmpty()) {
            return List.of();
        }
        RelevanceSpread spread = measured.get();
        List<List<String>> rows = spread.features().stream()
                .map(feature -> List.of(
                        feature.name(),
                        ScoreText.fixed(feature.mean(), 3),
                        ScoreText.fixed(feature.sd(), 3),
                        ScoreText.fixed(feature.low(), 3) + " to " + ScoreText.fixed(feature.high(), 3),
                        feature.bestRank()
                                + (feature.worstRank() > feature.bestRank() ? " to " + feature.worstRank() : ""),
                        feature.stable() ? "yes" : "no"))
                .toList();
        return List.of(
                new Page.Paragraph(
                        "A relevance is a feature's share in the model, and all of them sum to 1. These are the"
                                + " means over " + spread.fits()
                                + " folds. A feature is stable if it has more than the even share, "
                                + NumberText.rounded(spread.evenShare(), 2)
                                + ", in at least nine folds of ten, and its lead over the median feature is large and"
                                + " beyond chance. Features that carry the same information share their relevance, so"
                                + " a low one does not show that a feature is useless."),
                new Page.Paragraph(
                        spread.beatsChance() ? Page.Tone.PLAIN : Page.Tone.WARNING, ScoreText.verdict(spread)),
                new Page.Illustration(figure(spread)),
                new Page.Folded(
                        "All relevances as a table",
                        List.of(Exhibits.of(
                                "The sd and the ranks are those between the folds.",
                                List.of("feature", "relevance", "sd", "95 % interval", "rank", "stable"),
                                rows))));
    }
}
