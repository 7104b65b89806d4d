package dev.pcg.game.mode.raid.rules.place;

import dev.pcg.game.combat.CombatLook;
import dev.pcg.game.engine.collision.Collider;
import dev.pcg.game.engine.collision.Shape;
import dev.pcg.game.engine.collision.Sweep;
import dev.pcg.game.engine.ecs.StateHash;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.Appearance;
import dev.pcg.game.engine.sim.CoreEvent;
import dev.pcg.game.engine.sim.Flight;
import dev.pcg.game.engine.sim.Layers;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.raid.rules.symbol.DoorState;
import dev.pcg.game.mode.raid.rules.symbol.RaidEvent;
import dev.pcg.level.Connection;
import dev.pcg.level.Door;
import dev.pcg.level.Level;
import dev.pcg.level.LinkKind;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Doors, which stop ships, shots and sight until they have slid open. A bump, a shot or the use key opens one. */
public final class Doors {
    public static final int NONE = -1;
    public static final double USE_RANGE = 14;

    /** A way through a secret door counts as so many metres longer, so it is taken only when there is no other. */
    public static final double SECRET_DETOUR = 1000;

    private static final double SLIDE_SECONDS = 0.35;
    private static final double PASSABLE = 0.5;
    private static final double HOLD_SECONDS = 2.5;
    private static final double DOORWAY_DEPTH = 3;
    private static final double BUMP_GAP = 0.45;

    /** A plain door starts to open this long before the ship would hit it, so that flying through it never jars. */
    private static final double FORESIGHT_SECONDS = 0.25;

    private static final double REFUSAL_SECONDS = 1.5;
    private static final double RIM = 0.3;

    /** Who wants to pass. */
    public enum Traveller {
        /** It passes only what needs no key and no finding. */
        ENEMY,
        PLAYER,
        /** The player as they will be in the end, with every key. */
        KEYHOLDER
    }

    private static final class Doorway {
        final Vector3d centre = new Vector3d();
        final Vector3d facing = new Vector3d();
        final Vector3d half = new Vector3d();
        int slab;
        int keyBit;

        /** The other door of the same secret passage, which is found with it. */
        @Nullable
        Doorway twin;

        boolean isOneWay;
        boolean isBarred;
        boolean isSecret;
        boolean isSealed;
        double holdSeconds;
        double open;

        /** Above 0 in front of it. */
        double side(Vector3dc point) {
            return (point.x() - centre.x) * facing.x
                    + (point.y() - centre.y) * facing.y
                    + (point.z() - centre.z) * facing.z;
        }

        boolean isWithin(double x, double y, double z, double depth) {
            return Math.abs(x - centre.x) <= half.x + RIM + depth * Math.abs(facing.x)
                    && Math.abs(y - centre.y) <= half.y + RIM + depth * Math.abs(facing.y)
                    && Math.abs(z - centre.z) <= half.z + RIM + depth * Math.abs(facing.z);
        }

        /** The share of a line after which it meets the door, or {@link Sweep#MISS}. */
        double crossing(Vector3dc from, Vector3dc to) {
            double before = side(from);
            double after = side(to);
            if ((before >= 0) == (after >= 0)) {
                return Sweep.MISS;
            }
            double share = before / (before - after);
            return isWithin(
                            from.x() + share * (to.x() - from.x()),
                            from.y() + share * (to.y() - from.y()),
                            from.z() + share * (to.z() - from.z()),
                            0)
                    ? share
                    : Sweep.MISS;
        }
    }

    /** A bit for each key that the player holds. */
    public int keys;

    private final World world;
    private final Vector3d scratch = new Vector3d();
    private Doorway[] doorways = {};
    private int prompt;
    private int secretsFound;
    private double refusalSeconds;

    public Doors(World world) {
        this.world = world;
    }

    public void populate(Level level) {
        keys = 0;
        prompt = 0;
        secretsFound = 0;
        refusalSeconds = 0;
        doorways = new Doorway[level.doors().size()];
        Arrays.setAll(doorways, index -> hang(level.doors().get(index), index));
        for (Connection link : level.connections()) {
            if (link.kind() == LinkKind.SECRET && !link.path().isEmpty()) {
                Optional<Doorway> first = secretNearest(link.path().get(0));
                Optional<Doorway> last =
                        secretNearest(link.path().get(link.path().size() - 1));
                if (!first.equals(last) && isAt(first.orElseThrow(), link) && isAt(last.orElseThrow(), link)) {
                    first.orElseThrow().twin = last.orElseThrow();
                    last.orElseThrow().twin = first.orElseThrow();
                }
            }
        }
    }

    public int count() {
        return doorways.length;
    }

    public Vector3dc centre(int door) {
        return doorways[door].centre;
    }

