package dev.pcg.game.engine.sim;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A whole number for each symbol, 0 at first. It allocates only when it first meets an enum. */
final class SymbolCounts {
    private final List<Class<?>> enums = new ArrayList<>();
    private final List<int[]> rows = new ArrayList<>();

    int get(Symbol symbol) {
        return row(symbol.getDeclaringClass())[symbol.ordinal()];
    }

    void set(Symbol symbol, int value) {
        row(symbol.getDeclaringClass())[symbol.ordinal()] = value;
    }

    void set(SymbolCounts other) {
        clear();
        for (int i = 0; i < other.rows.size(); i++) {
            int[] values = other.rows.get(i);
            System.arraycopy(values, 0, row(other.enums.get(i)), 0, values.length);
        }
    }

    void clear() {
        for (int i = 0; i < rows.size(); i++) {
            Arrays.fill(rows.get(i), 0);
        }
    }

    private int[] row(Class<?> type) {
        if (!enums.contains(type)) {
            enums.add(type);
            rows.add(new int[type.getEnumConstants().length]);
        }
        return rows.get(enums.indexOf(type));
    }
}
