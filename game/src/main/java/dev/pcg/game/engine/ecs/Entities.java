package dev.pcg.game.engine.ecs;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Hands out ids. An id is a slot and that slot's generation, so the id of something deleted never finds its heir. */
public final class Entities {
    /** The id of nothing. */
    public static final int NONE = 0;

    public static final int MOST = 1 << 16;

    private static final int LAST_GENERATION = Integer.MAX_VALUE / MOST;

    private final List<Store<?>> stores = new ArrayList<>();
    /** By slot: the living id, or else the complement of the last one. */
    private final int[] ids = new int[MOST];

    private final int[] free = new int[MOST];
    private final int[] doomed = new int[MOST];
    private final boolean[] isDoomed = new boolean[MOST];
    private int slots;
    private int freeCount;
    private int doomedCount;

    public static int slot(int id) {
        return id & (MOST - 1);
    }

    /** Adds a kind of component. */
    public <T extends Component> Store<T> store(Supplier<T> blank) {
        Store<T> store = new Store<>(blank);
        stores.add(store);
        return store;
    }

    public int create() {
        if (freeCount == 0 && slots == MOST) {
            throw new IllegalStateException("there are already " + MOST + " entities");
        }
        boolean reused = freeCount > 0;
        int slot = reused ? free[--freeCount] : slots++;
        ids[slot] = (reused ? ~ids[slot] : slot) + MOST;
        return ids[slot];
    }

    /** True until the end of the step in which it is deleted. */
    public boolean exists(int id) {
        return id > NONE && ids[slot(id)] == id;
    }

    /** Whether it exists and has not been deleted in this step. */
    public boolean isAlive(int id) {
        return exists(id) && !isDoomed[slot(id)];
    }

    /** Deletes it at the next {@link #sweep}, so that no loop has its set changed under it. */
    public void delete(int id) {
        if (isAlive(id)) {
            isDoomed[slot(id)] = true;
            doomed[doomedCount++] = id;
        }
    }

    /** Deletes everything at once, and starts the ids afresh. */
    public void clear() {
        for (int slot = 0; slot < slots; slot++) {
            delete(ids[slot]);
        }
        sweep();
        slots = 0;
        freeCount = 0;
    }

    public void sweep() {
        for (int i = 0; i < doomedCount; i++) {
            int id = doomed[i];
            for (int store = 0; store < stores.size(); store++) {
                stores.get(store).remove(id);
            }
            ids[slot(id)] = ~id;
            isDoomed[slot(id)] = false;
            // A slot that has used all its generations retires.
            if (id / MOST < LAST_GENERATION) {
                free[freeCount++] = slot(id);
            }
        }
        doomedCount = 0;
    }

    public void addTo(StateHash hash) {
        for (int store = 0; store < stores.size(); store++) {
            stores.get(store).addTo(hash);
        }
    }
}
