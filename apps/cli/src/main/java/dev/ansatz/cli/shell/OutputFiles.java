package dev.ansatz.cli.shell;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.DataSet;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.core.toolkit.io.AtomicFile;
import dev.ansatz.core.toolkit.io.ModelSignature;
import dev.ansatz.occupancy.files.LaserLogs;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;

/**
 * Checks a command's output files before the long work starts. No output may replace an input, another output, or a
 * file that the user did not name, and no model may replace a data file.
 */
public final class OutputFiles {
    private static final Path STANDARD_INPUT = Path.of("/dev/stdin");
    private static final Path STANDARD_OUTPUT = Path.of("/dev/stdout");

    private final Supplier<CommandSpec> command;
    private final List<Path> indirectInputs = new ArrayList<>();
    private final Set<Path> claimed = new HashSet<>();

    /** Takes the command, whose arguments may name inputs once they are parsed. */
    OutputFiles(Supplier<CommandSpec> command) {
        this.command = command;
    }

    /** Protects an input that no argument names, such as the image of a ROS map. */
    public void addInput(Path file) {
        indirectInputs.add(file);
    }

    /** Checks an output that an argument names. */
    public void claim(Path output) {
        claim(output, 1);
    }

    /** Like {@link #claim(Path)}, for a model file. */
    public void claimForModel(Path output) {
        claim(output);
        if (Files.isRegularFile(output) && !AtomicFile.isDescriptor(output)) {
            try (InputStream content = Files.newInputStream(output)) {
                ModelSignature.requireReplaceable(output.toString(), content);
            } catch (IOException failure) {
                throw cannotWrite(output, failure);
            }
        }
    }

    /** Checks an output whose name is derived or a default. Any argument that names the same file is then an input. */
    public void claimUnnamed(Path output) {
        claim(output, 0);
    }

    /**
     * Returns the first of stem, stem-2, stem-3, ... for which no file exists with any of the suffixes. It is the name
     * of an output that the user left to the default.
     */
    public static String freeStem(String stem, String... suffixes) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> number == 1 ? stem : stem + "-" + number)
                .filter(name -> Stream.of(suffixes)
                        .noneMatch(suffix -> Files.exists(Path.of(name + suffix), LinkOption.NOFOLLOW_LINKS)))
                .findFirst()
                .orElseThrow();
    }

    private void claim(Path output, int ownMentions) {
        requireWritableName(output);
        boolean exists = Files.exists(output);
        if (exists && !Files.isRegularFile(output)) {
            // A terminal, a pipe or /dev/null holds nothing that could be lost.
            return;
        }
        if (!claimed.add(realPath(output))) {
            throw new UsageException("two outputs would go to " + output + "; give each its own name");
        }
        List<String> arguments = command.get().args().stream()
                .flatMap(argument -> argument.originalStringValues().stream())
                .toList();
        long mentions = arguments.stream()
                .filter(argument -> filesIn(argument).anyMatch(file -> isSameFile(output, file)))
                .count();
        if (mentions > ownMentions || indirectInputs.stream().anyMatch(input -> isSameFile(output, input))) {
            throw new DataException(
                    "writing " + output + " would replace an input, or another output; choose another name");
        }
        if (exists && isInGivenFolder(output)) {
            throw new DataException(
                    "writing " + output + " would replace a file in a folder that is read; choose another name");
        }
        if (!AtomicFile.isDescriptor(output)
                && isSameFile(output, STANDARD_OUTPUT)
                && output.toFile().length() > 0) {
            throw new DataException(
                    "standard output is appended to " + output + ", which -o would replace; use only one of the two");
        }
    }

    private boolean isInGivenFolder(Path output) {
        return command.get().positionalParameters().stream()
                .flatMap(argument -> argument.originalStringValues().stream())
                .flatMap(OutputFiles::asPath)
                .filter(Files::isDirectory)
                .anyMatch(folder -> Stream.iterate(realPath(output), Objects::nonNull, Path::getParent)
                        .anyMatch(above -> isSameFile(above, folder)));
    }

    private static void requireWritableName(Path output) {
        if (output.toString().matches("(?i)-|.*\\.(xlsx?|mat|np[yz]|parquet)")) {
            throw new UsageException(
                    "cannot write " + output + ": the output is CSV or JSON text, so give it such a name");
        }
        Path folder = output.toAbsolutePath().getParent();
        if (Files.isDirectory(output) || folder == null) {
            throw new DataException("cannot write " + output + ": it is a folder; name a file");
        }
        if (!Files.isDirectory(folder)) {
            throw new DataException("cannot write " + output + ": the folder " + folder + " does not exist");
        }
    }

    /** Returns the files that an argument may stand for, as a whole or in a part such as start=a.csv,b.csv. */
    private static Stream<Path> filesIn(String argument) {
        if (argument.equals("-")) {
            return Stream.of(STANDARD_INPUT);
        }
        Stream<Path> dataSets = Stream.concat(DataSet.all().stream(), LaserLogs.all().stream())
                .filter(set -> set.name().equalsIgnoreCase(argument))
                .flatMap(set -> set.files().stream());
        Stream<String> parts = argument.contains("=") ? Stream.of(argument.split("[=,:]", -1)) : Stream.empty();
        return Stream.concat(dataSets, Stream.concat(Stream.of(argument), parts).flatMap(OutputFiles::asPath));
    }

    private static Stream<Path> asPath(String text) {
        try {
            return Stream.of(Path.of(text));
        } catch (InvalidPathException notAName) {
            return Stream.empty();
        }
    }

    private static boolean isSameFile(Path output, Path other) {
        try {
            return Files.exists(output) && Files.isSameFile(output, other);
        } catch (IOException absent) {
            return false;
        }
    }

    /** Returns one name for a file that need not exist yet, however links and dots spell it. */
    private static Path realPath(Path file) {
        try {
            Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
            return Files.exists(file) && !AtomicFile.isDescriptor(file)
                    ? file.toRealPath()
                    : folder.toRealPath().resolve(file.getFileName());
        } catch (IOException failure) {
            throw cannotWrite(file, failure);
        }
    }

    private static UncheckedIOException cannotWrite(Path file, IOException failure) {
        return new UncheckedIOException("cannot write " + file + ": " + Messages.reason(failure), failure);
    }
}
