/**
 * Readers of binary files. {@code Npy} and {@code Idx} read a header, and leave the values to {@code BinaryArray} and
 * their {@code ElementType}. {@code MatlabFile} joins each fitting {@code MatlabVariable} into a table. {@code
 * Npz} does so for NumPy's arrays. {@code StoredValues} adds texts and whole numbers to columns. {@code ImageFile}
 * reads pictures.
 */
@NullMarked
package dev.ansatz.core.internal.read.binary;

import org.jspecify.annotations.NullMarked;
