package dev.ansatz.core.internal.read.fields;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.read.cells.Limits;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A place in nested rows, such as {@code order.items[0].price}. The tree grows while a first pass meets new places.
 * Then {@link #numberColumns} gives a column to each that holds values.
 */
public final class Field {
    /** The deepest nesting. */
    public static final int LEVELS = 64;

    /** The column of a field that has none. */
    public static final int NO_COLUMN = -1;

    private final Tree tree;
    private final String path;
    private final Map<String, Field> members = new HashMap<>(0);
    private final List<Field> items = new ArrayList<>(0);
    private @Nullable Field firstMember;
    private @Nullable Field nextMember;
    private @Nullable Field lastVisited;
    private long objects;
    private long lastObject;
    private boolean hasValues;
    private int column = NO_COLUMN;

    /** What the fields of one file share. */
    private static final class Tree {
        private final String source;
        private int fields;
        private long characters;

        Tree(String source) {
            this.source = source;
        }
    }

    private Field(Tree tree, String path) {
        this.tree = tree;
        this.path = path;
        tree.characters += path.length();
        if (tree.fields++ > Limits.COLUMNS || tree.characters > Limits.LINE_CHARACTERS) {
            throw new DataException(tree.source + " has more than the limit of " + Limits.COLUMNS + " fields, or of "
                    + Limits.LINE_CHARACTERS + " characters in their names, at " + Messages.quote(path)
                    + "; every key and every place in a list is a column, so keep fewer");
        }
    }

    /** Returns the field that stands for a whole row of a file. */
    public static Field root(String source) {
        return new Field(new Tree(source), "");
    }

    /** Says that an object starts here, so that a new first key is placed first. */
    void beginObject() {
        lastVisited = null;
        objects++;
    }

    /** Returns the field of a key in the current object, or null if the object has had that key already. */
    @Nullable
    Field firstUse(String key) {
        Field member = member(key);
        boolean repeated = member.lastObject == objects;
        member.lastObject = objects;
        return repeated ? null : member;
    }

    /** Returns the field of a key. A new one is placed after the key that was asked for last. */
    public Field member(String key) {
        Field member = members.get(key);
        if (member == null) {
            member = new Field(tree, path.isEmpty() ? key : path + "." + key);
            members.put(key, member);
            if (lastVisited == null) {
                member.nextMember = firstMember;
                firstMember = member;
            } else {
                member.nextMember = lastVisited.nextMember;
                lastVisited.nextMember = member;
            }
        }
        lastVisited = member;
        return member;
    }

    /** Returns the field of a place in a list, counted from 0. */
    public Field item(int index) {
        while (items.size() <= index) {
            items.add(new Field(tree, path + "[" + items.size() + "]"));
        }
        return items.get(index);
    }

    /** Notes that the field holds a value, and returns its column, or {@link #NO_COLUMN}. */
    public int fill() {
        hasValues = true;
        return column;
    }

    public String path() {
        return path;
    }

    /** Returns the number of fields in the whole tree. */
    public int treeSize() {
        return tree.fields - 1;
    }

    /** Returns the fields below this one that hold values or have nothing below them, in order. */
    public List<Field> columns() {
        List<Field> columns = new ArrayList<>();
        collectBelow(columns);
        return columns;
    }

    /** Gives these fields the columns 0, 1, 2 and so on, and returns a different name for each. */
    public static List<String> numberColumns(String source, List<Field> columns, List<String> notices) {
        for (int column = 0; column < columns.size(); column++) {
            columns.get(column).column = column;
        }
        return Names.distinct(source, columns.stream().map(Field::path).toList(), notices);
    }

    private void collectBelow(List<Field> columns) {
        List<Field> children = new ArrayList<>(items);
        for (Field member = firstMember; member != null; member = member.nextMember) {
            children.add(member);
        }
        for (Field child : children) {
            if (child.hasValues || (child.members.isEmpty() && child.items.isEmpty())) {
                columns.add(child);
            }
            child.collectBelow(columns);
        }
    }
}
