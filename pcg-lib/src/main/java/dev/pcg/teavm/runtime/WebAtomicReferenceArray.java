package dev.pcg.teavm.runtime;

import org.jspecify.annotations.Nullable;

/** With one thread, every step is atomic. */
public final class WebAtomicReferenceArray {
    private final @Nullable Object[] items;

    public WebAtomicReferenceArray(int length) {
        items = new Object[length];
    }

    public @Nullable Object get(int index) {
        return items[index];
    }

    public void set(int index, @Nullable Object item) {
        items[index] = item;
    }

    public @Nullable Object getAndSet(int index, @Nullable Object item) {
        Object before = get(index);
        set(index, item);
        return before;
    }
}
