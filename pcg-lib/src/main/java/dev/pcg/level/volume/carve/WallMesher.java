package dev.pcg.level.volume.carve;

import dev.pcg.level.KeyColour;
import dev.pcg.level.Side;
import dev.pcg.level.volume.WallFace;
import dev.pcg.mesh.Bounds;
import dev.pcg.mesh.MeshBuilder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector3i;

/**
 * Meshes the walls of one section. Neighbouring faces merge into rectangles, and each rectangle takes in every corner
 * of another that lies on its edge, so there are no T-junctions. Where two sections meet, both take in every lattice
 * point, so each can be meshed alone.
 */
final class WallMesher {
    /** A wall of whole cell faces. It spans the two axes after its side's own, called u and v. */
    private record Rectangle(Cell first, Side side, int uCells, int vCells, int finish) {
        /** The cells that touch it on one of its two sides. */
        Block layer(Side toward) {
            int[] cells = new int[3];
            cells[side.axis()] = 1;
            cells[(side.axis() + 1) % 3] = uCells;
            cells[(side.axis() + 2) % 3] = vCells;
            return Block.sized(toward.sign() > 0 ? first : first.step(toward), cells[0], cells[1], cells[2]);
        }
    }

    private static final int CORNER = 1 << 6;
    private static final int SLOTS = Cavity.FINISHES + 2;

    private final Cavity cavity;
    private final Block window;
    private final int[] labels;
    /** For each cell, a bit for each side already meshed, and whether its low corner is a rectangle's corner. */
    private final byte[] marks;

    private final List<Rectangle> rectangles = new ArrayList<>();
    private final Vector3f position = new Vector3f();

    WallMesher(Cavity cavity, int section, Block extent) {
        this.cavity = cavity;
        window = extent.grown(1);
        labels = cavity.labelsIn(window);
        marks = new byte[labels.length];
        int[] offsets = new int[Side.ALL.size()];
        for (Side side : Side.ALL) {
            offsets[side.ordinal()] = side.sign() * window.stride(side.axis());
        }
        int firstLabel = Cavity.label(section, 0);
        extent.forEachRowIn(window, (start, end) -> {
            for (int index = start; index < end; index++) {
                if (isInSection(labels[index], firstLabel)) {
                    for (int side = 0; side < offsets.length; side++) {
                        int beyond = labels[index + offsets[side]];
                        if (beyond == Cavity.ROCK) {
                            if ((marks[index] >> side & 1) == 0) {
                                cover(index, Side.ALL.get(side), offsets[side]);
                            }
                        } else if (!isInSection(beyond, firstLabel)) {
                            markCorners(index + Math.max(0, offsets[side]), Side.ALL.get(side), 1, 1);
                        }
                    }
                }
            }
        });
    }

    /**
     * Adds a part for each material.
     *
     * @param tile the metres that one repeat of a texture spans
     */
    void addTo(MeshBuilder mesh, String name, WallFinishes finishes, float tile) {
        rectangles.sort(Comparator.comparingInt(WallMesher::slot));
        int openSlot = SLOTS;
        for (Rectangle rectangle : rectangles) {
            if (slot(rectangle) != openSlot) {
                openSlot = slot(rectangle);
                mesh.part(name, finishes.of(rectangle.finish, rectangle.side));
            }
            add(mesh, rectangle, tile);
        }
    }

    /** The walls, one cell face at a time. */
    List<WallFace> faces() {
        List<WallFace> faces = new ArrayList<>();
        for (Rectangle wall : rectangles) {
            int axis = wall.side.axis();
            Block cells = wall.layer(wall.side.opposite());
            KeyColour lock = Cavity.lockOf(wall.finish).orElse(null);
            for (int index = 0; index < cells.volume(); index++) {
                Cell cell = cells.cell(index);
                Bounds flat = cavity.bounds(Block.of(cell).with(axis, wall.first.get(axis), wall.first.get(axis)));
                faces.add(new WallFace(
                        new Vector3i(cell.x(), cell.y(), cell.z()),
                        wall.side,
                        flat,
                        wall.finish != Cavity.PLAIN,
                        lock));
            }
        }
        return Collections.unmodifiableList(faces);
    }

    /** The rock one cell deep behind each wall. */
    Stream<Block> backing() {
        return rectangles.stream().map(wall -> wall.layer(wall.side)).distinct();
    }

