/**
 * The experiments on both papers. {@code PriorKnowledge} takes its data from {@code OneClassTask}, and {@code
 * SparsePrototypes} from {@code PrototypeTask}. They may change in any version.
 */
@NullMarked
package dev.ansatz.coreset.paper;

import org.jspecify.annotations.NullMarked;
