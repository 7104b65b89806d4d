package dev.pcg.level.volume.carve;

import dev.pcg.level.KeyColour;
import dev.pcg.level.Side;
import dev.pcg.level.volume.WallFace;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.MeshBuilder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3i;

/**
 * The walls of one section, as rectangles of whole cell faces. Each spans the two axes after its side's own, called u
 * and v. They are packed into one array, so that a whole level's can be held while its mesh is measured.
 */
final class WallRectangles {
    /**
     * A rectangle is the index of its first corner in the window, its cells along u and v, and a {@link #summary}. Its
     * stops follow: how far round its outline each corner of another rectangle lies.
     */
    static final int FIELDS = 4;

    private static final int FINISH_SHIFT = 3;
    private static final int STOPS_SHIFT = 7;

    private final Cavity cavity;
    private final Block window;
    private final int[] packed;

    WallRectangles(Cavity cavity, Block window, int[] packed) {
        this.cavity = cavity;
        this.window = window;
        this.packed = packed;
    }

    static int summary(int side, int finish, int stops) {
        return side | finish << FINISH_SHIFT | stops << STOPS_SHIFT;
    }

    /** Walking u then v is counter-clockwise seen from the positive end of the axis, so far walls go the other way. */
    static boolean walksUFirst(Side side) {
        return side.sign() < 0;
    }

    int vertexCount() {
        int count = 0;
        for (int at = 0; at < packed.length; at = next(at)) {
            count += stops(at) == 0 ? 4 : 5 + stops(at);
        }
        return count;
    }

    int triangleCount() {
        int count = 0;
        for (int at = 0; at < packed.length; at = next(at)) {
            count += stops(at) == 0 ? 2 : 4 + stops(at);
        }
        return count;
    }

    /**
     * Adds a part for each material.
     *
     * @param tile the metres that one repeat of a texture spans
     */
    void addTo(MeshBuilder mesh, String name, WallFinishes finishes, float tile) {
        int slots = 0;
        for (int at = 0; at < packed.length; at = next(at)) {
            slots |= 1 << slot(at);
        }
        Outline outline = new Outline(mesh, tile);
        for (; slots != 0; slots &= slots - 1) {
            boolean isOpen = false;
            for (int at = 0; at < packed.length; at = next(at)) {
                if (slot(at) == Integer.numberOfTrailingZeros(slots)) {
                    if (!isOpen) {
                        mesh.part(name, finishes.of(finish(at), side(at)));
                        isOpen = true;
                    }
                    outline.add(at);
                }
            }
        }
    }

    /** The walls, one cell face at a time. */
    List<WallFace> faces() {
        List<WallFace> faces = new ArrayList<>();
        for (int at = 0; at < packed.length; at = next(at)) {
            Side side = side(at);
            int plane = window.cell(packed[at]).get(side.axis());
            Block cells = layer(at, side.opposite());
            KeyColour lock = Cavity.lockOf(finish(at)).orElse(null);
            for (int index = 0; index < cells.volume(); index++) {
                Cell cell = cells.cell(index);
                Bounds flat = cavity.bounds(Block.of(cell).with(side.axis(), plane, plane));
                faces.add(new WallFace(
                        new Vector3i(cell.x(), cell.y(), cell.z()), side, flat, finish(at) != Cavity.PLAIN, lock));
            }
        }
        return Collections.unmodifiableList(faces);
    }

    /** The rock one cell deep behind each wall. */
    Stream<Block> backing() {
        List<Block> blocks = new ArrayList<>();
        for (int at = 0; at < packed.length; at = next(at)) {
            blocks.add(layer(at, side(at)));
        }
        return blocks.stream().distinct();
    }

    /** The cells that touch a rectangle on one of its two sides. */
    private Block layer(int at, Side toward) {
        int[] cells = new int[3];
        cells[toward.axis()] = 1;
        cells[(toward.axis() + 1) % 3] = packed[at + 1];
        cells[(toward.axis() + 2) % 3] = packed[at + 2];
        Cell first = window.cell(packed[at]);
        return Block.sized(toward.sign() > 0 ? first : first.step(toward), cells[0], cells[1], cells[2]);
    }

    /** Rectangles with one slot share a material. */
    private int slot(int at) {
        return finish(at) != Cavity.PLAIN ? 2 + finish(at) : 1 + side(at).along(1);
    }

    private Side side(int at) {
        return Side.ALL.get(packed[at + 3] & ((1 << FINISH_SHIFT) - 1));
    }

    private int finish(int at) {
        return packed[at + 3] >> FINISH_SHIFT & (Cavity.FINISHES - 1);
    }

    private int stops(int at) {
        return packed[at + 3] >>> STOPS_SHIFT;
    }

    private int next(int at) {
        return at + FIELDS + stops(at);
    }

    /** Walks round rectangles, and adds their vertices and triangles to a mesh. */
    private final class Outline {
        private final MeshBuilder mesh;
        private final float tile;
        private final int[] first = new int[3];
        /** In metres, like the two after it. */
        private final float[] point = new float[3];

        private final Vector3f position = new Vector3f();
        private final Vector3f normal = new Vector3f();
        private final Vector3f centre = new Vector3f();

        Outline(MeshBuilder mesh, float tile) {
            this.mesh = mesh;
            this.tile = tile;
        }

        void add(int at) {
            Side side = side(at);
            normal.set(-side.along(0), -side.along(1), -side.along(2));
            Cell corner = window.cell(packed[at]);
            for (int axis = 0; axis < 3; axis++) {
                first[axis] = corner.get(axis);
                point[axis] = cavity.ruler(axis).edge(first[axis]);
            }
            centre.set(0);
            int last = 0;
            int stop = at + FIELDS;
            int end = next(at);
            for (int edge = 0, walked = 0; edge < 4; edge++) {
                int turn = walksUFirst(side) == (edge % 2 == 0) ? 1 : 2;
                int axis = (side.axis() + turn) % 3;
                int cells = packed[at + turn];
                Ruler ruler = cavity.ruler(axis);
                last = vertex(position.set(point), side);
                if (edge % 2 == 0) {
                    centre.add(position);
                }
                for (; stop < end && packed[stop] < walked + cells; stop++) {
                    int steps = packed[stop] - walked;
                    point[axis] = ruler.edge(first[axis] + (edge < 2 ? steps : cells - steps));
                    last = vertex(position.set(point), side);
                }
                point[axis] = ruler.edge(first[axis] + (edge < 2 ? cells : 0));
                walked += cells;
            }
            int start = last - 3 - stops(at);
            if (stops(at) == 0) {
                mesh.quad(start, start + 1, start + 2, last);
                return;
            }
            // A fan from a corner would have triangles with no area along its own two edges.
            int hub = vertex(centre.mul(0.5f), side);
            for (int i = start; i <= last; i++) {
                mesh.triangle(hub, i, i == last ? start : i + 1);
            }
        }

        /** Textures are projected flat, upright on walls and never mirrored. */
        private int vertex(Vector3f at, Side side) {
            float u = side.axis() == 0 ? side.sign() * at.z : side.axis() == 1 ? at.x : -side.sign() * at.x;
            float v = side.axis() == 1 ? -side.sign() * at.z : -at.y;
            return mesh.vertex(at, normal, u / tile, v / tile);
        }
    }
}
