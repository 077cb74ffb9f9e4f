package dev.ansatz.revenue.internal.rules;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.learn.Explanations;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.revenue.Ripper;
import dev.ansatz.revenue.RuleSet;
import dev.ansatz.revenue.internal.DoubleArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Implements {@link RuleSet}.
 *
 * @param conditions those of each rule; the last rule is the default, and has none
 * @param counts for each rule, the training rows of each class that it is the first to match
 * @param classWeights the weight of one row of each class
 */
public record RuleList(
        List<String> featureNames,
        List<String> classes,
        List<List<Condition>> conditions,
        Matrix counts,
        double[] classWeights,
        FitReport report)
        implements RuleSet {
    /** The format of its model files. A revenue model stores its rules in it too. */
    public static final ModelFormat<RuleSet> FORMAT =
            ModelFormat.of("ripper", 1, RuleSet.class, rules -> ((RuleList) rules).write(), RuleList::read);

    /** Learns rules for each class but the largest, the rarest first. */
    public static RuleList fit(LabeledData data, Ripper options, Run run) {
        Matrix rows = data.features();
        int[] classOfRow = data.classIndices();
        double[] sizes = DoubleArrays.of(data.rowsByClass(), members -> members.length);
        double smallest = Arrays.stream(sizes).min().orElseThrow();
        // The rarest class keeps the weight 1, so that the description length does not overrate the evidence.
        double[] classWeights = DoubleArrays.map(sizes, size -> options.balancesClasses() ? smallest / size : 1);
        double[] weights =
                Arrays.stream(classOfRow).mapToDouble(c -> classWeights[c]).toArray();
        SplittableRandom random = Seeds.stream(options.seed(), 0);
        List<List<Condition>> rules = new ArrayList<>();
        int[] left = IntStream.range(0, data.size()).toArray();
        int[] bySize = DoubleArrays.descendingOrder(sizes);
        for (int place = bySize.length - 1; place > 0; place--) {
            int wanted = bySize[place];
            if (Arrays.stream(left).anyMatch(row -> classOfRow[row] == wanted)) {
                BinaryProblem problem =
                        new BinaryProblem(rows, left, row -> classOfRow[row] == wanted, weights, random);
                List<List<Condition>> found =
                        new RuleSearch(problem, left, options.minCover(), random, run).search(options.passes());
                rules.addAll(found);
                left = problem.uncovered(found, left);
            }
        }
        rules.add(List.of());
        Block counts = Block.zeros(rules.size(), sizes.length);
        IntStream.range(0, data.size()).forEach(row -> counts.add(firstRule(rules, rows, row), classOfRow[row], 1));
        int[] used = DoubleArrays.indicesWhere(
                rules.size(), rule -> rule == rules.size() - 1 || counts.get(rule, counts.largestIn(rule)) > 0);
        return new RuleList(
                data.space().names(),
                data.classes(),
                Arrays.stream(used).mapToObj(rules::get).toList(),
                Matrix.wrap(counts).selectRows(used),
                classWeights,
                options.startReport());
    }

    @Override
    public Matrix scores(Matrix rows, Run run) {
        Matrices.requireUsable(rows, featureNames);
        return shares().selectRows(IntStream.range(0, rows.rows())
                .map(row -> firstRule(conditions, rows, row))
                .toArray());
    }

    @Override
    public Explanations explain(Matrix rows, Run run) {
        return explain(rows, FeatureSpace.of(featureNames), run);
    }

    @Override
    public Explanations explain(Matrix rows, FeatureSpace space, Run run) {
        Matrices.requireUsable(rows, featureNames);
        RuleContributions parts = new RuleContributions(conditions, counts, shares().view());
        Block contributions = Block.zeros(rows.rows(), rows.columns());
        int[] fired = new int[rows.rows()];
        for (int row = 0; row < fired.length; row++) {
            fired[row] = firstRule(conditions, rows, row);
            parts.add(fired[row], rows, row, contributions);
        }
        List<String> texts =
                conditions.stream().map(rule -> Condition.inWords(rule, space)).toList();
        return new Explanations(
                Matrix.wrap(contributions),
                Optional.empty(),
                List.of(Explanations.detail(Explanations.RULE, texts, fired)));
    }

    @Override
    public List<String> rules() {
        Table table = table(FeatureSpace.of(featureNames));
        return IntStream.range(0, table.size())
                .mapToObj(rule -> table.column("rule").text(rule) + " -> "
                        + table.column("class").text(rule))
                .toList();
    }

    /** Returns the rules in the user's units, with how many training rows each covers and gets right. */
    public Table table(FeatureSpace space) {
        int size = conditions.size();
        int[] predicted =
                IntStream.range(0, size).map(shares().view()::largestIn).toArray();
        List<String> texts =
                conditions.stream().map(rule -> Condition.inWords(rule, space)).toList();
        List<String> labels = Arrays.stream(predicted).mapToObj(classes::get).toList();
        return Table.of(
                Column.ofText("rule", texts),
                Column.ofText("class", labels),
                Column.ofNumbers("rows", DoubleArrays.of(size, rule -> DoubleArrays.sum(counts.row(rule)))),
                Column.ofNumbers("right", DoubleArrays.of(size, rule -> counts.get(rule, predicted[rule]))));
    }

    /** Returns each class's share of the weight that a rule covers, smoothed by half a row for each class. */
    private Matrix shares() {
        double prior = Arrays.stream(classWeights).min().orElseThrow() / 2;
        Matrix weighted =
                Matrix.of(counts.rows(), counts.columns(), (rule, c) -> counts.get(rule, c) * classWeights[c] + prior);
        return Matrix.of(
                counts.rows(),
                counts.columns(),
                (rule, c) -> weighted.get(rule, c) / DoubleArrays.sum(weighted.row(rule)));
    }

    private static int firstRule(List<List<Condition>> rules, Matrix rows, int row) {
        int rule = 0;
        while (!Condition.allHold(rules.get(rule), rows, row)) {
            rule++;
        }
        return rule;
    }

    private Fields write() {
        List<Fields> stored = conditions.stream()
                .map(rule -> rule.stream().map(test -> test.write(featureNames)).toList())
                .map(tests -> Fields.empty().with("conditions", tests))
                .toList();
        return Fields.empty()
                .with("features", featureNames)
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
                        .map(condition -> Condition.read(condition, features))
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
