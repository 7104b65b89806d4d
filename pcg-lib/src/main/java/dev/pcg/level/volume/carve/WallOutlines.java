package dev.pcg.level.volume.carve;

import dev.pcg.level.Side;
import dev.pcg.mesh.MeshBuilder;
import org.joml.Vector3f;

/** Walks round {@link WallRectangles}, and adds their vertices and triangles to a mesh. Not for sharing between threads. */
final class WallOutlines {
    private final Cavity cavity;
    private final MeshBuilder mesh;
    private final float tile;
    /** Along each axis, where the window's cells start, in metres. */
    private final float[][] edges = {{}, {}, {}};

    private int windowWidth;
    private int windowHeight;

    private final int[] first = new int[3];
    private final float[] point = new float[3];
    private final Vector3f position = new Vector3f();
    private final Vector3f normal = new Vector3f();

    // The axes of the point that give the texture's coordinates on this wall, and their signs.
    private int uAxis;
    private int vAxis;
    private float uSign;
    private float vSign;

    /** @param tile the metres that one repeat of a texture spans */
    WallOutlines(Cavity cavity, MeshBuilder mesh, float tile) {
        this.cavity = cavity;
        this.mesh = mesh;
        this.tile = tile;
    }

    MeshBuilder mesh() {
        return mesh;
    }

    /** Sets the window that the next rectangles lie in. */
    void enter(Block window) {
        windowWidth = window.size(0);
        windowHeight = window.size(1);
        for (int axis = 0; axis < 3; axis++) {
            int size = window.size(axis);
            if (edges[axis].length < size) {
                edges[axis] = new float[2 * size];
            }
            for (int cell = 0; cell < size; cell++) {
                edges[axis][cell] = cavity.ruler(axis).edge(window.start(axis) + cell);
            }
        }
    }

    /** Adds the rectangle that is packed from one place up to another. */
    void add(Side side, int[] packed, int at, int end) {
        face(side);
        int row = packed[at] / windowWidth;
        first[0] = packed[at] - row * windowWidth;
        first[2] = row / windowHeight;
        first[1] = row - first[2] * windowHeight;
        int firstTurn = WallRectangles.walksUFirst(side) ? 1 : 2;
        int along = (side.axis() + firstTurn) % 3;
        int across = 3 - side.axis() - along;
        int length = packed[at + firstTurn];
        int width = packed[at + 3 - firstTurn];
        float near = edges[along][first[along]];
        float far = edges[along][first[along] + length];
        float low = edges[across][first[across]];
        float high = edges[across][first[across] + width];
        point[side.axis()] = edges[side.axis()][first[side.axis()]];
        point[across] = low;

        int start = vertexAt(along, near);
        int stop = at + WallRectangles.FIELDS;
        if (stop == end) {
            mesh.quad(start, vertexAt(along, far), vertexAt(across, high), vertexAt(along, near));
            return;
        }
        int walked = 0;
        int last = start;
        for (int edge = 0; edge < 4; edge++) {
            int axis = edge % 2 == 0 ? along : across;
            int cells = edge % 2 == 0 ? length : width;
            for (; stop < end && packed[stop] < walked + cells; stop++) {
                int steps = packed[stop] - walked;
                last = vertexAt(axis, edges[axis][first[axis] + (edge < 2 ? steps : cells - steps)]);
            }
            if (edge < 3) {
                last = vertexAt(axis, edges[axis][first[axis] + (edge < 2 ? cells : 0)]);
            }
            walked += cells;
        }
        // A fan from a corner would have triangles with no area along its own two edges.
        point[across] = (low + high) * 0.5f;
        int hub = vertexAt(along, (near + far) * 0.5f);
        for (int i = start; i < last; i++) {
            mesh.triangle(hub, i, i + 1);
        }
        mesh.triangle(hub, last, start);
    }

    /** Textures are projected flat, upright on walls and never mirrored. */
    private void face(Side side) {
        normal.set(-side.along(0), -side.along(1), -side.along(2));
        uAxis = side.axis() == 0 ? 2 : 0;
        uSign = side.axis() == 0 ? side.sign() : side.axis() == 1 ? 1 : -side.sign();
        vAxis = side.axis() == 1 ? 2 : 1;
        vSign = side.axis() == 1 ? -side.sign() : -1;
    }

    /** Moves the point along an axis, and adds a vertex there. */
    private int vertexAt(int axis, float metres) {
        point[axis] = metres;
        position.set(point[0], point[1], point[2]);
        return mesh.vertex(position, normal, uSign * point[uAxis] / tile, vSign * point[vAxis] / tile);
    }
}
