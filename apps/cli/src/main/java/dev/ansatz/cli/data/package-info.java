/**
 * The command {@code ansatz data fetch}, which starts in {@code DataCommand}. The {@code Catalogue} gives each data
 * set's {@code Publication}: a {@code Download} for each published file, which the {@code Downloader} gets and checks,
 * and the {@code Conversions} into the files of the data folder. {@code UcrArchive} checks and converts the UCR time
 * series, and {@code Zips} extracts a file from a zip. The {@code WebClient} makes the HTTP requests, through the proxy
 * that {@code Proxies} chooses.
 */
@NullMarked
package dev.ansatz.cli.data;

import org.jspecify.annotations.NullMarked;
