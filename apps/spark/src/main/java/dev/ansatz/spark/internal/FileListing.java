package dev.ansatz.spark.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.io.FolderRules;
import dev.ansatz.core.toolkit.io.SeekableFile;
import dev.ansatz.core.toolkit.partition.RowSampling;
import dev.ansatz.core.toolkit.read.FileSet;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.util.SerializableConfiguration;

/** Finds the files that paths stand for, on any file system that Spark can reach, by core's {@link FolderRules}. */
public final class FileListing {
    private final Configuration configuration;
    private final Broadcast<SerializableConfiguration> sent;
    private final List<FileSet.Member> members = new ArrayList<>();
    private final Set<org.apache.hadoop.fs.Path> seen = new HashSet<>();
    private final List<String> passedOver = new ArrayList<>();

    /** A file that an executor can open. */
    private record HadoopFile(String name, URI uri, long length, Broadcast<SerializableConfiguration> configuration)
            implements SeekableFile {
        @Override
        public InputStream open(long offset) throws IOException {
            org.apache.hadoop.fs.Path path = new org.apache.hadoop.fs.Path(uri);
            FSDataInputStream bytes =
                    path.getFileSystem(configuration.value().value()).open(path);
            bytes.seek(offset);
            return bytes;
        }
    }

    private FileListing(SparkSession spark) {
        this.configuration = spark.sparkContext().hadoopConfiguration();
        this.sent = JavaSparkContext.fromSparkContext(spark.sparkContext())
                .broadcast(new SerializableConfiguration(configuration));
    }

    /** Lists files, the contents of folders with their subfolders, and what patterns match. */
    static FileSet of(SparkSession spark, List<String> paths) {
        FileListing listing = new FileListing(spark);
        List<String> notices = new ArrayList<>();
        for (String path : paths) {
            List<FileStatus> found = matches(spark, path);
            if (found.isEmpty()) {
                throw new DataException("cannot read " + path + ": there is no such file or folder");
            }
            listing.addAll(path, found, paths.size() == 1 && found.size() == 1, notices);
        }
        return new FileSet(
                paths.get(0) + (paths.size() > 1 ? " and " + (paths.size() - 1) + " more" : ""),
                List.copyOf(listing.members),
                notices);
    }

    /** Returns the files and folders that a path or pattern names. */
    public static List<FileStatus> matches(SparkSession spark, String pattern) {
        org.apache.hadoop.fs.Path path = new org.apache.hadoop.fs.Path(pattern);
        try {
            FileStatus[] found = path.getFileSystem(spark.sparkContext().hadoopConfiguration())
                    .globStatus(path);
            return found == null ? List.of() : List.of(found);
        } catch (IOException failure) {
            throw new DataException("cannot read " + pattern + ": " + Messages.reason(failure), failure);
        }
    }

    private void addAll(String given, List<FileStatus> found, boolean alone, List<String> notices) {
        int before = members.size();
        for (FileStatus entry : sorted(found, file -> file.getPath().toString())) {
            String path = spelt(entry, given);
            if (entry.isDirectory()) {
                addFolder(entry, path, alone ? "" : path + "/", List.of());
            } else if (found.size() == 1
                    || !FolderRules.isSystemFile(entry.getPath().getName())) {
                add(entry, path, alone ? FileSet.Member.ALONE : members.size(), path, List.of());
            }
        }
        if (members.size() == before) {
            throw new DataException("the folder " + given + " holds no data files"
                    + (passedOver.isEmpty() ? "" : ", only " + Messages.list(passedOver)));
        }
        if (!passedOver.isEmpty()) {
            notices.add(given + ": passed over " + Messages.list(passedOver) + ", which by name "
                    + (passedOver.size() == 1 ? "is" : "are") + " no data");
        }
        passedOver.clear();
    }

    private void addFolder(FileStatus folder, String path, String prefix, List<String> subfolders) {
        for (FileStatus entry :
                sorted(entriesOf(folder, path), file -> file.getPath().getName())) {
            String name = entry.getPath().getName();
            if (name.equals("_delta_log")) {
                throw new DataException(
                        path + " is a Delta table, whose files may hold deleted rows; export it as Parquet");
            } else if (FolderRules.isSystemFile(name)) {
                continue;
            }
            if (FolderRules.isPassedOver(name) || FolderRules.isImage(name)) {
                passedOver.add(prefix + name);
            } else if (entry.isDirectory()) {
                addFolder(entry, path + "/" + name, prefix + name + "/", RowSampling.concat(subfolders, List.of(name)));
            } else {
                add(entry, path + "/" + name, members.size(), prefix + name, subfolders);
            }
        }
    }

    private void add(FileStatus file, String path, int index, String name, List<String> subfolders) {
        if (!seen.add(file.getPath())) {
            throw new DataException(path + " is named twice, and its rows would count twice; name each file once");
        }
        if (path.matches("(?i).*\\.(xlsx|mat)")) {
            throw new DataException(path + " is of a format that only one machine reads; save it as CSV or Parquet");
        }
        members.add(new FileSet.Member(
                new HadoopFile(path, file.getPath().toUri(), file.getLen(), sent), index, name, subfolders));
    }

    private List<FileStatus> entriesOf(FileStatus folder, String path) {
        try {
            return List.of(folder.getPath().getFileSystem(configuration).listStatus(folder.getPath()));
        } catch (IOException failure) {
            throw new DataException("cannot read " + path + ": " + Messages.reason(failure), failure);
        }
    }

    private static List<FileStatus> sorted(List<FileStatus> entries, Function<FileStatus, String> name) {
        Map<String, FileStatus> byName = entries.stream().collect(Collectors.toMap(name, entry -> entry));
        return FolderRules.sorted(byName.keySet()).stream()
                .map(key -> Objects.requireNonNull(byName.get(key)))
                .toList();
    }

    /** Returns a match's path for messages: as it was given, or as a pattern that found it would spell it. */
    private static String spelt(FileStatus match, String given) {
        org.apache.hadoop.fs.Path path = new org.apache.hadoop.fs.Path(given);
        if (!given.matches(".*[*?\\[{].*")) {
            return path.toString();
        }
        return path.toUri().getScheme() == null
                ? match.getPath().toUri().getPath()
                : match.getPath().toString();
    }
}
