module consumer {
    requires dev.ansatz.core;
    requires dev.ansatz.lvq;
}
