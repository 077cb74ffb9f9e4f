/**
 * The learning rules, model and providers of the detectors. Not for use outside this module. Start with {@code
 * DetectorTraining}, which a trainer creates and hands to its learning rule.
 *
 * <ul>
 *   <li>Fitting: {@code PcbcLearning}, {@code HebbianLearning}, {@code NmfLearning} and {@code IcaLearning} each return
 *       the {@code Encoder} of the same prefix. They use {@code RowScaling}, {@code SparsenessProjection} and {@code
 *       OrthogonalFactor}.
 *   <li>The model: {@code DetectorModel} applies its {@code InputScaling} and then its encoder.
 *   <li>The providers: {@code DetectorMethods} stores models with {@code DetectorFormat}, and shows them with {@code
 *       DetectorDescription}.
 *   <li>The occlusion benchmark: {@code OccludedImages}, on top of {@code ImagePreprocessing}.
 * </ul>
 */
@NullMarked
package dev.ansatz.competition.internal;

import org.jspecify.annotations.NullMarked;
