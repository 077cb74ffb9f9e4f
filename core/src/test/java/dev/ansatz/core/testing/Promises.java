package dev.ansatz.core.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compares the public surface with a checked-in snapshot, so that every change to it is reviewed. */
public final class Promises {
    /** The API is each module's own package, and core's next level but for the toolkit and the internals. */
    private static final Pattern API_TYPE =
            Pattern.compile("dev\\.ansatz\\.(?!cli)\\w+\\.(?:(?<=core\\.)(?!toolkit|internal)\\w+\\.)?[A-Z]\\w*");

    private Promises() {}

    /** Fails if the entries differ from the list. With {@code -Dpromises.update} it rewrites the list instead. */
    public static void check(Path list, Collection<String> present) throws IOException {
        Set<String> listed = new TreeSet<>(Files.readAllLines(list));
        Set<String> now = new TreeSet<>(present);
        if (System.getProperty("promises.update") != null) {
            Files.writeString(list, String.join("\n", now) + "\n");
            return;
        }
        assertThat(listed.stream().filter(entry -> !now.contains(entry)))
                .as(
                        "entries of %s that are gone; if no released page shows them, name them in the"
                                + " changelog and run"
                                + " again with -Dpromises.update",
                        list)
                .isEmpty();
        assertThat(now.stream().filter(entry -> !listed.contains(entry)))
                .as("entries that are not in %s; if users are to see them, run again with -Dpromises.update", list)
                .isEmpty();
    }

    /** Lists the public types under some folders of sources, with their supertypes and members. */
    public static List<String> api(List<Path> sourceFolders) throws IOException, ClassNotFoundException {
        List<String> entries = new ArrayList<>();
        for (Path folder : sourceFolders) {
            for (String name : classNames(folder)) {
                addType(Class.forName(name, false, Promises.class.getClassLoader()), entries);
            }
        }
        return entries.stream()
                .filter(entry -> !entry.contains(".internal.") && !entry.contains(".toolkit."))
                .map(entry -> entry.replaceAll("dev\\.ansatz\\.|java\\.(lang|util)\\.", ""))
                .toList();
    }

    private static List<String> classNames(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.map(file -> folder.relativize(file).toString())
                    .filter(name -> name.endsWith(".java"))
                    .map(name -> name.replace(".java", "").replace(File.separatorChar, '.'))
                    .filter(API_TYPE.asMatchPredicate())
                    .toList();
        }
    }

    private static void addType(Class<?> type, List<String> entries) {
        if (!isVisible(type.getModifiers())) {
            return;
        }
        String name = type.getName() + ": ";
        entries.add(name + (type.isInterface() ? "interface" : "class"));
        Stream.concat(Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .filter(supertype -> supertype != Object.class)
                .forEach(supertype -> entries.add(name + "is a " + supertype.getTypeName()));
        Stream.of(type.getDeclaredFields())
                .filter(field -> isVisible(field.getModifiers()))
                .forEach(field -> entries.add(
                        name + field.getName() + " -> " + field.getGenericType().getTypeName()));
        Stream.of(type.getDeclaredConstructors())
                .filter(constructor -> isVisible(constructor.getModifiers()))
                .forEach(constructor -> entries.add(name + "new" + parameters(constructor)));
        Stream.of(type.getDeclaredMethods())
                .filter(method -> isVisible(method.getModifiers()) && !method.isSynthetic())
                .forEach(method -> addMethod(name, method, entries));
        Stream.of(type.getDeclaredClasses()).forEach(nested -> addType(nested, entries));
    }

    /** A default has an entry of its own: a method may gain one, but never lose it. */
    private static void addMethod(String owner, Method method, List<String> entries) {
        String call = owner + method.getName() + parameters(method);
        String kind = Modifier.isStatic(method.getModifiers()) ? ", static" : "";
        entries.add(call + " -> " + method.getGenericReturnType().getTypeName() + kind);
        if (method.isDefault()) {
            entries.add(call + " has a default");
        }
    }

    private static String parameters(Executable member) {
        String types = Stream.of(member.getGenericParameterTypes())
                .map(Type::getTypeName)
                .collect(Collectors.joining(", "));
        return "(" + (member.isVarArgs() ? types.replaceFirst("\\[]$", "...") : types) + ")";
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }
}
