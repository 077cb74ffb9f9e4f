/**
 * Tells which files a mapping reads. This package is for the command line, and may change with any version.
 *
 * <p>{@link dev.ansatz.occupancy.files.LaserLogs} lists the published logs that can be fetched by name. {@link
 * dev.ansatz.occupancy.files.RosMetadata} reads the YAML file of a floor plan, which names its image.
 */
@NullMarked
package dev.ansatz.occupancy.files;

import org.jspecify.annotations.NullMarked;
