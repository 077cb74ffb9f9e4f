package dev.ansatz.revenue.internal.rules;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.revenue.Ripper;
import dev.ansatz.revenue.RuleSet;
import dev.ansatz.revenue.internal.Ranking;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The one implementation of {@link RuleSet}. Its last rule has no conditions, and takes what the others leave. */
public final class RuleList implements RuleSet {
    /** How it is stored. */
    public static final ModelFormat<RuleList> FORMAT =
            ModelFormat.of("ripper", 1, RuleList.class, RuleList::write, RuleList::read);

    private final List<String> features;
    private final List<String> classes;
    private final List<List<Condition>> rules;
    /** For each rule, the training rows of each class that it is the first to take. */
    private final Matrix counts;

    private final double[] classWeights;
    private final FitReport report;

    private RuleList(
            List<String> features,
            List<String> classes,
            List<List<Condition>> rules,
            Matrix counts,
            double[] classWeights,
            FitReport report) {
        this.features = features;
        this.classes = classes;
        this.rules = rules;
        this.counts = counts;
        this.classWeights = classWeights;
        this.report = report;
    }

    /** Learns rules for each class but the largest, the rarest first. */
    public static RuleList fit(LabeledData data, Ripper options, FitReport report, Run run) {
        Matrix rows = data.features();
        int[] classOfRow = data.classIndices();
        double[] sizes = data.rowsByClass().stream()
                .mapToDouble(members -> members.length)
                .toArray();
        double smallest = Arrays.stream(sizes).min().orElseThrow();
        // The rarest class keeps the weight 1, so that the description length does not overrate the evidence.
        double[] classWeights = Arrays.stream(sizes)
                .map(size -> options.balancesClasses() ? smallest / size : 1)
                .toArray();
        double[] weights =
                Arrays.stream(classOfRow).mapToDouble(c -> classWeights[c]).toArray();
        SplittableRandom random = Seeds.stream(options.seed(), 0);
        List<List<Condition>> rules = new ArrayList<>();
        int[] left = IntStream.range(0, data.size()).toArray();
        int[] bySize = Ranking.falling(sizes);
        for (int place = bySize.length - 1; place > 0; place--) {
            int wanted = bySize[place];
            if (Arrays.stream(left).anyMatch(row -> classOfRow[row] == wanted)) {
                Examples examples = new Examples(rows, left, row -> classOfRow[row] == wanted, weights, random);
                List<List<Condition>> found =
                        new RuleSearch(examples, left, options.minCover(), random, run).search(options.passes());
                rules.addAll(found);
                left = examples.uncovered(found, left);
            }
        }
        rules.add(List.of());
        Block counts = Block.zeros(rules.size(), sizes.length);
        IntStream.range(0, data.size()).forEach(row -> counts.add(firstRule(rules, rows, row), classOfRow[row], 1));
        int[] used = IntStream.range(0, rules.size())
                .filter(rule -> rule == rules.size() - 1 || counts.get(rule, counts.largestIn(rule)) > 0)
                .toArray();
        return new RuleList(
                data.space().names(),
                data.classes(),
                Arrays.stream(used).mapToObj(rules::get).toList(),
                Matrix.wrap(counts).selectRows(used),
                classWeights,
                report);
    }

    @Override
    public List<String> featureNames() {
        return features;
    }

    @Override
    public List<String> classes() {
        return classes;
    }

    @Override
    public FitReport report() {
        return report;
    }

    @Override
    public Matrix scores(Matrix rows, Run run) {
        Matrices.requireUsable(rows, features);
        return shares().selectRows(IntStream.range(0, rows.rows())
                .map(row -> firstRule(rules, rows, row))
                .toArray());
    }

    @Override
    public List<String> rules() {
        Table table = table(FeatureSpace.of(features));
        return IntStream.range(0, table.size())
                .mapToObj(rule -> table.column("rule").text(rule) + " -> "
                        + table.column("class").text(rule))
                .toList();
    }

    /** Returns the rules in the user's units, with how many training rows each takes and gets right. */
    public Table table(FeatureSpace space) {
        int[] verdicts =
                IntStream.range(0, rules.size()).map(shares().view()::largestIn).toArray();
        return Table.of(
                Column.ofText(
                        "rule",
                        rules.stream()
                                .map(rule -> rule.isEmpty()
                                        ? "otherwise"
                                        : rule.stream()
                                                .map(condition -> condition.inWords(space))
                                                .collect(Collectors.joining(" and ", "if ", "")))
                                .toList()),
                Column.ofText(
                        "class", Arrays.stream(verdicts).mapToObj(classes::get).toList()),
                Column.ofNumbers(
                        "rows",
                        IntStream.range(0, rules.size())
                                .mapToDouble(rule -> Ranking.sum(counts.row(rule)))
                                .toArray()),
                Column.ofNumbers(
                        "right",
                        IntStream.range(0, rules.size())
                                .mapToDouble(rule -> counts.get(rule, verdicts[rule]))
                                .toArray()));
    }

    /** Each class's share of the weight that a rule took, with half a row added to each. */
    private Matrix shares() {
        double prior = Arrays.stream(classWeights).min().orElseThrow() / 2;
        Matrix weighted =
                Matrix.of(counts.rows(), counts.columns(), (rule, c) -> counts.get(rule, c) * classWeights[c] + prior);
        return Matrix.of(
                counts.rows(), counts.columns(), (rule, c) -> weighted.get(rule, c) / Ranking.sum(weighted.row(rule)));
    }

    private static int firstRule(List<List<Condition>> rules, Matrix rows, int row) {
        int rule = 0;
        while (!Condition.allHold(rules.get(rule), rows, row)) {
            rule++;
        }
        return rule;
    }

    private Fields write() {
        List<Fields> stored = rules.stream()
                .map(rule -> Fields.empty()
                        .with(
                                "conditions",
                                rule.stream()
                                        .map(condition -> Fields.empty()
                                                .with("feature", features.get(condition.feature()))
                                                .with("above", condition.above())
                                                .with("threshold", condition.threshold()))
                                        .toList()))
                .toList();
        return Fields.empty()
                .with("features", features)
                .with("classes", classes)
                .with("rules", stored)
                .with("counts", counts)
                .with("classWeights", classWeights);
    }

    private static RuleList read(Fields fields, FitReport report) {
        List<String> features = fields.names("features");
        List<String> classes = fields.names("classes");
        List<List<Condition>> rules = fields.children("rules").stream()
                .map(rule -> rule.children("conditions").stream()
                        .map(condition -> new Condition(
                                Require.atLeast(
                                        "the index of a rule's feature",
                                        0,
                                        features.indexOf(condition.text("feature"))),
                                condition.flag("above"),
                                condition.number("threshold")))
                        .toList())
                .toList();
        Matrix counts = fields.matrix("counts", rules.size(), classes.size());
        double[] classWeights = fields.numbers("classWeights", classes.size());
        if (!rules.get(rules.size() - 1).isEmpty()
                || Arrays.stream(classWeights).anyMatch(weight -> weight <= 0 || weight > 1)
                || Arrays.stream(counts.view().values()).anyMatch(count -> count < 0 || count > Integer.MAX_VALUE)) {
            throw new IllegalArgumentException("the last rule has conditions, or a count or weight is out of range");
        }
        return new RuleList(features, classes, rules, counts, classWeights, report);
    }
}
