package dev.pcg.game.combat.view;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/**
 * Which baked view of a ship to show. Views go from its nose round one side to its tail, at several heights; the other
 * side is their mirror image.
 */
public record Facing(int turn, int height, boolean mirrored) {
    static final int TURNS = 5;
    static final int HEIGHTS = 5;
    public static final int VIEWS = TURNS * HEIGHTS;

    private static final double HEIGHT_STEP = Math.toRadians(34);

    /** All are unit vectors. */
    static Facing of(Vector3dc heading, Vector3dc up, Vector3dc toViewer) {
        double rise = Math.max(-1, Math.min(1, up.dot(toViewer)));
        double ahead = heading.dot(toViewer) / Math.max(1e-9, Math.sqrt(1 - rise * rise));
        int turn = (int) Math.round(Math.acos(Math.max(-1, Math.min(1, ahead))) / Math.PI * (TURNS - 1));
        int height = (int) Math.round(Math.asin(rise) / HEIGHT_STEP) + HEIGHTS / 2;
        return new Facing(
                turn,
                Math.max(0, Math.min(HEIGHTS - 1, height)),
                heading.cross(toViewer, new Vector3d()).dot(up) < 0);
    }

    int view() {
        return height * TURNS + turn;
    }

    /** From the ship to where a view is baked from, in the ship's own axes. */
    public static Vector3f viewer(int view) {
        return new Vector3f(0, 0, 1)
                .rotateX((float) (-HEIGHT_STEP * (view / TURNS - HEIGHTS / 2)))
                .rotateY((float) (Math.PI * (view % TURNS) / (TURNS - 1)));
    }
}
