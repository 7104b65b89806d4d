package dev.pcg.game.engine.collision;

import dev.pcg.game.engine.collision.Collider.Response;
import dev.pcg.game.engine.ecs.Entities;
import dev.pcg.game.engine.ecs.Pool;
import dev.pcg.game.engine.ecs.Store;
import dev.pcg.game.engine.ecs.Transform;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Moves colliders by their velocities, keeps them out of walls and each other, and lists what met. */
public final class Physics {
    /** Sliding spheres rest this far off a wall, so that the seams between its triangles never catch them. */
    private static final double SKIN = 1e-3;

    private static final int MOST_SLIDES = 4;
    private static final double PARALLEL = 1e-12;

    public final Store<Collider> colliders;
    public final Pool<Contact> contacts = new Pool<>(Contact::new);

    private final Store<Transform> transforms;
    private final BroadPhase broadPhase = new BroadPhase();
    private final BroadPhase.Visitor narrowPhase = this::meet;
    private final Proximity proximity = new Proximity();
    private final Shape point = Shape.sphere(0);
    private final Transform swept = new Transform();
    private final Vector3d move = new Vector3d();
    private final Vector3d normal = new Vector3d();
    private final Vector3d wallNormal = new Vector3d();
    private final Vector3d lastWallNormal = new Vector3d();
    private Overlaps overlaps = new Overlaps();
    private Overlaps lastOverlaps = new Overlaps();
    private Walls walls = Walls.none();

    public Physics(Entities entities, Store<Transform> transforms) {
        this.transforms = transforms;
        colliders = entities.store(Collider::new);
    }

    /** Begins again within some walls. */
    public void start(Walls newWalls) {
        walls = newWalls;
        overlaps.clear();
        contacts.clear();
    }

    public void step(double seconds) {
        contacts.clear();
        for (int place = 0; place < colliders.size(); place++) {
            advance(colliders.at(place), colliders.id(place), seconds);
        }
        Overlaps stale = lastOverlaps;
        lastOverlaps = overlaps;
        overlaps = stale;
        overlaps.clear();
        broadPhase.forEachPair(colliders, narrowPhase);
        for (int place = 0; place < colliders.size(); place++) {
            Collider shot = colliders.at(place);
            if (shot.hitShare != Sweep.MISS) {
                shot.start.lerp(shot.pose.position, shot.hitShare, shot.pose.position);
                report(Contact.Kind.HIT, shot, shot.hitId, shot.hitNormal, shot.velocity.length());
                shot.velocity.zero();
            }
        }
        for (int i = 0; i < lastOverlaps.size(); i++) {
            if (!overlaps.has(lastOverlaps.trigger(i), lastOverlaps.other(i))) {
                contact(Contact.Kind.EXIT, lastOverlaps.trigger(i), lastOverlaps.other(i));
            }
        }
    }

    /** Casts a ray at the walls and at the layers of a mask. If it hits, the result's second is what it hit. */
    public boolean raycast(Vector3dc from, Vector3dc ray, int mask, Contact result) {
        double first = walls.sweep(from, ray, 0, result.normal);
        result.second = Entities.NONE;
        for (int place = 0; place < colliders.size(); place++) {
            Collider collider = colliders.at(place);
            if ((collider.layer & mask) != 0) {
                Transform pose = transforms.get(colliders.id(place));
                double nearest = pose.position.sub(from, move).dot(ray) / ray.lengthSquared();
                if (move.fma(-Math.max(0, Math.min(nearest, Math.min(1, first))), ray)
                                .length()
                        > collider.shape.reach()) {
                    continue;
                }
                double share = proximity.sweep(point, swept.set(from), ray, collider.shape, pose, normal);
                if (share < first) {
                    first = share;
                    result.second = colliders.id(place);
                    result.normal.set(normal);
                }
            }
        }
        from.fma(Math.min(1, first), ray, result.point);
        return first != Sweep.MISS;
    }

    private void advance(Collider collider, int id, double seconds) {
        collider.id = id;
        collider.pose = transforms.get(id);
        collider.start.set(collider.pose.position);
        collider.hitShare = Sweep.MISS;
        collider.velocity.mul(seconds, move);
        switch (collider.response) {
            case FIXED -> {}
            case TRIGGER -> collider.pose.position.add(move);
            case SLIDE -> slide(collider);
            case PROJECTILE -> {
                double share = walls.sweep(collider.start, move, collider.shape.reach(), collider.hitNormal);
                collider.pose.position.fma(Math.min(1, share), move);
                collider.hitShare = share == Sweep.MISS ? share : 1;
                collider.hitId = Entities.NONE;
            }
        }
    }

