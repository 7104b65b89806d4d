package dev.pcg.game.engine.collision;

import org.joml.Vector3d;

/** Something that happened in the last step. Instances are reused in the next. */
public final class Contact {
    /** What happened. */
    public enum Kind {
        /** Two solids pressed together. */
        TOUCH,
        /** The first, a projectile, stopped. */
        HIT,
        /** The second came into the first, a trigger. */
        ENTER,
        STAY,
        /** The second left the trigger, or one of them was deleted. */
        EXIT
    }

    public Kind kind = Kind.TOUCH;
    public int first;

    /** {@link Entities#NONE} for a wall. */
    public int second;

    public final Vector3d point = new Vector3d();

    /** Toward the first. */
    public final Vector3d normal = new Vector3d();

    /** How fast they closed, in metres a second. */
    public double speed;
}
