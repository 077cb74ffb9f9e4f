package dev.ansatz.core.spi;

import dev.ansatz.core.learn.Model;
import dev.ansatz.core.toolkit.Messages;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** Finds the methods, kinds of model and experiments that the jars beside core list in {@code META-INF/services}. */
public final class Plugins {
    private static volatile ClassLoader loader = Plugins.class.getClassLoader();

    private Plugins() {}

    /** Looks in this class loader from now on, which must see core's own. The command line's plug-in folder is one. */
    public static void lookIn(ClassLoader jars) {
        loader = jars;
    }

    /**
     * Returns the methods in the order of their names.
     *
     * @throws ServiceConfigurationError if two have the same name, or one has two options of the same name
     */
    public static Map<String, Method<?, ?, ?>> methods() {
        List<Method<?, ?, ?>> found = new ArrayList<>();
        ServiceLoader.load(Method.class, loader).forEach(found::add);
        for (Method<?, ?, ?> method : found) {
            Set<String> names = new HashSet<>();
            for (Option<?> option : method.options()) {
                if (!names.add(option.name())) {
                    throw new ServiceConfigurationError(method.name() + " has two options called "
                            + Messages.quote(option.name()) + "; rename one");
                }
            }
        }
        return new TreeMap<>(byName("method", found, Method::name));
    }

    /** Returns the methods, and then the other kinds of model. */
    public static List<ModelKind<?>> modelKinds() {
        List<ModelKind<?>> kinds = new ArrayList<>(methods().values());
        ServiceLoader.load(ModelKind.class, loader).forEach(kinds::add);
        return kinds;
    }

    /** Returns the kind that stores and shows a model, if there is one. */
    public static Optional<ModelKind<?>> kindOf(Model model) {
        return modelKinds().stream()
                .filter(kind -> kind.format().type().isInstance(model))
                .findFirst();
    }

    /**
     * Returns the experiments in the order of their modules, and within a module as it lists them.
     *
     * @throws ServiceConfigurationError if two have the same name
     */
    public static List<Experiment> experiments() {
        return byName("experiment", ServiceLoader.load(Experiment.class, loader), Experiment::name).values().stream()
                .sorted(Comparator.comparing(Experiment::module))
                .toList();
    }

    private static <P> Map<String, P> byName(String what, Iterable<P> providers, Function<P, String> name) {
        Map<String, P> named = new LinkedHashMap<>();
        for (P provider : providers) {
            P other = named.put(name.apply(provider), provider);
            if (other != null) {
                throw new ServiceConfigurationError(other.getClass().getName() + " and "
                        + provider.getClass().getName() + " both provide the " + what + " "
                        + Messages.quote(name.apply(provider)) + "; rename one, or remove its jar");
            }
        }
        return named;
    }
}
