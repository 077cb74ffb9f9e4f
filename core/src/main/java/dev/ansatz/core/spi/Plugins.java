package dev.ansatz.core.spi;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.TreeMap;

/** The methods and experiments in sight of this thread's class loader or of core's own, by name. */
public final class Plugins {
    private Plugins() {}

    /** Returns the methods in the order of their names. */
    public static Map<String, Method<?, ?, ?>> methods() {
        Map<String, Method<?, ?, ?>> methods = new TreeMap<>();
        for (Method<?, ?, ?> method : load(Method.class)) {
            methods.putIfAbsent(method.name(), method);
        }
        return methods;
    }

    /** Returns the methods, and then the other kinds of model. */
    public static List<ModelKind<?>> modelKinds() {
        List<ModelKind<?>> kinds = new ArrayList<>(methods().values());
        for (ModelKind<?> kind : load(ModelKind.class)) {
            kinds.add(kind);
        }
        return kinds;
    }

    /** Returns the experiments in the order of their modules, and within a module as it lists them. */
    public static List<Experiment> experiments() {
        Map<String, Experiment> experiments = new LinkedHashMap<>();
        load(Experiment.class).forEach(experiment -> experiments.putIfAbsent(experiment.name(), experiment));
        return experiments.values().stream()
                .sorted(Comparator.comparing(Experiment::module))
                .toList();
    }

    private static <S> List<S> load(Class<S> service) {
        List<S> found = new ArrayList<>();
        ServiceLoader.load(service, Plugins.class.getClassLoader()).forEach(found::add);
        if (!Objects.equals(Thread.currentThread().getContextClassLoader(), Plugins.class.getClassLoader())) {
            ServiceLoader.load(service).forEach(found::add);
        }
        return found;
    }
}
