package dev.ansatz.spark.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.model.Models;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.util.CollectionAccumulator;

/** A model, matched to the columns of a data frame. Making one checks names and types, and reads no row. */
public final class Scoring {
    private static final int NOTICES_OF_A_TASK = 4;

    private final Carried model;
    private final List<Slot> slots = new ArrayList<>();
    private final String sequence;
    private final StructType schema;

    /** Finds the model's columns, and refuses outputs whose names are taken. */
    public Scoring(Carried model, StructType input, String prefix, String sequenceColumn) {
        this.model = model;
        Pipeline pipeline = model.model(Pipeline.class);
        List<String> texts = textFeatures(pipeline);
        pipeline.featureNames().forEach(name -> slots.add(slotOf(name, texts.contains(name), pipeline, input)));
        boolean ofSequences = pipeline.task().isSequential();
        this.sequence = ofSequences ? sequenceOf(pipeline, sequenceColumn) : "";
        if (ofSequences) {
            slots.add(Slot.of(input, Slot.find(sequence, input), Role.GROUP, true));
            int time = Names.matcher(List.of(input.fieldNames()))
                    .applyAsInt(columnsOf(pipeline).text("id"));
            if (time >= 0) {
                slots.add(Slot.of(input, time, Role.ID, true));
            }
        }
        StructType outputs = Frames.schemaOf(outputsOf(pipeline.predict(FrameRows.table(slots, List.of()))), prefix);
        ToIntFunction<String> find = Names.matcher(List.of(input.fieldNames()));
        for (String name : outputs.fieldNames()) {
            if (find.applyAsInt(name) >= 0) {
                throw new DataException("the data already has a column " + Messages.quote(name)
                        + "; rename it, or give the outputs a prefix with setOutputPrefix");
            }
        }
        this.schema = new StructType(Stream.concat(Stream.of(input.fields()), Stream.of(outputs.fields()))
                .toArray(StructField[]::new));
    }

    /** Returns the features that a pipeline takes as text. */
    private static List<String> textFeatures(Pipeline pipeline) {
        return columnsOf(pipeline).texts("text");
    }

    /** Returns the frame's columns, followed by the model's outputs. */
    public StructType schema() {
        return schema;
    }

    /** Returns the frame with the outputs. Rows keep their order, unless they are the steps of sequences. */
    public Dataset<Row> apply(Dataset<Row> frame, String order, CollectionAccumulator<String> notices) {
        Broadcast<Carried> sent = model.sentTo(frame.sparkSession());
        List<Slot> wanted = List.copyOf(slots);
        int width = frame.schema().size();
        int rowsEach = rowsAtOnce(model.model(Pipeline.class));
        JavaRDD<List<Row>> batches = sequence.isEmpty()
                ? frame.javaRDD().mapPartitions(rows -> Lazily.inLists(rows, rowsEach))
                : Steps.inBatches(frame, sequence, order, rowsEach);
        JavaRDD<Row> scored = batches.flatMap(rows -> {
            Table predicted =
                    sent.value().model(Pipeline.class).predict(FrameRows.table(wanted, rows), RddPartitions.taskRun());
            report(predicted, notices);
            List<Column> outputs = outputsOf(predicted);
            return IntStream.range(0, rows.size())
                    .mapToObj(row -> RowFactory.create(Stream.concat(
                                    IntStream.range(0, width).mapToObj(rows.get(row)::get), Frames.cells(outputs, row))
                            .toArray()))
                    .iterator();
        });
        return frame.sparkSession().createDataFrame(scored, schema);
    }

    /** Returns the column that tells a model's sequences apart: the given one, or else that of training. */
    public static String sequenceOf(Pipeline pipeline, String given) {
        String name = given.isEmpty() ? columnsOf(pipeline).text("group") : given;
        if (name.isEmpty()) {
            throw new DataException(
                    "the model takes sequences; name the column that tells them apart with option `sequence`");
        }
        return name;
    }

    /** Returns the number of rows to predict for at once. */
    static int rowsAtOnce(Pipeline pipeline) {
        return Math.max(
                256,
                SpreadTable.rowsFor(pipeline.modelSpace().names().size()
                                + pipeline.featureNames().size())
                        / 4);
    }

    /** Sends the first few notices of a task to the driver. */
    static void report(Table predicted, CollectionAccumulator<String> notices) {
        predicted.notices().stream()
                .filter(notice -> notices.value().size() < NOTICES_OF_A_TASK
                        && !notices.value().contains(notice))
                .forEach(notices::add);
    }

    private static Fields columnsOf(Pipeline pipeline) {
        return Models.toFields(pipeline).children("steps").get(0);
    }

    static List<Column> outputsOf(Table predicted) {
        return predicted.columns().stream()
                .filter(column -> column.role() != Role.ID)
                .toList();
    }

    private static Slot slotOf(String name, boolean isText, Pipeline pipeline, StructType input) {
        ToIntFunction<String> find = Names.matcher(List.of(input.fieldNames()));
        String stem = name.replaceFirst("_\\d+$", "");
        int vector = find.applyAsInt(name) < 0 ? find.applyAsInt(stem) : -1;
        if (vector >= 0 && Slot.isVector(input.fields()[vector])) {
            Pattern sibling = Pattern.compile(Pattern.quote(stem) + "_\\d+");
            int width = (int) pipeline.featureNames().stream()
                    .filter(sibling.asMatchPredicate())
                    .count();
            return new Slot(
                    name, Role.FEATURE, false, vector, Integer.parseInt(name.substring(stem.length() + 1)), width);
        }
        Slot found = Slot.of(input, Slot.find(name, input), Role.FEATURE, isText);
        if (found.isText() && !isText) {
            throw new DataException("column " + Messages.quote(name)
                    + " holds strings, but the model takes numbers; cast it to double");
        }
        return new Slot(name, Role.FEATURE, isText, found.index(), 0, 0);
    }
}