    public boolean isSecret(int door) {
        return doorways[door].isSecret;
    }

    public int secretsFound() {
        return secretsFound;
    }

    public int secretsLeft() {
        return Stream.of(doorways)
                        .filter(doorway -> doorway.isSecret)
                        .mapToInt(doorway -> doorway.twin == null ? 2 : 1)
                        .sum()
                / 2;
    }

    /** As {@link CombatGauge#DOOR} has it. Only locks are named, as the rest need no key to be pressed. */
    public int prompt() {
        return prompt;
    }

    public void hide(int door) {
        doorways[door].isSecret = doorways[door].keyBit == 0;
        show(doorways[door]);
    }

    public void seal(int door, boolean sealed) {
        doorways[door].isSealed = sealed;
        doorways[door].holdSeconds = Math.min(doorways[door].holdSeconds, World.TICK_SECONDS);
    }

    public void light(int door, boolean lit) {
        world.appearances.get(doorways[door].slab).glow = lit ? Appearance.FULL_GLOW : 0;
    }

    /** The first door on a line, or {@link #NONE}. */
    public int firstOn(Vector3dc from, Vector3dc to, boolean onlyShut) {
        int first = NONE;
        double least = Sweep.MISS;
        for (int door = 0; door < doorways.length; door++) {
            double share = onlyShut && doorways[door].open >= PASSABLE ? Sweep.MISS : doorways[door].crossing(from, to);
            if (share < least) {
                least = share;
                first = door;
            }
        }
        return first;
    }

    /** The share of a line after which it meets a door that is on it. The normal is set to face the line's start. */
    public double meet(int door, Vector3dc from, Vector3dc to, Vector3d normal) {
        doorways[door].facing.mul(doorways[door].side(from) >= 0 ? 1 : -1, normal);
        return doorways[door].crossing(from, to);
    }

    /** Whether neither a wall nor a shut door is in the way. */
    public boolean isInSight(Vector3dc from, Vector3dc to) {
        return firstOn(from, to, true) == NONE && world.isClear(from, to, 0);
    }

    /** Whether a sphere could fly straight there, through any doors that would open for it. */
    public boolean isWayOpen(Vector3dc from, Vector3dc to, double radius, Traveller traveller) {
        for (int door = 0; door < doorways.length; door++) {
            if (doorways[door].crossing(from, to) != Sweep.MISS && toll(door, from, traveller) > 0) {
                return false;
            }
        }
        return world.isClear(from, to, radius);
    }

    /** The metres that passing a door from a side adds to a way; infinite if it cannot be passed. */
    public double toll(int door, Vector3dc from, Traveller traveller) {
        Doorway doorway = doorways[door];
        boolean inFront = doorway.side(from) >= 0;
        boolean isShut = doorway.isSealed
                || (doorway.isOneWay && !inFront)
                || (doorway.isBarred && inFront)
                || switch (traveller) {
                    case ENEMY -> doorway.keyBit != 0 || doorway.isBarred || doorway.isSecret;
                    case PLAYER -> (doorway.keyBit & ~keys) != 0;
                    case KEYHOLDER -> false;
                };
        return isShut ? Double.POSITIVE_INFINITY : doorway.isSecret ? SECRET_DETOUR : 0;
    }

    /** Opens any door that a hunting enemy has come up to. */
    public void admit(Vector3dc enemy) {
        for (int door = 0; door < doorways.length; door++) {
            if (doorways[door].isWithin(enemy.x(), enemy.y(), enemy.z(), DOORWAY_DEPTH)
                    && toll(door, enemy, Traveller.ENEMY) == 0) {
                open(doorways[door]);
            }
        }
    }

    /** The player, or a shot of theirs, has touched a door. A shot opens no lock. */
    public void knock(int door, Vector3dc from, boolean byShot) {
        Doorway doorway = doorways[door];
        if (Double.isFinite(toll(door, from, Traveller.PLAYER)) && !(byShot && doorway.keyBit != 0)) {
            open(doorway);
        } else if (!byShot && refusalSeconds <= 0) {
            refusalSeconds = REFUSAL_SECONDS;
            int missing = doorway.keyBit & ~keys;
            world.announce(
                    RaidEvent.DOOR_REFUSED, doorway.centre, missing == 0 ? -1 : Integer.numberOfTrailingZeros(missing));
        }
    }

