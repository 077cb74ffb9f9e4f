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
import dev.ansatz.core.toolkit.math.FramedRows;
import dev.ansatz.core.toolkit.math.KMeans;
import dev.ansatz.core.toolkit.prototype.Codebook;
import dev.ansatz.lvq.LvqTrainer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * The initial prototypes of a fit.
 *
 * @param prototypes a row for each, in the solver's frame
 * @param codebook their classes
 */
record InitialPrototypes(Block prototypes, Codebook codebook) {
    /** Takes the user's prototypes, or else each class's k-means centres. */
    static InitialPrototypes of(LabeledData data, Frame frame, LvqTrainer<?> trainer, Run run) {
        if (trainer.start().isPresent()
                && (trainer.prototypesPerClass() != 1
                        || !trainer.prototypesByClass().isEmpty())) {
            throw new DataException("the starting prototypes settle how many there are; give no count beside them");
        }
        return trainer.start()
                .map(start -> given(start, data, frame))
                .orElseGet(() -> clustered(data, frame, trainer, run));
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

    private static InitialPrototypes clustered(LabeledData data, Frame frame, LvqTrainer<?> trainer, Run run) {
        List<String> classes = data.classes();
        if (!trainer.prototypesByClass().isEmpty()) {
            requireExactly("the prototype counts", trainer.prototypesByClass().keySet(), classes);
        }
        List<int[]> members = data.rowsByClass();
        List<double[]> centres = new ArrayList<>();
        IntStream.Builder classOf = IntStream.builder();
        for (int c = 0; c < classes.size(); c++) {
            int count = trainer.prototypesByClass().getOrDefault(classes.get(c), trainer.prototypesPerClass());
            if (count > members.get(c).length) {
                throw new DataException("class " + Messages.quote(classes.get(c)) + " has "
                        + Messages.count(members.get(c).length, "training row") + ", too few for " + count
                        + " prototypes; lower the count, for all classes or by label");
            }
            Matrix rows = data.features().selectRows(members.get(c));
            SplittableRandom random = Seeds.stream(trainer.seed(), c);
            Matrix ofClass = rows.isSparse()
                    ? Matrix.wrap(SparseClusters.centres(new FramedRows(rows.sparseView(), frame), count, random, run))
                    : KMeans.cluster(Matrix.wrap(frame.enter(rows.view())), count, random, run)
                            .centres();
            for (double[] centre : ofClass.toArray()) {
                centres.add(centre);
                classOf.add(c);
            }
        }
        return new InitialPrototypes(
                Matrix.of(centres.toArray(double[][]::new)).view(),
                new Codebook(classOf.build().toArray(), classes.size()));
    }

    private static InitialPrototypes given(LabeledData start, LabeledData data, Frame frame) {
        requireExactly("the starting prototypes", start.classes(), data.classes());
        int[] columns = columnsOf(start.space().names(), data.space().names());
        Matrix prototypes = Matrix.of(
                start.size(),
                columns.length,
                (k, j) -> data.space().fromOriginal(j, start.features().get(k, columns[j])));
        return new InitialPrototypes(
                frame.enter(prototypes.view()),
                new Codebook(
                        ClassOrder.indices(start.labels(), data.classes()),
                        data.classes().size()));
    }

    /** Returns each feature's column in the given prototypes: by name if both have names, else by order. */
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
