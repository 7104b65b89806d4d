package dev.pcg.game.engine.ecs;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** A list that keeps its items when cleared, and hands them out again, so that filling it makes no garbage. */
public final class Pool<T> {
    private final List<T> items = new ArrayList<>();
    private final Supplier<T> blank;
    private int size;

    public Pool(Supplier<T> blank) {
        this.blank = blank;
    }

    /** One more item, for the caller to set. */
    public T add() {
        if (size == items.size()) {
            items.add(blank.get());
        }
        return items.get(size++);
    }

    public T get(int index) {
        return items.get(Objects.checkIndex(index, size));
    }

    public int size() {
        return size;
    }

    public void clear() {
        size = 0;
    }
}
