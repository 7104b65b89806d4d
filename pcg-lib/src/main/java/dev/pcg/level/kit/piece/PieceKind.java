package dev.pcg.level.kit.piece;

import dev.pcg.data.Names;
import java.util.List;

/** What a piece of a kit serves as. */
public enum PieceKind {
    FLOOR("floors", ""),
    CEILING("ceilings", "floors are turned over"),
    WALL("walls", ""),
    INNER_CORNER("innerCorners", "a pillar or a plain post covers each joint"),
    OUTER_CORNER("outerCorners", "a pillar or a plain post covers each joint"),
    DOORWAY("doorways", "doors have no frame"),
    DOOR("doors", "they are plain slabs"),
    STAIRS("stairs", "they are plain steps"),
    PILLAR("pillars", "they are built of walls"),
    RAILING("railings", "they are low walls"),
    TRIM("trims", "lintels and the edges of terraces are plain");

    public static final List<PieceKind> ALL = List.of(values());

    /** Its list in a kit's file. */
    public final String field;
    /** What happens in a kit that has none; empty if no kit can do without. */
    public final String fallback;

    PieceKind(String field, String fallback) {
        this.field = field;
        this.fallback = fallback;
    }

    /** Its name in a scene. A frame's must not start with "door", which engines take for a leaf. */
    public String word() {
        return this == DOORWAY ? "frame" : Names.of(this);
    }

    boolean isCorner() {
        return this == INNER_CORNER || this == OUTER_CORNER;
    }

    /** Whether it runs along x and faces +z. */
    public boolean isUpright() {
        return this == WALL || this == DOORWAY || this == DOOR || this == RAILING || this == TRIM;
    }
}
