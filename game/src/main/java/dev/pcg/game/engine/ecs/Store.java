package dev.pcg.game.engine.ecs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Supplier;

/** A sparse set: one kind of component, packed for loops and found by id in constant time. */
public final class Store<T extends Component> {
    private final Supplier<T> blank;
    /** Those past the size wait to be used again. */
    private final List<T> components = new ArrayList<>();

    private final int[] placeBySlot = new int[Entities.MOST];
    private int[] ids = new int[64];
    private int size;

    Store(Supplier<T> blank) {
        this.blank = blank;
    }

    public int size() {
        return size;
    }

    public int id(int place) {
        return ids[place];
    }

    public T at(int place) {
        return components.get(place);
    }

    public boolean has(int id) {
        int place = placeBySlot[Entities.slot(id)];
        return place < size && ids[place] == id;
    }

    public T get(int id) {
        if (!has(id)) {
            throw new NoSuchElementException("entity " + id + " has no such component");
        }
        return components.get(placeBySlot[Entities.slot(id)]);
    }

    /** A component for the caller to set. */
    public T add(int id) {
        if (has(id)) {
            throw new IllegalStateException("entity " + id + " already has such a component");
        }
        if (size == components.size()) {
            components.add(blank.get());
        }
        if (size == ids.length) {
            ids = Arrays.copyOf(ids, 2 * size);
        }
        ids[size] = id;
        placeBySlot[Entities.slot(id)] = size;
        return components.get(size++);
    }

    void remove(int id) {
        if (has(id)) {
            int place = placeBySlot[Entities.slot(id)];
            Collections.swap(components, place, --size);
            ids[place] = ids[size];
            placeBySlot[Entities.slot(ids[place])] = place;
        }
    }

    void addTo(StateHash hash) {
        for (int place = 0; place < size; place++) {
            components.get(place).addTo(hash.add(ids[place]));
        }
    }
}
