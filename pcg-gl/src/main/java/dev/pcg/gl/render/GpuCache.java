package dev.pcg.gl.render;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** Things in the driver's memory, by key. Each is closed when it is dropped. */
public final class GpuCache<K, V> implements AutoCloseable {
    private final Map<K, V> held = new LinkedHashMap<>();
    private final Consumer<V> closer;

    public GpuCache(Consumer<V> closer) {
        this.closer = closer;
    }

    public boolean has(K key) {
        return held.containsKey(key);
    }

    /** Makes it if it is not held yet. */
    public V get(K key, Function<K, V> maker) {
        return held.computeIfAbsent(key, maker);
    }

    /** In the order of their making. */
    public Collection<V> all() {
        return held.values();
    }

    public void keepOnly(Predicate<K> isWanted) {
        held.entrySet().removeIf(entry -> {
            boolean dropped = !isWanted.test(entry.getKey());
            if (dropped) {
                closer.accept(entry.getValue());
            }
            return dropped;
        });
    }

    @Override
    public void close() {
        keepOnly(key -> false);
    }
}
