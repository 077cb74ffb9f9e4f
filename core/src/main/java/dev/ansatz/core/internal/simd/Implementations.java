package dev.ansatz.core.internal.simd;

import com.sun.management.HotSpotDiagnosticMXBean;
import dev.ansatz.core.toolkit.math.Arithmetic;
import java.io.Serializable;
import java.lang.management.ManagementFactory;
import java.util.stream.Stream;

/** Chooses between the vector and the scalar implementation, once. */
public final class Implementations {
    public static final Arithmetic SCALAR = new ScalarArithmetic();
    public static final Arithmetic FASTEST = vectorOrScalar();

    /** Stands for the vector path on its way to another machine, which may not have one. */
    record Fastest() implements Serializable {
        private Object readResolve() {
            return FASTEST;
        }
    }

    private Implementations() {}

    private static Arithmetic vectorOrScalar() {
        try {
            // The boot layer does not list a module that was loaded after the start, so ask for one of its classes.
            Class.forName("jdk.incubator.vector.DoubleVector");
            if (!compilesVectorsWell()) {
                return SCALAR;
            }
            return Class.forName(Implementations.class.getPackageName() + ".VectorArithmetic")
                    .asSubclass(Arithmetic.class)
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException | LinkageError | RuntimeException unavailable) {
            return SCALAR;
        }
    }

    /**
     * Tells whether the JVM suits the Vector API. Without HotSpot's optimising compiler, its inlining or a fused
     * multiply-add, the Vector API is a hundred times slower than plain Java.
     */
    private static boolean compilesVectorsWell() {
        HotSpotDiagnosticMXBean vm = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
        // The interpreter gathers profiles only for the optimising compiler. HotSpot turns that off in each mode that
        // does without it, also in those that leave the other options as they are.
        return Stream.of("UseCompiler", "ProfileInterpreter", "Inline", "UseFMA")
                        .allMatch(option -> vm.getVMOption(option).getValue().equals("true"))
                && vm.getVMOption("TieredStopAtLevel").getValue().equals("4")
                && !vm.getVMOption("CompilationMode").getValue().equals("quick-only")
                && Integer.parseInt(vm.getVMOption("MaxVectorSize").getValue()) >= 2 * Double.BYTES;
    }
}
