/** What turns data frames into the parts that solvers take. */
@NullMarked
package dev.ansatz.spark.internal;

import org.jspecify.annotations.NullMarked;
