package dev.pcg.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.pcg.random.Rng;
import java.util.Comparator;
import java.util.PriorityQueue;
import org.junit.jupiter.api.Test;

class HeapTest {
    /** Released levels were made with the JDK's queue, so equal items must leave in its order. */
    @Test
    void breaksTiesAsTheJdkDoes() {
        Comparator<Integer> byLastDigit = Comparator.comparingInt(number -> number % 10);
        Heap<Integer> heap = new Heap<>(byLastDigit);
        PriorityQueue<Integer> jdk = new PriorityQueue<>(byLastDigit);
        Rng rng = new Rng(1);
        for (int step = 0; step < 5000; step++) {
            assertEquals(jdk.isEmpty(), heap.isEmpty());
            if (jdk.isEmpty() || rng.chance(0.52)) {
                int number = rng.below(1000);
                jdk.add(number);
                heap.add(number);
            } else {
                assertEquals(jdk.remove(), heap.remove());
            }
        }
    }
}
