/**
 * Feature detectors that compete to explain their input, and a benchmark of their robustness to occlusion.
 *
 * <p>Start with {@link dev.ansatz.competition.DetectorTrainer}, which holds the options of the four trainers: {@link
 * dev.ansatz.competition.Pcbc}, {@link dev.ansatz.competition.Hebbian}, {@link dev.ansatz.competition.SparseNmf} and
 * {@link dev.ansatz.competition.FastIca}. Each returns {@link dev.ansatz.competition.FeatureDetectors}. {@link
 * dev.ansatz.competition.Occlusion} scores these, or any other transformer.
 */
@NullMarked
package dev.ansatz.competition;

import org.jspecify.annotations.NullMarked;
