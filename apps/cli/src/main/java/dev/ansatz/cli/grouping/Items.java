package dev.ansatz.cli.grouping;

import dev.ansatz.cli.flags.PictureFile;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Picture;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.oscillators.Couplings;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * What {@code ansatz group} is to group.
 *
 * @param couplings the evidence about pairs
 * @param names the columns that say, in the output, which item a row is
 * @param truth each item's label, if there are labels
 * @param figures draws the items by group
 */
record Items(
        Couplings couplings, List<Column> names, Optional<List<String>> truth, Function<int[], List<Figure>> figures) {
    /** Returns the rows of a table. */
    static Items ofRows(Table table, Couplings couplings, Function<int[], List<Figure>> figures) {
        return new Items(
                couplings,
                table.columns(Role.ID),
                table.columns(Role.LABEL).stream().findFirst().map(Column::texts),
                figures);
    }

    /** Returns the blocks of a picture. */
    static Items ofBlocks(Picture picture, int side, Function<Picture, Couplings> recipe) {
        Picture blocks = picture.blockMeans(side);
        return new Items(
                recipe.apply(blocks),
                PictureFile.places(blocks, side),
                Optional.empty(),
                groups -> List.of(
                        new Figure.Photo("The picture", picture),
                        new Figure.Regions("Its groups", blocks.width(), groups)));
    }
}
