package dev.pcg.game.mode.raid.rules.fight;

import dev.pcg.game.engine.collision.Contact;
import dev.pcg.game.engine.collision.Sweep;
import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.ecs.Entities;
import dev.pcg.game.engine.ecs.Store;
import dev.pcg.game.engine.sim.Flight;
import dev.pcg.game.engine.sim.Layers;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.raid.rules.place.Doors;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Finds the first thing along a line. Its fields hold the last answer. */
public final class Tracer {
    public final Vector3d point = new Vector3d();
    public final Vector3d normal = new Vector3d();
    public double metres;

    /** A target, the player or a crystal; or {@link Entities#NONE}. */
    public int entity;

    /** Or {@link Doors#NONE}. */
    public int door;

    private final World world;
    private final Doors doors;
    private final Store<Target> targets;
    private final Contact contact = new Contact();
    private final Vector3d ray = new Vector3d();

    public Tracer(World world, Doors doors, Store<Target> targets) {
        this.world = world;
        this.doors = doors;
        this.targets = targets;
    }

    /** For an enemy's shot. Each returns whether anything was hit. */
    public boolean atPlayer(Vector3dc from, Vector3dc direction, double length, double radius) {
        boolean hit = atWalls(from, direction, length);
        return meetSphere(world.player, from, direction, Flight.RADIUS + radius) || hit;
    }

    public boolean atWalls(Vector3dc from, Vector3dc direction, double length) {
        double share = world.walls().sweep(from, direction.mul(length, ray), 0, normal);
        entity = Entities.NONE;
        return meetDoors(from, direction, length * Math.min(1, share)) || share != Sweep.MISS;
    }

    /** For the player's shot, which ignores the two things that it last passed through, and shields if it pierces. */
    public boolean atTargets(Vector3dc from, Vector3dc direction, double length, Shot shot) {
        boolean hit = world.physics.raycast(from, direction.mul(length, ray), Layers.CRYSTAL, contact);
        normal.set(contact.normal);
        entity = contact.second;
        hit |= meetDoors(from, direction, hit ? contact.point.distance(from) : length);
        for (int place = 0; place < targets.size(); place++) {
            Target target = targets.at(place);
            int id = targets.id(place);
            if (target.points > 0 && !target.isAbsent && !shot.ignores(id, target)) {
                hit |= meetSphere(id, from, direction, target.radius + Shot.RADIUS);
            }
        }
        return hit;
    }

    private boolean meetDoors(Vector3dc from, Vector3dc direction, double length) {
        metres = length;
        door = doors.firstOn(from, from.fma(length, direction, point), true);
        if (door != Doors.NONE) {
            metres *= doors.meet(door, from, point, normal);
            from.fma(metres, direction, point);
            entity = Entities.NONE;
        }
        return door != Doors.NONE;
    }

    private boolean meetSphere(int id, Vector3dc from, Vector3dc direction, double radius) {
        Vector3dc centre = world.position(id);
        double along = centre.sub(from, ray).dot(direction);
        double inside = radius * radius - (ray.lengthSquared() - along * along);
        if (inside < 0 || along < 0) {
            return false;
        }
        double entry = Math.max(0, along - Math.sqrt(inside));
        if (entry > metres) {
            return false;
        }
        metres = entry;
        entity = id;
        door = Doors.NONE;
        Directions.between(centre, from.fma(entry, direction, point), normal);
        return true;
    }
}
