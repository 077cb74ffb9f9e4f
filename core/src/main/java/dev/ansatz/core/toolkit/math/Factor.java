package dev.ansatz.core.toolkit.math;

/** The right-hand factor B of a product, laid out once for many left-hand sides. Threads may share it. */
public interface Factor {
    /** Adds A·B to the row-major block C. */
    void addProduct(Block a, Block c);

    /** Returns A·B, given the number of columns of B. */
    default Block product(Block a, int columns) {
        Block c = Block.zeros(a.rows(), columns);
        addProduct(a, c);
        return c;
    }
}
