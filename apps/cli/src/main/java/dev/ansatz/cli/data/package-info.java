/**
 * {@code ansatz data fetch}. The {@code Catalogue} gives each data set's {@code Publication}: a {@code Download} for
 * each published file, which the {@code Downloader} gets, and the {@code Conversions} into the files of the data
 * folder. {@code UcrArchive} and {@code Zips} unpack archives. The {@code WebClient} speaks to the servers, by the way
 * that {@code Proxies} chooses.
 */
@NullMarked
package dev.ansatz.cli.data;

import org.jspecify.annotations.NullMarked;
