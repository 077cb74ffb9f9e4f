/**
 * The grid, the classifiers, the simulator and the file readers.
 *
 * <ul>
 *   <li>Mapping: start with {@code WindowGrid}, which traces each {@code Ray} and keeps a {@code CellWindow} for each
 *       cell. {@code CellCounts} accumulates the map. Both store their cells in {@code Tiles}. {@code ScanThinning}
 *       chooses the scans that they get.
 *   <li>Classifying: {@code CellModel} computes {@code CellFeatures}, perhaps with {@code ClassHmms}, and scores them
 *       with a {@code CellNetwork}. {@code CellFormat} stores it, for the provider {@code CellKind}.
 *   <li>Simulating: {@code SceneSimulation} moves a {@code Robot} and a {@code Crowd} over a {@code FloorRaster}, such
 *       as one of {@code OfficeGenerator}, and gives one {@code Scene} of a {@code SceneList}.
 *   <li>Files: {@code CarmenReader} parses a log with {@code ScanLines}, and hands its scans to {@code NoReturnFilter},
 *       which asks {@code MaxRangeDetector}. {@code RosFiles} reads and writes maps.
 * </ul>
 */
@NullMarked
package dev.ansatz.occupancy.internal;

import org.jspecify.annotations.NullMarked;
