package dev.ansatz.cli.transfer;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Scaling;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.model.PipelineTrainer;
import dev.ansatz.core.model.Preprocessing;
import dev.ansatz.core.model.Preprocessor;
import dev.ansatz.core.toolkit.ClassOrder;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.transfer.Aligner;
import dev.ansatz.transfer.Clouds;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a source table and a target table into {@link Clouds}, and fits the pipeline that maps target rows. */
final class TableAlignment {
    private final Table source;
    private final Table target;
    private final @Nullable String targetLabel;
    private final Consumer<String> notices;

    /** Takes the tables, the target's column of known labels if there is one, and where to send notices. */
    TableAlignment(Table source, Table target, @Nullable String targetLabel, Consumer<String> notices) {
        this.source = source;
        this.target = target;
        this.targetLabel = targetLabel;
        this.notices = notices;
    }

    /** Returns the target's preprocessing, followed by the alignment. Scaling is left to the aligner. */
    Pipeline fit(Aligner aligner, List<Clouds.Pair> pairs, Run run) {
        Table unlabeled = targetWithoutLabels();
        if (source.columns(Role.LABEL).isEmpty()) {
            notices.accept("without --label, every column of both tables is a feature, and no label is transferred");
        }
        Preprocessing ofSource =
                Preprocessor.of(Input.UNLABELED).withScaling(Scaling.NONE).fit(source, run);
        ofSource.notices().forEach(notices);
        UnlabeledData sourceRows = ofSource.apply(source, run);
        return PipelineTrainer.of(
                        Input.UNLABELED,
                        (targetRows, inner) ->
                                aligner.fit(clouds(sourceRows, targetRows).withPairs(pairs), inner))
                .withScaling(Scaling.NONE)
                .fit(unlabeled, run);
    }

    /** Returns the target with its label columns ignored, so that they never become features. */
    private Table targetWithoutLabels() {
        Table result = targetLabel == null ? target : target.withRole(targetLabel, Role.IGNORED);
        Set<String> labelNames = Stream.of(source, target)
                .flatMap(table -> table.columns(Role.LABEL).stream())
                .map(label -> Names.fold(label.name()))
                .collect(Collectors.toSet());
        for (Column column : result.columns()) {
            if (labelNames.contains(Names.fold(column.name()))
                    && (column.role() == Role.FEATURE || column.role() == Role.LABEL)) {
                notices.accept("column " + Messages.quote(column.name()) + " of " + target.source()
                        + " is not used (--target-label would use it)");
                result = result.withRole(column.name(), Role.IGNORED);
            }
        }
        return result;
    }

    private Clouds clouds(UnlabeledData sourceRows, UnlabeledData targetRows) {
        Clouds clouds = source.columns(Role.LABEL).isEmpty()
                ? Clouds.of(sourceRows, targetRows)
                : Clouds.of(sourceRows.withLabels(source.labels()), targetRows);
        for (Column id : source.columns(Role.ID)) {
            clouds = clouds.withSourceNames(id.texts());
        }
        return targetLabel == null
                ? clouds
                : clouds.withTargetLabels(
                        Names.respelled(target.column(targetLabel).texts(), ClassOrder.of(clouds.sourceLabels())));
    }
}
