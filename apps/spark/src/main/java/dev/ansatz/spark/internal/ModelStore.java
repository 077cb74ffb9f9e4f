package dev.ansatz.spark.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.ModelFileException;
import dev.ansatz.core.learn.Model;
import dev.ansatz.core.model.Models;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.io.ModelSignature;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.UUID;
import java.util.zip.GZIPOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.spark.sql.SparkSession;

/** Model files on any file system that Spark can reach. */
public final class ModelStore {
    private ModelStore() {}

    /** Reads a model file. */
    public static Model read(String file, SparkSession spark) {
        org.apache.hadoop.fs.Path path = new org.apache.hadoop.fs.Path(file);
        try {
            FileSystem files = fileSystem(path, spark);
            if (files instanceof LocalFileSystem local) {
                return Models.load(local.pathToFile(path).toPath(), Model.class);
            }
            try (InputStream in = files.open(path)) {
                return Models.load(in, Model.class);
            }
        } catch (IOException failure) {
            throw new ModelFileException("cannot read " + file + ": " + Messages.reason(failure), failure);
        }
    }

    /** Writes a model file under another name, and then renames it. */
    public static void write(Model model, String file, SparkSession spark) {
        org.apache.hadoop.fs.Path path = new org.apache.hadoop.fs.Path(file);
        try {
            FileSystem files = fileSystem(path, spark);
            if (files instanceof LocalFileSystem local) {
                // Hadoop would leave a checksum beside the file, which goes stale when the command line replaces it.
                Models.save(model, local.pathToFile(path).toPath());
                return;
            }
            org.apache.hadoop.fs.Path draft = path.suffix("." + UUID.randomUUID() + ".tmp");
            try (OutputStream plain = files.create(draft);
                    OutputStream out = file.endsWith(".gz") ? new GZIPOutputStream(plain) : plain) {
                Models.save(model, out);
            }
            if (!files.rename(draft, path) && !(files.delete(path, false) && files.rename(draft, path))) {
                throw new IOException("it cannot be replaced, and the model is in " + draft);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException("cannot write " + file + ": " + Messages.reason(failure), failure);
        }
    }

    /** Refuses a file whose folder is missing, or that holds data, before there is a model to lose. */
    public static void requireWritable(String file, SparkSession spark) {
        org.apache.hadoop.fs.Path path = new org.apache.hadoop.fs.Path(file);
        try {
            FileSystem files = fileSystem(path, spark);
            if (files instanceof LocalFileSystem local) {
                File target = local.pathToFile(path);
                if (target.isDirectory()
                        || !Objects.requireNonNull(target.getParentFile()).isDirectory()) {
                    throw new DataException("cannot write " + file + "; name a file in a folder that exists");
                }
            }
            if (files.exists(path)) {
                try (InputStream content = files.open(path)) {
                    ModelSignature.requireReplaceable(file, content);
                }
            }
        } catch (IOException failure) {
            throw new UncheckedIOException("cannot write " + file + ": " + Messages.reason(failure), failure);
        }
    }

    private static FileSystem fileSystem(org.apache.hadoop.fs.Path path, SparkSession spark) throws IOException {
        return path.getFileSystem(spark.sparkContext().hadoopConfiguration());
    }
}
