package dev.ansatz.revenue.datasets;

import dev.ansatz.core.data.DataSet;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.revenue.LogReader;
import dev.ansatz.revenue.LogReader.Field;
import java.nio.file.Path;

/** The two real logs among the named data sets, with their columns and default observation windows. */
public enum ShopLog {
    /** A music shop, whose log starts with each customer's true first purchase. */
    CDNOW(
            LogReader.defaults()
                    .withColumn(Field.USER, "customer")
                    .withColumn(Field.TIME, "date")
                    .withColumn(Field.AMOUNT, "amount")
                    .withColumn(Field.QUANTITY, "quantity"),
            7),

    /** A wholesaler of gifts, whose log starts with old accounts. */
    ONLINE_RETAIL(
            LogReader.defaults()
                    .withColumn(Field.USER, "CustomerID")
                    .withColumn(Field.TIME, "InvoiceDate")
                    .withColumn(Field.PRICE, "UnitPrice")
                    .withColumn(Field.QUANTITY, "Quantity"),
            30);

    @SuppressWarnings("ImmutableEnumChecker")
    private final LogReader reader;

    ShopLog(LogReader columns, int observedDays) {
        this.reader = columns.withWindows(observedDays, 180);
    }

    /** Returns a reader with the log's columns and windows. */
    public LogReader reader() {
        return reader;
    }

    /** Returns the named data set. */
    public DataSet dataSet() {
        return DataSet.named(EnumNames.of(this));
    }

    /** Returns the log's file, which must have been fetched. */
    public Path file() {
        return dataSet().file();
    }
}
