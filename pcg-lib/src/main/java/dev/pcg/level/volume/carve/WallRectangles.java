package dev.pcg.level.volume.carve;

import dev.pcg.level.KeyColour;
import dev.pcg.level.Side;
import dev.pcg.level.volume.WallFace;
import dev.pcg.mesh.Bounds;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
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
    private static final int SLOT_SHIFT = 7;
    private static final int STOPS_SHIFT = 12;

    private final Cavity cavity;
    private final Block window;
    private final int[] packed;
    private int count;
    private int fanCount;
    private int stopCount;
    /** A bit for each slot in use. */
    private int slots;

    WallRectangles(Cavity cavity, Block window, int[] packed) {
        this.cavity = cavity;
        this.window = window;
        this.packed = packed;
        for (int at = 0; at < packed.length; at = next(at)) {
            count++;
            fanCount += Integer.signum(stops(at));
            stopCount += stops(at);
            slots |= 1 << slot(at);
        }
    }

    static int summary(int side, int finish, int stops) {
        int slot = finish != Cavity.PLAIN ? 2 + finish : 1 + Side.ALL.get(side).along(1);
        return side | finish << FINISH_SHIFT | slot << SLOT_SHIFT | stops << STOPS_SHIFT;
    }

    /** Walking u then v is counter-clockwise seen from the positive end of the axis, so far walls go the other way. */
    static boolean walksUFirst(Side side) {
        return side.sign() < 0;
    }

    /** One with stops is a fan around its middle. */
    int vertexCount() {
        return 4 * count + stopCount + fanCount;
    }

    int triangleCount() {
        return 2 * count + stopCount + 2 * fanCount;
    }

    /** Adds a part for each material. */
    void addTo(WallOutlines outlines, String name, WallFinishes finishes) {
        outlines.enter(window);
        for (int left = slots; left != 0; left &= left - 1) {
            boolean isOpen = false;
            for (int at = 0; at < packed.length; at = next(at)) {
                if (slot(at) == Integer.numberOfTrailingZeros(left)) {
                    if (!isOpen) {
                        outlines.mesh().part(name, finishes.of(finish(at), side(at)));
                        isOpen = true;
                    }
                    outlines.add(side(at), packed, at, next(at));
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
        return (packed[at + 3] & ((1 << STOPS_SHIFT) - 1)) >> SLOT_SHIFT;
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
}
