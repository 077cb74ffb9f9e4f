/**
 * Readers of binary files. {@code Npy} and {@code Idx} read a header, and leave the values to {@code BinaryArray},
 * which decodes each by its {@code ElementType}; {@code HalfPrecision} decodes 16-bit floats. {@code MatlabFile} joins
 * a matrix and the vectors of its length, each a {@code MatlabVariable}, into a table, and {@code Npz} does the same
 * for a zip of NumPy arrays. {@code StoredValues} adds their texts and integers to columns. {@code ImageFile} decodes
 * one image.
 */
@NullMarked
package dev.ansatz.core.internal.read.binary;

import org.jspecify.annotations.NullMarked;
