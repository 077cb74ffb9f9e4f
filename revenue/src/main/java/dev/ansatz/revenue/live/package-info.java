/**
 * What a live service needs of this module: a log's single rows, profiles from sums that are kept elsewhere, the
 * figures of campaigns, and a test between two models. It may change with any release.
 */
@NullMarked
package dev.ansatz.revenue.live;

import org.jspecify.annotations.NullMarked;