    /** Rectangles with one slot share a material. */
    private static int slot(Rectangle rectangle) {
        if (rectangle.finish != Cavity.PLAIN) {
            return 2 + rectangle.finish;
        }
        return rectangle.side.axis() == 1 ? 1 + rectangle.side.sign() : 1;
    }

    private static boolean isInSection(int label, int firstLabel) {
        return Integer.compareUnsigned(label - firstLabel, Cavity.FINISHES) < 0;
    }

    private boolean isBare(int index, int label, int side, int outward) {
        return labels[index] == label && labels[index + outward] == Cavity.ROCK && (marks[index] >> side & 1) == 0;
    }

    /** Grows the largest rectangle from a bare face, first along u and then along v. */
    private void cover(int index, Side side, int outward) {
        int label = labels[index];
        int u = window.stride((side.axis() + 1) % 3);
        int v = window.stride((side.axis() + 2) % 3);
        int uCells = 1;
        while (isBare(index + uCells * u, label, side.ordinal(), outward)) {
            uCells++;
        }
        int vCells = 0;
        for (int row = index; isBareRow(row, u, uCells, label, side, outward); row += v) {
            for (int i = 0; i < uCells; i++) {
                marks[row + i * u] |= (byte) side.bit();
            }
            vCells++;
        }
        int corner = index + Math.max(0, outward);
        markCorners(corner, side, uCells, vCells);
        rectangles.add(new Rectangle(window.cell(corner), side, uCells, vCells, Cavity.finishOf(label)));
    }

    private void markCorners(int first, Side side, int uCells, int vCells) {
        int u = uCells * window.stride((side.axis() + 1) % 3);
        int v = vCells * window.stride((side.axis() + 2) % 3);
        marks[first] |= CORNER;
        marks[first + u] |= CORNER;
        marks[first + v] |= CORNER;
        marks[first + u + v] |= CORNER;
    }

    private boolean isBareRow(int row, int u, int cells, int label, Side side, int outward) {
        for (int i = 0; i < cells; i++) {
            if (!isBare(row + i * u, label, side.ordinal(), outward)) {
                return false;
            }
        }
        return true;
    }

    private void add(MeshBuilder mesh, Rectangle rectangle, float tile) {
        Side side = rectangle.side;
        Vector3fc normal = side.opposite().direction();
        // Walking u then v is counter-clockwise seen from the positive end of the axis, so far walls go the other way.
        boolean uFirst = side.sign() < 0;
        int[] point = {rectangle.first.x(), rectangle.first.y(), rectangle.first.z()};
        int index = window.indexOf(point[0], point[1], point[2]);
        Vector3f centre = new Vector3f();
        int count = 0;
        int last = 0;
        for (int edge = 0; edge < 4; edge++) {
            boolean alongU = uFirst == (edge % 2 == 0);
            int axis = (side.axis() + (alongU ? 1 : 2)) % 3;
            int step = edge < 2 ? 1 : -1;
            int stride = step * window.stride(axis);
            for (int i = 0; i < (alongU ? rectangle.uCells : rectangle.vCells); i++) {
                if ((marks[index] & CORNER) != 0) {
                    position.set(
                            cavity.ruler(0).edge(point[0]),
                            cavity.ruler(1).edge(point[1]),
                            cavity.ruler(2).edge(point[2]));
                    last = vertex(mesh, position, side, normal, tile);
                    count++;
                    if (i == 0 && edge % 2 == 0) {
                        centre.add(position);
                    }
                }
                point[axis] += step;
                index += stride;
            }
        }
        int first = last - count + 1;
        if (count == 4) {
            mesh.quad(first, first + 1, first + 2, last);
            return;
        }
        // A fan from a corner would have triangles with no area along its own two edges.
        int hub = vertex(mesh, centre.mul(0.5f), side, normal, tile);
        for (int i = first; i <= last; i++) {
            mesh.triangle(hub, i, i == last ? first : i + 1);
        }
    }

    /** Textures are projected flat, upright on walls and never mirrored. */
    private static int vertex(MeshBuilder mesh, Vector3fc at, Side side, Vector3fc normal, float tile) {
        float u = side.axis() == 0 ? side.sign() * at.z() : side.axis() == 1 ? at.x() : -side.sign() * at.x();
        float v = side.axis() == 1 ? -side.sign() * at.z() : -at.y();
        return mesh.vertex(at, normal, u / tile, v / tile);
    }
}
