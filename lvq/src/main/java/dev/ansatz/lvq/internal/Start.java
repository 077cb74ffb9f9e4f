package dev.ansatz.lvq.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.ClassOrder;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.core.toolkit.math.KMeans;
import dev.ansatz.core.toolkit.prototype.Codebook;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The prototypes that a fit starts from.
 *
 * @param prototypes a row for each, in the solver's frame
 * @param codebook their classes
 */
record Start(Block prototypes, Codebook codebook) {
    /** Takes the user's prototypes, or else each class's k-means centres. */
    static Start of(LabeledData data, Frame frame, Settings settings, Run run) {
        if (settings.start != null && (settings.prototypesPerClass != 1 || !settings.prototypesByClass.isEmpty())) {
            throw new DataException("the starting prototypes settle how many there are; give no count beside them");
        }
        return settings.start != null ? given(settings.start, data, frame) : clustered(data, frame, settings, run);
    }

    /** Refuses options about a class that the data does not have. */
    static void requireKnown(String what, Collection<String> labels, List<String> classes) {
        for (String label : labels) {
            if (!classes.contains(label)) {
                throw new DataException(what + " name the class " + Messages.quote(label)
                        + ", which has no training rows; " + Messages.suggest(label, classes));
            }
        }
    }

    private static void requireExactly(String what, Collection<String> labels, List<String> classes) {
        requireKnown(what, labels, classes);
        for (String label : classes) {
            if (!labels.contains(label)) {
                throw new DataException(
                        what + " leave out the class " + Messages.quote(label) + "; every class needs a prototype");
            }
        }
    }

    private static Start clustered(LabeledData data, Frame frame, Settings settings, Run run) {
        List<String> classes = data.classes();
        if (!settings.prototypesByClass.isEmpty()) {
            requireExactly("the prototype counts", settings.prototypesByClass.keySet(), classes);
        }
        List<int[]> members = data.rowsByClass();
        List<double[]> centres = new ArrayList<>();
        IntStream.Builder classOf = IntStream.builder();
        for (int c = 0; c < classes.size(); c++) {
            int count = settings.prototypesByClass.getOrDefault(classes.get(c), settings.prototypesPerClass);
            if (count > members.get(c).length) {
                throw new DataException("class " + Messages.quote(classes.get(c)) + " has "
                        + Messages.count(members.get(c).length, "training row") + ", too few for " + count
                        + " prototypes; lower the count, for all classes or by label");
            }
            Block rows = frame.enter(data.features().selectRows(members.get(c)).view());
            Matrix ofClass = KMeans.cluster(Matrix.wrap(rows), count, Seeds.stream(settings.seed, c), run)
                    .centres();
            for (double[] centre : ofClass.toArray()) {
                centres.add(centre);
                classOf.add(c);
            }
        }
        return new Start(
                Matrix.of(centres.toArray(double[][]::new)).view(),
                new Codebook(classOf.build().toArray(), classes.size()));
    }

    private static Start given(LabeledData start, LabeledData data, Frame frame) {
        requireExactly("the starting prototypes", start.classes(), data.classes());
        int[] columns = columnsOf(start.space().names(), data.space().names());
        Matrix prototypes = Matrix.of(
                start.size(),
                columns.length,
                (k, j) -> data.space().fromOriginal(j, start.features().get(k, columns[j])));
        return new Start(
                frame.enter(prototypes.view()),
                new Codebook(
                        ClassOrder.indices(start.labels(), data.classes()),
                        data.classes().size()));
    }

    /** Finds each feature among the prototypes' columns: by name if both sides have names, and else by order. */
    private static int[] columnsOf(List<String> given, List<String> features) {
        if (given.size() != features.size()) {
            throw new DataException("the starting prototypes have " + Messages.count(given.size(), "feature")
                    + ", but the data has " + features.size() + "; give a value for each");
        }
        int[] columns = features.stream().mapToInt(Names.matcher(given)).toArray();
        List<String> numbered = Names.numbered(given.size());
        for (int j = 0; j < columns.length; j++) {
            if (columns[j] < 0) {
                if (given.equals(numbered) || features.equals(numbered)) {
                    return IntStream.range(0, columns.length).toArray();
                }
                throw new DataException("the starting prototypes have no column " + Messages.quote(features.get(j))
                        + "; name their columns as in the data");
            }
        }
        return columns;
    }
}
