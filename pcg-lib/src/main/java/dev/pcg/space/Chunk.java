package dev.pcg.space;

import dev.pcg.Seed;
import org.joml.Vector3d;

/** One cube of space, which holds one galaxy. Coordinates wrap round at the ends of their 64 bits. */
public record Chunk(long x, long y, long z) {
    /** In metres. Within a chunk, a double is exact to a few nanometres. */
    public static final double EDGE = 0x1p25;

    public static final Chunk ORIGIN = new Chunk(0, 0, 0);

    public Chunk plus(long east, long up, long south) {
        return new Chunk(x + east, y + up, z + south);
    }

    /** From this chunk's middle to another's, in metres. */
    public Vector3d to(Chunk other) {
        return new Vector3d((other.x - x) * EDGE, (other.y - y) * EDGE, (other.z - z) * EDGE);
    }

    Seed seedIn(Seed universe) {
        return universe.child("chunks").child(x).child(y).child(z);
    }

    /** As it is typed: {@code 3,-1,0}. */
    @Override
    public String toString() {
        return x + "," + y + "," + z;
    }
}
