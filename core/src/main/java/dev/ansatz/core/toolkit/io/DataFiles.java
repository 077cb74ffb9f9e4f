package dev.ansatz.core.toolkit.io;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The files that some paths stand for, by the {@link FolderRules}.
 *
 * @param name what messages call them all
 * @param files at least one, in the order of reading
 * @param single whether just one file was given, and no folder
 * @param notices what was passed over
 */
public record DataFiles(String name, List<DataFile> files, boolean single, List<String> notices) {
    private static final int MOST_FILES = 200_000;

    /**
     * Lists files and the contents of folders, subfolders included.
     *
     * @throws DataException if a folder has no data or too many files, is a Delta table, or a file comes twice
     */
    public static DataFiles of(List<Path> paths) {
        if (paths.isEmpty()) {
            throw new DataException("name at least one file");
        }
        List<DataFile> files = new ArrayList<>();
        List<String> notices = new ArrayList<>();
        for (Path path : paths) {
            files.addAll(
                    Files.isDirectory(path)
                            ? inFolder(path, paths.size() > 1, notices)
                            : List.of(new DataFile(path, path.toString(), List.of())));
        }
        Set<Path> seen = new HashSet<>();
        for (DataFile file : files) {
            if (!seen.add(file.path().toAbsolutePath().normalize())) {
                throw new DataException(
                        file.path() + " is named twice, and its rows would count twice; name each file once");
            }
        }
        String name = paths.get(0) + (paths.size() > 1 ? " and " + (paths.size() - 1) + " more" : "");
        return new DataFiles(name, files, paths.size() == 1 && !Files.isDirectory(paths.get(0)), notices);
    }

    /** Tells whether all files are named as images. */
    public boolean areImages() {
        return files.stream().allMatch(file -> FolderRules.isImage(file.name()));
    }

    private static List<DataFile> inFolder(Path folder, boolean fullNames, List<String> notices) {
        List<DataFile> found = new ArrayList<>();
        List<String> passedOver = new ArrayList<>();
        try {
            collect(folder, List.of(), Set.of(), found, passedOver);
        } catch (IOException failure) {
            throw new DataException("cannot read " + folder + ": " + Messages.reason(failure), failure);
        }
        // A folder of images may hold a list of them, and a folder of tables a plot.
        boolean images = 2
                        * found.stream()
                                .filter(file -> FolderRules.isImage(file.name()))
                                .count()
                > found.size();
        List<DataFile> files = new ArrayList<>();
        for (DataFile file : found) {
            if (FolderRules.isImage(file.name()) == images) {
                files.add(fullNames ? new DataFile(file.path(), file.path().toString(), file.subfolders()) : file);
            } else {
                passedOver.add(file.name());
            }
        }
        if (files.isEmpty()) {
            throw new DataException("the folder " + folder + " holds no data files"
                    + (passedOver.isEmpty() ? "" : ", only " + Messages.list(passedOver)));
        }
        if (!passedOver.isEmpty()) {
            notices.add(folder + ": passed over " + Messages.list(passedOver) + ", which by name "
                    + (passedOver.size() == 1 ? "is" : "are") + (images ? " no images" : " no data"));
        }
        return files;
    }

    private static void collect(
            Path folder, List<String> subfolders, Set<Path> above, List<DataFile> found, List<String> passedOver)
            throws IOException {
        Set<Path> entered = new HashSet<>(above);
        if (!entered.add(folder.toRealPath())) {
            throw new DataException(folder + " is a link to a folder above it; remove the link");
        }
        for (String name : namesIn(folder)) {
            Path entry = folder.resolve(name);
            List<String> steps =
                    Stream.concat(subfolders.stream(), Stream.of(name)).toList();
            if (name.equals("_delta_log")) {
                throw new DataException(
                        folder + " is a Delta table, whose files may hold deleted rows; export it as Parquet");
            } else if (FolderRules.isSystemFile(name)) {
                continue;
            }
            if (FolderRules.isPassedOver(name)) {
                passedOver.add(String.join("/", steps));
            } else if (Files.isDirectory(entry)) {
                collect(entry, steps, entered, found, passedOver);
            } else {
                found.add(new DataFile(entry, String.join("/", steps), subfolders));
            }
            requireFew(folder, found.size());
        }
    }

    private static List<String> namesIn(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            List<String> names = entries.limit(MOST_FILES + 1L)
                    .map(entry -> entry.getFileName().toString())
                    .toList();
            requireFew(folder, names.size());
            return FolderRules.sorted(names);
        }
    }

    private static void requireFew(Path folder, int files) {
        if (files > MOST_FILES) {
            throw new DataException("with " + folder + " there are more than the limit of " + MOST_FILES
                    + " files; join some, or name a subfolder");
        }
    }
}
