package dev.pcg.planet;

import static dev.pcg.internal.Lists.toReadOnlyList;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;

/** A square of a face's quadtree. Level 0 is the whole face; each level has twice the columns and rows. */
public record Patch(CubeFace face, int level, int column, int row) {
    /** Beyond this many quads across a face, floats could not tell neighbouring vertices apart. */
    public static final int DEEPEST_LEVEL = 20;

    /** The edges of a patch, as its UV square is seen. */
    public enum Edge {
        LEFT,
        RIGHT,
        TOP,
        BOTTOM
    }

    public Patch {
        if (level < 0 || level > DEEPEST_LEVEL || (column | row) >>> level != 0) {
            throw new IllegalArgumentException(
                    "levels run from 0 to " + DEEPEST_LEVEL + ", with 2^level columns and rows; there is no patch "
                            + column + "," + row + " at level " + level);
        }
    }

    public static Patch of(CubeFace face) {
        return new Patch(face, 0, 0, 0);
    }

    public List<Patch> children() {
        return IntStream.range(0, 4)
                .mapToObj(i -> new Patch(face, level + 1, 2 * column + i % 2, 2 * row + i / 2))
                .collect(toReadOnlyList());
    }

    /** The patch that holds this one, so many levels up. */
    public Patch ancestor(int levels) {
        return new Patch(face, level - levels, column >> levels, row >> levels);
    }

    /** The patches of the same level that share an edge or a corner with it: eight, or fewer at the cube's corners. */
    public List<Patch> surroundings() {
        return Stream.of(Edge.LEFT, Edge.RIGHT)
                .flatMap(side -> Stream.of(Edge.TOP, Edge.BOTTOM).flatMap(end -> atCorner(side, end)))
                .distinct()
                .collect(toReadOnlyList());
    }

    /** The other patches of the same level at the corner where two edges meet. */
    public Stream<Patch> atCorner(Edge side, Edge end) {
        Patch beside = neighbour(side);
        Patch beyond = neighbour(end);
        boolean isCubeCorner = beside.face != face && beyond.face != face;
        // A step within this face comes first, as the next face may be turned.
        return isCubeCorner
                ? Stream.of(beside, beyond)
                : Stream.of(beside, beyond, beside.face == face ? beside.neighbour(end) : beyond.neighbour(side));
    }

    /** The patch of the same level across an edge, which may be on another face. */
    public Patch neighbour(Edge edge) {
        int count = 1 << level;
        int right = 2 * column + 1 - count + (edge == Edge.LEFT ? -2 : edge == Edge.RIGHT ? 2 : 0);
        int down = 2 * row + 1 - count + (edge == Edge.TOP ? -2 : edge == Edge.BOTTOM ? 2 : 0);
        // A middle that is one unit past the cube's edge folds to one unit down the next face.
        boolean folds = Math.max(Math.abs(right), Math.abs(down)) > count;
        Vector3d middle = face.point(
                folds ? count - 1 : count,
                Math.max(-count, Math.min(count, right)),
                Math.max(-count, Math.min(count, down)),
                new Vector3d());
        CubeFace other = Stream.of(CubeFace.values())
                .filter(each -> each.local(middle).x == count)
                .findFirst()
                .orElseThrow();
        Vector3d local = other.local(middle);
        return new Patch(other, level, ((int) local.y + count) / 2, ((int) local.z + count) / 2);
    }
}
