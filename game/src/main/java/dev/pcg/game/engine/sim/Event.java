package dev.pcg.game.engine.sim;

import dev.pcg.game.engine.ecs.Pool;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Something that happened in a tick. Instances are reused in the next. */
public final class Event {
    public final Vector3d position = new Vector3d();
    public final Vector3d direction = new Vector3d();
    public EventKind kind = CoreEvent.LEVEL_CLEARED;
    public int value;

    public Event set(EventKind newKind, Vector3dc at, int newValue) {
        kind = newKind;
        position.set(at);
        direction.zero();
        value = newValue;
        return this;
    }

    /** Adds a copy of each event in one pool to another. */
    public static void copy(Pool<Event> from, Pool<Event> to) {
        for (int i = 0; i < from.size(); i++) {
            Event event = from.get(i);
            to.add().set(event.kind, event.position, event.value).direction.set(event.direction);
        }
    }
}
