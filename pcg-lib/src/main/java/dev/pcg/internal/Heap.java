package dev.pcg.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A priority queue. {@link java.util.PriorityQueue} leaves open which of two equal items comes first, and TeaVM's does
 * choose otherwise than the JDK's, which would give another path and so another level.
 */
public final class Heap<T> {
    private final List<T> items = new ArrayList<>();
    private final Comparator<? super T> order;

    public Heap(Comparator<? super T> order) {
        this.order = order;
    }

    public boolean isEmpty() {
        return items.isEmpty();
    }

    public void clear() {
        items.clear();
    }

    public void add(T item) {
        int at = items.size();
        items.add(item);
        while (at > 0 && order.compare(item, items.get((at - 1) / 2)) < 0) {
            items.set(at, items.get((at - 1) / 2));
            at = (at - 1) / 2;
        }
        items.set(at, item);
    }

    /** Takes the least. */
    public T remove() {
        T least = items.get(0);
        T last = items.remove(items.size() - 1);
        int at = 0;
        for (int child = 1; child < items.size(); child = 2 * at + 1) {
            if (child + 1 < items.size() && order.compare(items.get(child), items.get(child + 1)) > 0) {
                child++;
            }
            if (order.compare(last, items.get(child)) <= 0) {
                break;
            }
            items.set(at, items.get(child));
            at = child;
        }
        if (!items.isEmpty()) {
            items.set(at, last);
        }
        return least;
    }
}
