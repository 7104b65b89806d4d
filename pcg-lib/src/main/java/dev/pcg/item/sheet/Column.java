package dev.pcg.item.sheet;

/**
 * Where the cells of a column go in a table's document.
 *
 * @param group the object that holds its key, such as {@code stats}; empty for the entry itself
 * @param ofChild whether it belongs to a modifier or a drop's entry, of which there may be many, and not to their owner
 */
record Column(String group, String key, Column.Type type, boolean ofChild) {
    enum Type {
        TEXT,
        /** Text whose leading blank matters. */
        UNIT,
        OP,
        NUMBER,
        /** A number of which 50% is 0.5. */
        FACTOR,
        WEIGHT,
        COUNT,
        /** A range of a stat or a behaviour. */
        VALUES,
        /** A number of a stat or a behaviour. */
        GROWTH,
        LIST,
        TRUTH,
        STACK,
        TAG_WEIGHTS,
        PARAM,
        FIELD;

        boolean isRange() {
            return this == COUNT || this == VALUES || this == PARAM;
        }
    }

    static final Column ID = own("id", Type.TEXT);
    static final Column NOTES = own("notes", Type.TEXT);
    /** For a base that shows its stats in another order than the columns'. */
    static final Column STAT_ORDER = own("statOrder", Type.LIST);
    /** Names a table, a base, a unique, a type or nothing. */
    static final Column GIVES = child("gives", Type.TEXT);

    static final Column STAT = child("stat", Type.LIST);
    static final Column OP = child("op", Type.OP);
    static final Column RANGE = child("range", Type.VALUES);
    static final Column BEHAVIOUR = child("behaviour", Type.TEXT);

    static Column own(String key, Type type) {
        return new Column("", key, type, false);
    }

    static Column child(String key, Type type) {
        return new Column("", key, type, true);
    }

    /** The columns that users name. Each can be asked for outright by a heading such as "field: price". */
    enum Family {
        STAT("stat", "stats", Type.VALUES, false),
        GROWTH("per level", "perLevel", Type.GROWTH, false),
        BOOST("boost", "boost", Type.FACTOR, false),
        TIER("tier", "tiers", Type.VALUES, true),
        PARAM("param", "params", Type.PARAM, true),
        FIELD("field", "fields", Type.FIELD, false);

        final String prefix;
        final String group;
        private final Type type;
        private final boolean ofChild;

        Family(String prefix, String group, Type type, boolean ofChild) {
            this.prefix = prefix;
            this.group = group;
            this.type = type;
            this.ofChild = ofChild;
        }

        Column named(String name) {
            return new Column(group, name, type, ofChild);
        }

        boolean has(Column column) {
            return column.group.equals(group);
        }
    }
}
