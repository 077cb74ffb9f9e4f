package dev.ansatz.revenue.money;

import java.util.Map;

/**
 * A row of a cost file, before it is known to be a campaign's.
 *
 * @param where its place, for messages
 * @param campaign the campaign's cell, or "" for a gap
 * @param amount the cost, or NaN for a gap
 * @param sign the currency written beside the amount, which may be unknown
 * @param cells the texts of the other columns that have a role, or "" for a gap
 * @param labelled whether another cell than the campaign's calls the row a total
 */
record CostRow(
        String where,
        String campaign,
        double amount,
        String sign,
        Map<CostColumns.Role, String> cells,
        boolean labelled) {
    String text(CostColumns.Role role) {
        return cells.getOrDefault(role, "");
    }
}
