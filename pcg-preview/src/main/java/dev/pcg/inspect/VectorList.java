package dev.pcg.inspect;

import java.util.Arrays;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A growing list of vectors in one flat array. */
final class VectorList {
    private double[] numbers = new double[3 * 256];
    private int size;

    void add(Vector3dc vector) {
        if (3 * size == numbers.length) {
            numbers = Arrays.copyOf(numbers, 2 * numbers.length);
        }
        for (int axis = 0; axis < 3; axis++) {
            numbers[3 * size + axis] = vector.get(axis);
        }
        size++;
    }

    Vector3d get(int index) {
        return new Vector3d(numbers[3 * index], numbers[3 * index + 1], numbers[3 * index + 2]);
    }

    int size() {
        return size;
    }
}