    public void step(boolean using) {
        refusalSeconds -= World.TICK_SECONDS;
        Transform ship = world.transforms.get(world.player);
        Vector3dc at = ship.position;
        for (int door = 0; door < doorways.length; door++) {
            Doorway doorway = doorways[door];
            double closing = -Math.signum(doorway.side(at))
                    * world.velocity(world.player).dot(doorway.facing);
            double ahead = doorway.isSecret ? 0 : FORESIGHT_SECONDS * Math.max(0, closing);
            double depth = doorway.open > 0 && !doorway.isSealed ? DOORWAY_DEPTH : Flight.RADIUS + BUMP_GAP + ahead;
            if (doorway.isWithin(at.x(), at.y(), at.z(), depth)) {
                if (doorway.open > 0 && !doorway.isSealed) {
                    open(doorway);
                } else {
                    knock(door, at, false);
                }
            }
            slide(doorway);
        }
        int aimedAt = firstOn(at, ship.forward(scratch).mul(USE_RANGE).add(at), true);
        prompt = 0;
        if (aimedAt != NONE
                && world.isClear(at, at.lerp(scratch, 0.95 * doorways[aimedAt].crossing(at, scratch), scratch), 0)) {
            int missing = doorways[aimedAt].keyBit & ~keys;
            prompt = missing == 0 ? 0 : 2 + Integer.numberOfTrailingZeros(missing);
            if (using) {
                knock(aimedAt, at, false);
            }
        }
    }

    public void addTo(StateHash hash) {
        hash.add(keys).add(secretsFound);
        for (Doorway doorway : doorways) {
            hash.add(doorway.holdSeconds);
        }
    }

    private Optional<Doorway> secretNearest(Vector3fc point) {
        return Stream.of(doorways)
                .filter(doorway -> doorway.isSecret)
                .min(Comparator.comparingDouble(doorway -> doorway.centre.distance(new Vector3d(point))));
    }

    private static boolean isAt(Doorway doorway, Connection link) {
        return link.path().stream().anyMatch(point -> doorway.isWithin(point.x(), point.y(), point.z(), DOORWAY_DEPTH));
    }

    private Doorway hang(Door door, int index) {
        Doorway doorway = new Doorway();
        doorway.centre.set(door.bounds().centre());
        doorway.facing.set(door.facing());
        doorway.half.set(door.bounds().size()).mul(0.5);
        doorway.keyBit = door.key() == null ? 0 : 1 << door.key().ordinal();
        doorway.isOneWay = door.kind() == LinkKind.ONE_WAY;
        doorway.isBarred = door.kind() == LinkKind.SHORTCUT;
        doorway.isSecret = door.kind() == LinkKind.SECRET;
        doorway.slab = world.spawn(new Transform().set(doorway.centre));
        world.physics.colliders.add(doorway.slab).set(Shape.box(doorway.half), Collider.Response.FIXED, Layers.DOOR, 0);
        world.appearances.add(doorway.slab).set(CombatLook.DOOR, 0, index, 0);
        show(doorway);
        return doorway;
    }

    private void open(Doorway doorway) {
        if (doorway.keyBit != 0) {
            world.announce(RaidEvent.DOOR_UNLOCKED, doorway.centre, 0);
        }
        if (doorway.isSecret) {
            secretsFound++;
            if (doorway.twin != null) {
                doorway.twin.isSecret = false;
            }
            world.announce(CoreEvent.SECRET_FOUND, doorway.centre, 0);
        }
        if (doorway.isBarred) {
            world.announce(RaidEvent.SHORTCUT_OPENED, doorway.centre, 0);
        }
        if (doorway.holdSeconds == 0) {
            world.announce(RaidEvent.DOOR_OPENED, doorway.centre, 0);
        }
        doorway.keyBit = 0;
        doorway.isSecret = false;
        doorway.isBarred = false;
        doorway.holdSeconds = HOLD_SECONDS;
    }

    private void slide(Doorway doorway) {
        if (doorway.holdSeconds > 0 && doorway.holdSeconds <= World.TICK_SECONDS && doorway.open > 0) {
            world.announce(RaidEvent.DOOR_CLOSED, doorway.centre, 0);
        }
        doorway.holdSeconds = Math.max(0, doorway.holdSeconds - World.TICK_SECONDS);
        double step = (doorway.holdSeconds > 0 ? 1 : -1) * World.TICK_SECONDS / SLIDE_SECONDS;
        double open = Math.max(0, Math.min(1, doorway.open + step));
        if ((open < PASSABLE) != (doorway.open < PASSABLE)) {
            Collider collider = world.physics.colliders.get(doorway.slab);
            collider.set(collider.shape, Collider.Response.FIXED, open < PASSABLE ? Layers.DOOR : 0, 0);
        }
        doorway.open = open;
        show(doorway);
    }

    private void show(Doorway doorway) {
        DoorState state = doorway.isSecret
                ? DoorState.SECRET
                : doorway.isSealed ? DoorState.SEALED : doorway.isBarred ? DoorState.BARRED : DoorState.PLAIN;
        Appearance slab = world.appearances.get(doorway.slab);
        slab.model = state.ordinal();
        slab.scale = doorway.open;
    }
}
