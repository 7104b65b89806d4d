package dev.pcg.item.sheet;

/**
 * Where the cells of a column go in a table's document.
 *
 * @param group the object that holds its key, such as {@code stats}; empty for the entry itself
 * @param ofChild whether it belongs to a modifier or a drop's entry, of which there may be many, and not to their owner
 */
record Column(String group, String key, Column.Form form, boolean ofChild) {
    enum Form {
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

    static final Column ID = own("id", Form.TEXT);
    static final Column NOTES = own("notes", Form.TEXT);
    /** For a base that shows its stats in another order than the columns'. */
    static final Column STAT_ORDER = own("statOrder", Form.LIST);
    /** Names a table, a base, a unique, a type or nothing. */
    static final Column GIVES = child("gives", Form.TEXT);

    static final Column STAT = child("stat", Form.LIST);
    static final Column OP = child("op", Form.OP);
    static final Column RANGE = child("range", Form.VALUES);
    static final Column BEHAVIOUR = child("behaviour", Form.TEXT);

    static Column own(String key, Form form) {
        return new Column("", key, form, false);
    }

    static Column child(String key, Form form) {
        return new Column("", key, form, true);
    }

    /** The columns that users name. Each can be asked for outright by a heading such as "field: price". */
    enum Family {
        STAT("stat", "stats", Form.VALUES, false),
        GROWTH("per level", "perLevel", Form.GROWTH, false),
        BOOST("boost", "boost", Form.FACTOR, false),
        TIER("tier", "tiers", Form.VALUES, true),
        PARAM("param", "params", Form.PARAM, true),
        FIELD("field", "fields", Form.FIELD, false);

        final String prefix;
        final String group;
        private final Form form;
        private final boolean ofChild;

        Family(String prefix, String group, Form form, boolean ofChild) {
            this.prefix = prefix;
            this.group = group;
            this.form = form;
            this.ofChild = ofChild;
        }

        Column named(String name) {
            return new Column(group, name, form, ofChild);
        }

        boolean has(Column column) {
            return column.group.equals(group);
        }
    }
}
