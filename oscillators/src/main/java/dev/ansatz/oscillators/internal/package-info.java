/**
 * The storage and arithmetic of couplings. No other module may use them.
 *
 * <ul>
 *   <li>Storage: start with {@code CouplingMatrix}, which is {@code DenseCouplings}, or {@code SparseCouplings} on an
 *       {@code AdjacencyMatrix}. {@code GroupCouplings} sums it by group.
 *   <li>Dynamics: a network keeps an {@code OscillatorState}, and gets its sums from a {@code LocalField}. {@code
 *       DenseField} and {@code SparseField} serve fixed frequencies, and {@code GrowingField} the multilevel search.
 *       The last two use {@code NullModelSums}.
 *   <li>Dense couplings of rows: {@code PointCouplings} and {@code PairLogisticRegression}.
 *   <li>Sparse couplings of rows: {@code DistinctRows} and {@code ColumnScaling} prepare them, and {@code
 *       NeighbourGraph} links them by a {@code NeighbourSearch}. {@code Metastability}, through {@code Lanczos}, and
 *       {@code HenzeZirkler} judge the groups of each scale.
 * </ul>
 */
@NullMarked
package dev.ansatz.oscillators.internal;

import org.jspecify.annotations.NullMarked;
