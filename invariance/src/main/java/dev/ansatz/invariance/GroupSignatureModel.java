package dev.ansatz.invariance;

/** A signature that is the same, to rounding, for a row and for that row under any element of a group. */
public interface GroupSignatureModel extends Signature {
    /** Returns the group. */
    Group group();
}
