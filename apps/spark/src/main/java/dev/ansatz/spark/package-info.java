/** Training and scoring on Apache Spark, by the same solvers as on one machine. */
@NullMarked
package dev.ansatz.spark;

import org.jspecify.annotations.NullMarked;
