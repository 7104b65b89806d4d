package dev.pcg.field;

import dev.pcg.internal.CellIndex;
import java.util.Arrays;

/**
 * The samples of a field that have been asked for, in small blocks, so that memory follows the surface. Each lattice
 * point has a slot, which also holds a word for the cube whose low corner it is.
 */
final class SampleBlocks {
    private static final int SIDE_BITS = 2;
    private static final int SIDE = 1 << SIDE_BITS;
    private static final int BLOCK = SIDE * SIDE * SIDE;
    private static final int FIRST_BLOCKS = 256;

    private ScalarField field;
    private double voxel;
    private CellIndex blocks = new CellIndex(FIRST_BLOCKS);

    /** Zero where a point has not been sampled; a sample of zero is kept as the least value below it. */
    private float[] values = new float[FIRST_BLOCKS * BLOCK];

    private int[] words = new int[FIRST_BLOCKS * BLOCK];

    SampleBlocks(ScalarField field, double voxel) {
        this.field = field;
        this.voxel = voxel;
    }

    /** Forgets every sample, and keeps their memory for another field. */
    void restart(ScalarField other, double otherVoxel) {
        field = other;
        voxel = otherVoxel;
        Arrays.fill(values, 0, BLOCK * blocks.size(), 0);
        Arrays.fill(words, 0, BLOCK * blocks.size(), 0);
        blocks = new CellIndex(FIRST_BLOCKS);
    }

    int slotOf(int x, int y, int z) {
        int first = BLOCK * blocks.add(x >> SIDE_BITS, y >> SIDE_BITS, z >> SIDE_BITS);
        if (first == values.length) {
            values = Arrays.copyOf(values, 2 * first);
            words = Arrays.copyOf(words, 2 * first);
        }
        return first + (((z & (SIDE - 1)) * SIDE + (y & (SIDE - 1))) * SIDE + (x & (SIDE - 1)));
    }

    /** The slot of a point, given that of another near it. */
    int slotBeside(int slot, int x, int y, int z, int stepX, int stepY, int stepZ) {
        boolean leaves = ((x ^ (x + stepX)) | (y ^ (y + stepY)) | (z ^ (z + stepZ))) >> SIDE_BITS != 0;
        return leaves ? slotOf(x + stepX, y + stepY, z + stepZ) : slot + (stepZ * SIDE + stepY) * SIDE + stepX;
    }

    float value(int slot, int x, int y, int z) {
        float known = values[slot];
        if (known == 0) {
            known = (float) field.at(x * voxel, y * voxel, z * voxel);
            if (!Float.isFinite(known)) {
                throw new IllegalArgumentException("a field must be finite everywhere, but gave " + known);
            }
            known = known == 0 ? -Float.MIN_NORMAL : known;
            values[slot] = known;
        }
        return known;
    }

    /** Gives the slots of the corners of a cube, and the values there. */
    void load(int slot, int x, int y, int z, int[] slots, float[] corners) {
        // Each corner is one step from an earlier one, so that few steps lead into another block.
        slots[0] = slot;
        slots[1] = slotBeside(slot, x, y, z, 1, 0, 0);
        for (int corner = 0; corner < 2; corner++) {
            slots[2 + corner] = slotBeside(slots[corner], x + corner, y, z, 0, 1, 0);
        }
        for (int corner = 0; corner < 4; corner++) {
            slots[4 + corner] = slotBeside(slots[corner], x + (corner & 1), y + (corner >> 1), z, 0, 0, 1);
        }
        for (int corner = 0; corner < 8; corner++) {
            corners[corner] = value(slots[corner], x + (corner & 1), y + (corner >> 1 & 1), z + (corner >> 2));
        }
    }

    int word(int slot) {
        return words[slot];
    }

    void setWord(int slot, int word) {
        words[slot] = word;
    }
}
