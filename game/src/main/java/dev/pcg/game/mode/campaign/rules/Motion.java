package dev.pcg.game.mode.campaign.rules;

import dev.pcg.game.engine.ecs.StateHash;
import dev.pcg.game.engine.sim.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Something's place on its course at one tick. */
final class Motion {
    final Vector3d position = new Vector3d();
    final Vector3d velocity = new Vector3d();
    private SavedOrbit course;
    private int tick;

    Motion(SavedOrbit course, int tick) {
        this.course = course;
        moveTo(tick);
    }

    SavedOrbit course() {
        return course;
    }

    Motion copy() {
        return new Motion(course, tick);
    }

    Motion moveTo(int newTick) {
        tick = newTick;
        course.stateAt(tick, position, velocity);
        return this;
    }

    void follow(SavedOrbit newCourse) {
        course = newCourse;
        moveTo(tick);
    }

    /** The course that a sudden change of velocity would give. */
    SavedOrbit pushed(Vector3dc change) {
        return new SavedOrbit(course.gravity(), position, velocity.add(change, new Vector3d()), tick);
    }

    void push(Vector3dc change) {
        follow(pushed(change));
    }

    void feel(double gravity) {
        follow(new SavedOrbit(gravity, position, velocity, tick));
    }

    double distanceTo(Motion other) {
        return position.distance(other.position);
    }

    double speedTo(Motion other) {
        return velocity.distance(other.velocity);
    }

    boolean isNearing(Motion other) {
        return (other.position.x - position.x) * (other.velocity.x - velocity.x)
                        + (other.position.z - position.z) * (other.velocity.z - velocity.z)
                < 0;
    }

    /** How near another would pass, if both flew straight on. */
    double missDistance(Motion other) {
        double across = (other.position.x - position.x) * (other.velocity.z - velocity.z)
                - (other.position.z - position.z) * (other.velocity.x - velocity.x);
        return isNearing(other) ? Math.abs(across) / speedTo(other) : distanceTo(other);
    }

    /** For showing a tick within the next beat: right to a millimetre, and far quicker than solving the orbit. */
    Vector3d estimate(int laterTick, Vector3d result) {
        double seconds = (laterTick - tick) * World.TICK_SECONDS;
        double distance = position.length();
        double fall = 0.5 * course.gravity() * seconds * seconds / (distance * distance * distance);
        return position.mul(1 - fall, result).fma(seconds, velocity);
    }

    void addTo(StateHash hash) {
        hash.add(position).add(velocity);
    }
}
