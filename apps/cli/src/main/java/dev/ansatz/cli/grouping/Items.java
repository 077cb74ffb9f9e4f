package dev.ansatz.cli.grouping;

import dev.ansatz.cli.flags.PictureFile;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Picture;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.oscillators.Couplings;
import dev.ansatz.oscillators.figures.GroupFigures;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The items that {@code ansatz group} is to group, with what it needs to print and draw them.
 *
 * @param couplings the evidence about pairs
 * @param names the columns that say, in the output, which item a row is
 * @param truth each item's label, if there are labels
 * @param figures draws the items by group
 */
record Items(
        Couplings couplings, List<Column> names, Optional<List<String>> truth, Function<int[], List<Figure>> figures) {
    private static final int DEFAULT_BLOCKS = 2000;

    /** Returns the rows of a table. */
    static Items ofRows(Table table, Couplings couplings, Function<int[], List<Figure>> figures) {
        return new Items(
                couplings,
                table.columns(Role.ID),
                table.columns(Role.LABEL).stream().findFirst().map(Column::texts),
                figures);
    }

    /** Returns the rows of a table, which are drawn at their preprocessed values. */
    static Items ofPoints(Table table, UnlabeledData rows, Couplings couplings) {
        return ofRows(table, couplings, groups -> List.of(GroupFigures.points("Groups", rows, groups)));
    }

    /** Returns the square blocks of a picture, coupled by tone. A null side or distance gets its default. */
    static Items ofPicture(Picture picture, @Nullable Integer blockSide, @Nullable Double distance, Run run) {
        int usual =
                (int) Math.max(1, Math.round(Math.sqrt((double) picture.pixels().rows() / DEFAULT_BLOCKS)));
        int side = UsageException.blaming(
                "--block", () -> Require.atLeast("it", 1, Objects.requireNonNullElse(blockSide, usual)));
        Picture blocks = picture.blockMeans(side);
        return new Items(
                distance == null
                        ? Couplings.tones(blocks, run)
                        : Couplings.withinDistance(
                                blocks.pixels(),
                                distance * Math.sqrt(blocks.pixels().columns()),
                                run),
                PictureFile.places(blocks, side),
                Optional.empty(),
                groups -> List.of(
                        new Figure.Photo("The picture", picture),
                        new Figure.Regions("Its groups", blocks.width(), groups)));
    }
}
