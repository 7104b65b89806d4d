package dev.pcg.level.volume.carve;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.level.Door;
import dev.pcg.level.KeyColour;
import dev.pcg.level.Side;
import dev.pcg.mesh.Bounds;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The open cells of a level and their place in metres. Each has a label: its section, and the finish of its walls. */
public abstract class Cavity {
    public static final int ROCK = -1;

    public static final int PLAIN = 0;
    public static final int DOOR_FRAME = 1;
    /** The finish around the first lock; the others follow. */
    public static final int LOCK_FRAME = 2;

    static final int FINISHES = 16;

    private final Ruler[] rulers;

    protected Cavity(Ruler x, Ruler y, Ruler z) {
        rulers = new Ruler[] {x, y, z};
    }

    public static int label(int section, int finish) {
        return section * FINISHES + finish;
    }

    public static int sectionOf(int label) {
        return Math.floorDiv(label, FINISHES);
    }

    public static int finishOf(int label) {
        return label % FINISHES;
    }

    /** The lock in a cell with this label. */
    public static Optional<KeyColour> lockOf(int label) {
        return finishOf(label) < LOCK_FRAME
                ? Optional.empty()
                : Optional.of(Locks.COLOURS.get(finishOf(label) - LOCK_FRAME));
    }

    public static int frameFor(@Nullable KeyColour key) {
        return key == null ? DOOR_FRAME : LOCK_FRAME + key.ordinal();
    }

    /** A cell's label, or {@link #ROCK}. */
    public abstract int labelAt(int x, int y, int z);

    /** The labels of a window's cells, in its order. */
    public final int[] labelsIn(Block window) {
        int[] labels = new int[window.volume()];
        fillLabels(window, labels);
        return labels;
    }

    /** The same, into the start of an array. */
    protected void fillLabels(Block window, int[] labels) {
        for (int z = window.z0(), index = 0; z < window.z1(); z++) {
            for (int y = window.y0(); y < window.y1(); y++) {
                for (int x = window.x0(); x < window.x1(); x++) {
                    labels[index++] = labelAt(x, y, z);
                }
            }
        }
    }

    /** The solids that stand in its open cells. */
    public List<Fixture> fixtures() {
        return List.of();
    }

    /** The width of its narrowest passages. */
    public float passageWidth() {
        return rulers[0].edge(1) - rulers[0].edge(0);
    }

    public float passageHeight() {
        return rulers[1].edge(1) - rulers[1].edge(0);
    }

    /** The floor that a layer of cells counts to, where there are floors. */
    public int floorOf(int cellY) {
        return 0;
    }

    public final int labelAt(Cell cell) {
        return labelAt(cell.x(), cell.y(), cell.z());
    }

    public final Ruler ruler(int axis) {
        return rulers[axis];
    }

    public final Cell cellAt(Vector3fc point) {
        return new Cell(rulers[0].cellAt(point.x()), rulers[1].cellAt(point.y()), rulers[2].cellAt(point.z()));
    }

    public final Vector3f centre(Cell cell) {
        return new Vector3f(rulers[0].centre(cell.x()), rulers[1].centre(cell.y()), rulers[2].centre(cell.z()));
    }

    public final List<Vector3fc> centres(List<Cell> cells) {
        return cells.stream().<Vector3fc>map(this::centre).collect(toReadOnlyList());
    }

    /** The middle of one face of a cell. */
    public final Vector3f centre(Cell cell, Side face) {
        int axis = face.axis();
        return centre(cell).setComponent(axis, rulers[axis].edge(cell.get(axis) + (face.sign() > 0 ? 1 : 0)));
    }

    public final Bounds bounds(Block block) {
        return new Bounds(corner(block.x0(), block.y0(), block.z0()), corner(block.x1(), block.y1(), block.z1()));
    }

    /** A door across the middle of a cell, as thick as the given share of it. */
    public final Door door(Cell cell, Side facing, float share, @Nullable KeyColour key) {
        return new Door(slab(Block.of(cell), facing, share), facing.direction(), key);
    }

    /** The middle of a block, as thick from front to back as the given share of it. */
    public final Bounds slab(Block block, Side facing, float share) {
        Vector3f min = corner(block.x0(), block.y0(), block.z0());
        Vector3f max = corner(block.x1(), block.y1(), block.z1());
        int axis = facing.axis();
        float inset = (max.get(axis) - min.get(axis)) * (1 - share) / 2;
        return new Bounds(min.setComponent(axis, min.get(axis) + inset), max.setComponent(axis, max.get(axis) - inset));
    }

    private Vector3f corner(int x, int y, int z) {
        return new Vector3f(rulers[0].edge(x), rulers[1].edge(y), rulers[2].edge(z));
    }
}
