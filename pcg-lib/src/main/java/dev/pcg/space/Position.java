package dev.pcg.space;

import dev.pcg.data.BadInputException;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A point in the universe, as exact in the furthest chunk as in the first.
 *
 * @param offset metres from the chunk's middle. One that lies outside the chunk is carried into the chunk that holds it
 */
public record Position(Chunk chunk, Vector3dc offset) {
    public Position {
        if (!(Math.abs(offset.x()) + Math.abs(offset.y()) + Math.abs(offset.z()) < 0x1p62 * Chunk.EDGE)) {
            throw new BadInputException("a position's offset must be finite, and smaller than the universe");
        }
        Chunk holder = chunk.plus(chunksIn(offset.x()), chunksIn(offset.y()), chunksIn(offset.z()));
        // Adding 0 turns -0 into 0, so that one place has one value.
        offset = new Vector3d(offset).sub(chunk.to(holder)).add(0, 0, 0);
        chunk = holder;
    }

    public Position plus(Vector3dc metres) {
        return new Position(chunk, new Vector3d(offset).add(metres));
    }

    /** From here to there, in metres. */
    public Vector3d to(Position other) {
        return new Vector3d(other.offset).sub(offset).add(chunk.to(other.chunk));
    }

    private static long chunksIn(double metres) {
        return Math.round(metres / Chunk.EDGE);
    }
}