    /** Makes the pending move, along any walls in the way. */
    private void slide(Collider collider) {
        Vector3d position = collider.pose.position;
        for (int slide = 0; slide < MOST_SLIDES && move.lengthSquared() > 0; slide++) {
            double share = walls.sweep(position, move, collider.shape.reach(), wallNormal);
            if (share == Sweep.MISS) {
                position.add(move);
                return;
            }
            position.fma(share, move).fma(SKIN, wallNormal);
            move.mul(1 - share).fma(-move.dot(wallNormal), wallNormal);
            double speed = Math.max(0, -collider.velocity.dot(wallNormal));
            collider.velocity.fma(speed, wallNormal);
            report(Contact.Kind.TOUCH, collider, Entities.NONE, wallNormal, speed);
            if (slide > 0 && move.dot(lastWallNormal) < 0) {
                keepToCrease();
            }
            lastWallNormal.set(wallNormal);
        }
    }

    /** Sliding along each of two walls in turn would only bounce between them. */
    private void keepToCrease() {
        Vector3d crease = lastWallNormal.cross(wallNormal);
        if (crease.lengthSquared() > PARALLEL) {
            crease.mul(move.dot(crease) / crease.lengthSquared(), move);
        }
    }

    private void meet(Collider one, Collider other) {
        if (((one.mask & other.layer) | (other.mask & one.layer)) == 0) {
            return;
        }
        // The later response decides what kind of meeting it is.
        boolean inOrder = one.response.compareTo(other.response) >= 0;
        Collider a = inOrder ? one : other;
        Collider b = inOrder ? other : one;
        switch (a.response) {
            case FIXED -> {}
            case SLIDE -> push(a, b);
            case PROJECTILE -> {
                double share = sweep(a, b);
                if (share < a.hitShare) {
                    a.hitShare = share;
                    a.hitId = b.id;
                    a.hitNormal.set(normal);
                }
            }
            case TRIGGER -> {
                if (proximity.gap(a.shape, a.pose, b.shape, b.pose, normal) <= 0 || passedThrough(a, b) != Sweep.MISS) {
                    overlaps.add(a.id, b.id);
                    report(lastOverlaps.has(a.id, b.id) ? Contact.Kind.STAY : Contact.Kind.ENTER, a, b.id, normal, 0);
                }
            }
        }
    }

    private void push(Collider a, Collider b) {
        double share = passedThrough(a, b);
        double depth = share == Sweep.MISS
                ? -proximity.gap(a.shape, a.pose, b.shape, b.pose, normal)
                : -move.dot(normal) * (1 - share);
        if (depth <= 0) {
            return;
        }
        double speed = Math.max(0, b.velocity.dot(normal) - a.velocity.dot(normal));
        double part = b.response == Response.FIXED ? 1 : 0.5;
        report(Contact.Kind.TOUCH, a, b.id, normal, speed);
        nudge(a, part * depth, part * speed);
        if (b.response != Response.FIXED) {
            nudge(b, -part * depth, -part * speed);
        }
    }

    private void nudge(Collider collider, double distance, double speed) {
        collider.velocity.fma(speed, normal);
        normal.mul(distance, move);
        slide(collider);
    }

    /** Sweeps those that began apart and moved so far that where they ended could hide a meeting. */
    private double passedThrough(Collider a, Collider b) {
        double travel = relativeMove(a, b).length();
        double share = travel > Math.max(a.shape.radius(), b.shape.radius()) ? sweep(a, b) : Sweep.MISS;
        return share > 0 || (a.response == Response.SLIDE && move.dot(normal) < 0) ? share : Sweep.MISS;
    }

    /** Seen from the second, which then stands still where it ended. */
    private double sweep(Collider a, Collider b) {
        swept.set(a.pose).position.sub(relativeMove(a, b));
        return proximity.sweep(a.shape, swept, move, b.shape, b.pose, normal);
    }

    private Vector3d relativeMove(Collider a, Collider b) {
        return move.set(a.pose.position).sub(a.start).sub(b.pose.position).add(b.start);
    }

    private void report(Contact.Kind kind, Collider first, int second, Vector3dc toFirst, double speed) {
        Contact contact = contact(kind, first.id, second);
        contact.normal.set(toFirst);
        first.shape.support(first.pose, toFirst.negate(contact.point)).fma(-first.shape.radius(), toFirst);
        contact.speed = speed;
    }

    private Contact contact(Contact.Kind kind, int first, int second) {
        Contact contact = contacts.add();
        contact.kind = kind;
        contact.first = first;
        contact.second = second;
        return contact;
    }
}
