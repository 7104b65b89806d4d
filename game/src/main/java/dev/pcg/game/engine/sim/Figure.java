package dev.pcg.game.engine.sim;

import dev.pcg.game.engine.ecs.Transform;

/** One thing to draw. */
public final class Figure {
    public final Transform pose = new Transform();
    public final Appearance appearance = new Appearance();
    public int id;

    public Figure set(int newId, Transform newPose, Appearance newAppearance) {
        id = newId;
        pose.set(newPose);
        appearance.set(newAppearance);
        return this;
    }
}
