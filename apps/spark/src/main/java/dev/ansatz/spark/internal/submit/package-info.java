/** The commands of the jar for spark-submit. */
@NullMarked
package dev.ansatz.spark.internal.submit;

import org.jspecify.annotations.NullMarked;
