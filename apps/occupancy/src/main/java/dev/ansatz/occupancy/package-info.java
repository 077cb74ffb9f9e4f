/**
 * Occupancy grids from laser scans, in which each cell is classified by its last 20 observations.
 *
 * <p>Start with {@link dev.ansatz.occupancy.Mapper}. It takes each {@link dev.ansatz.occupancy.Scan}, for instance from
 * a {@link dev.ansatz.occupancy.CarmenLog}, asks a {@link dev.ansatz.occupancy.CellClassifier} for the cells' classes,
 * and gives an {@link dev.ansatz.occupancy.OccupancyMap}.
 *
 * <p>To train a classifier, let a {@link dev.ansatz.occupancy.LaserSimulator} make {@link dev.ansatz.occupancy.Scenes}
 * on a {@link dev.ansatz.occupancy.FloorPlan}, and give them to a {@link dev.ansatz.occupancy.CellTrainer}.
 */
@NullMarked
package dev.ansatz.occupancy;

import org.jspecify.annotations.NullMarked;
