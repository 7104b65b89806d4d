package dev.pcg.level.cave.play;

import dev.pcg.level.CustomProperties;
import dev.pcg.level.Key;
import dev.pcg.level.Room;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.cave.dig.CaveLayout;
import dev.pcg.level.cave.dig.CaveTunnel;
import dev.pcg.level.cave.dig.ChamberTrails;
import dev.pcg.level.cave.dig.Proportions;
import dev.pcg.level.cave.rock.ChamberForm;
import dev.pcg.level.cave.rock.RockSections;
import dev.pcg.level.plan.Plan;
import dev.pcg.mesh.TriangleTree;
import dev.pcg.mesh.Vectors;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * The spawns of one chamber, each tested against its triangles. The player, the exit and the keys take stops of its main
 * trail. For a walker all that stands is on a trail too; otherwise it is in plain sight of one.
 */
public final class CaveSpawns {
    /** Stands in for the number of a key among those that a room holds. */
    static final int PLAYER_OR_EXIT = -1;

    private static final double STANDING_RADIUS = 0.5;
    private static final double SURFACE_RADIUS = 0.4;
    private static final double SMALLEST_LYING = 0.1;

    // Square metres of floor for each.
    private static final double FLOOR_FOR_AN_ENEMY = 70;
    private static final double FLOOR_FOR_A_TRAP = 260;
    private static final double FLOOR_FOR_A_CRYSTAL = 160;

    private static final int MOST_ENEMIES = 24;
    private static final int MOST_OF_OTHERS = 6;
    private static final int TRIES = 12;

    /** The cosine of the most that the surface under a spawn may turn from the way that the spawn stands. */
    private static final double EVEN_SURFACE = 0.75;

    /** The same under what stands upright and faces along the ground. */
    private static final double LEVEL_GROUND = 0.95;

    private static final double ABOVE_POOL = 0.05;
    private static final double STRAY_FROM_TRAIL = 0.45;
    private static final Vector3dc UP = new Vector3d(0, 1, 0);
    private static final Vector3dc DOWN = new Vector3d(0, -1, 0);

    /** @param up the way out of the surface that it lies on; null in the air */
    private record Spot(
            Vector3dc position, Vector3dc facing, @Nullable Vector3dc up) {}

    private final CaveLayout layout;
    private final int room;
    private final ChamberForm form;
    private final ChamberTrails trails;
    private final TriangleTree tree;
    private final boolean walking;
    private final Rng rng;
    private final List<Spawn> spawns = new ArrayList<>();

    private CaveSpawns(RockSections rock, int room, Rng rng) {
        layout = rock.layout();
        this.room = room;
        form = rock.field().chambers().get(room);
        trails = layout.trails().get(room);
        tree = rock.piece(room).tree();
        walking = layout.style().walking();
        this.rng = rng;
    }

    public static List<Spawn> of(RockSections rock, int room, Rng rng) {
        CaveSpawns placer = new CaveSpawns(rock, room, rng);
        placer.addEssentials();
        rock.layout().plan().rooms().get(room).spawns().forEach(placer::addAsked);
        placer.addCandidates();
        return List.copyOf(placer.spawns);
    }

    /** The stop of a chamber's trails for one of its keys. Things lie across from its first tunnel, and apart. */
    static int stopOf(CaveLayout layout, int room, int key) {
        ChamberTrails trails = layout.trails().get(room);
        int farthest = 0;
        for (int stop = 0; stop < trails.stops(); stop++) {
            Vector3dc mouth = trails.mouths().get(0);
            farthest = Vectors.distance(trails.points().get(stop), mouth)
                            > Vectors.distance(trails.points().get(farthest), mouth)
                    ? stop
                    : farthest;
        }
        boolean hasEnd = room == 0 || room == layout.plan().exit();
        int things = layout.plan().rooms().get(room).holds().size() + (hasEnd ? 1 : 0);
        return (farthest + (key + (hasEnd ? 1 : 0)) * trails.stops() / things) % trails.stops();
    }

    private void addEssentials() {
        Plan plan = layout.plan();
        if (room == 0 || room == plan.exit()) {
            addEssential(room == 0 ? SpawnKind.PLAYER : SpawnKind.EXIT, PLAYER_OR_EXIT, null);
        }
        List<String> holds = plan.rooms().get(room).holds();
        for (int key = 0; key < holds.size(); key++) {
            addEssential(SpawnKind.KEY, key, plan.key(holds.get(key)));
        }
    }

    private void addEssential(SpawnKind kind, int thing, @Nullable Key key) {
        Vector3dc point = trails.points().get(stopOf(layout, room, thing));
        double apart = Double.POSITIVE_INFINITY;
        for (int stop = 1; stop < trails.stops(); stop++) {
            apart = Math.min(
                    apart,
                    Vectors.distance(
                            trails.points().get(stop - 1), trails.points().get(stop)));
        }
        Vector3dc position = walking
                ? tree.raycast(point, DOWN, Double.POSITIVE_INFINITY)
                        .orElseThrow()
                        .point()
                : point;
        add(
                kind.word(),
                new Spot(position, toward(trails.mouths().get(0), point), null),
                Math.min(standingRadius(), 0.45 * apart),
                key);
    }

    /** What a designer asks for is always placed, if need be with less space round it. */
    private void addAsked(String name) {
        double radius = radiusOf(SpawnKind.named(name));
        // A chamber may have no floor to lay a chest on, but it always has its trails.
        while (!scatter(name, radius < SMALLEST_LYING ? SpawnKind.CUSTOM : SpawnKind.named(name), radius)) {
            radius *= 0.8;
        }
    }

    private void addCandidates() {
        Proportions body = form.site().body();
        double floor = body.radius() * (Math.PI * body.radius() + 4 * body.halfSpine());
        if (room != 0) {
            offer(SpawnKind.CHEST, layout.plan().roleOf(room).equals(Room.TREASURE) ? 2 : 1);
        }
        offer(SpawnKind.HEALTH, 1);
        offer(SpawnKind.CRYSTAL, Math.min(MOST_OF_OTHERS, 1 + (int) (floor / FLOOR_FOR_A_CRYSTAL)));
        if (room != 0 && !layout.plan().rooms().get(room).safe()) {
            offer(SpawnKind.TRAP, Math.min(MOST_OF_OTHERS, 1 + (int) (floor / FLOOR_FOR_A_TRAP)));
            offer(SpawnKind.ENEMY, Math.min(MOST_ENEMIES, 1 + (int) (floor / FLOOR_FOR_AN_ENEMY)));
        }
    }

    private void offer(SpawnKind kind, int count) {
        for (int i = 0; i < count && !layout.plan().rooms().get(room).spawns().contains(kind.word()); i++) {
            scatter(kind.word(), kind, radiusOf(kind));
        }
    }

    private boolean scatter(String name, SpawnKind kind, double radius) {
        for (int tries = 0; tries < TRIES; tries++) {
            Optional<Spot> spot = spotFor(kind, tries).filter(found -> fits(found, radius));
            if (spot.isPresent()) {
                add(name, spot.get(), radius, null);
                return true;
            }
        }
        return false;
    }

    private Optional<Spot> spotFor(SpawnKind kind, int tries) {
        ChamberTrails.Leg leg = rng.pick(trails.legs());
        Vector3dc start =
                Vectors.between(trails.points().get(leg.from()), trails.points().get(leg.to()), rng.nextDouble());
        Vector3d way = rng.unitVector();
        if (kind == SpawnKind.CRYSTAL) {
            return onSurface(start, way)
                    .map(hit -> new Spot(hit.point(), tree.normal(hit.triangle()), tree.normal(hit.triangle())));
        }
        boolean lies = kind == SpawnKind.CHEST || kind == SpawnKind.TRAP;
        if (!walking && !lies) {
            double radius = layout.style().clearance();
            double far = form.site().body().radius();
            double free = tree.sweep(start, way, radius, far)
                    .map(TriangleTree.Hit::distance)
                    .orElse(far);
            Vector3d position = way.mul(free * rng.uniform(0.2, 0.9)).add(start);
            return Optional.of(new Spot(position, toward(rng.pick(trails.mouths()), position), null));
        }
        int[] nooks = trails.nooks();
        Vector3dc from = kind == SpawnKind.CHEST && tries < nooks.length
                ? trails.points().get(nooks[tries])
                : start;
        way.y = walking ? -layout.style().drop() / STRAY_FROM_TRAIL : -0.2 - Math.abs(way.y);
        return onSurface(from, Vectors.unit(way)).map(hit -> {
            Vector3d normal = tree.normal(hit.triangle());
            boolean stands = walking && kind != SpawnKind.TRAP;
            return new Spot(hit.point(), stands ? toward(form.site().centre(), hit.point()) : normal, UP);
        });
    }

    private Optional<TriangleTree.Hit> onSurface(Vector3dc from, Vector3dc way) {
        return tree.raycast(from, way, Double.POSITIVE_INFINITY)
                .filter(hit -> Vectors.dot(tree.normal(hit.triangle()), way) < 0);
    }

    private boolean fits(Spot spot, double radius) {
        Vector3dc position = spot.position;
        boolean isDrowned = position.y() - form.pool()
                < (UP.equals(spot.up) ? Math.max(ABOVE_POOL, radius - ABOVE_POOL) : radius + ABOVE_POOL);
        if (form.site().outside(position) > -radius
                || isDrowned
                || isOnLandmark(position, radius)
                || isInMouth(position, radius)) {
            return false;
        }
        Vector3f place = new Vector3f().set(position);
        for (Spawn other : spawns) {
            if (Vectors.distance(other.position(), place) < other.radius() + 2 * radius) {
                return false;
            }
        }
        for (int triangle : tree.within(position, 1.01 * radius + 0.01)) {
            Vector3d normal = tree.normal(triangle);
            boolean stands = UP.equals(spot.up) && spot.facing.y() == 0;
            if (spot.up == null
                    || Vectors.dot(normal, spot.up) < (stands ? LEVEL_GROUND : EVEN_SURFACE)
                    || (!stands && Vectors.dot(normal, spot.facing) < EVEN_SURFACE)) {
                return false;
            }
        }
        return true;
    }

    /** A theme may stand props there. */
    private boolean isOnLandmark(Vector3dc position, double radius) {
        Vector3dc landmark = form.landmark();
        return Vectors.length(position.x() - landmark.x(), 0, position.z() - landmark.z())
                        < form.landmarkSize() + radius
                && trails.gapAt(position) > STRAY_FROM_TRAIL;
    }

    /** A theme may stand pit props there. */
    private boolean isInMouth(Vector3dc position, double radius) {
        for (CaveTunnel tunnel : trails.tunnels()) {
            Vector3dc last = tunnel.points()
                    .get(tunnel.from() == room ? 1 : tunnel.points().size() - 2);
            if (Vectors.distance(last, position) < layout.style().reach() + radius + 0.5) {
                return true;
            }
        }
        return false;
    }

    private void add(String name, Spot spot, double radius, @Nullable Key key) {
        spawns.add(new Spawn(
                name,
                new Vector3f().set(spot.position),
                new Vector3f().set(spot.facing),
                (float) radius,
                room,
                key,
                CustomProperties.NONE));
    }

    private double radiusOf(SpawnKind kind) {
        boolean lies = kind == SpawnKind.CRYSTAL || kind == SpawnKind.TRAP || kind == SpawnKind.CHEST;
        return lies ? SURFACE_RADIUS : standingRadius();
    }

    private double standingRadius() {
        return walking ? STANDING_RADIUS : 0.9 * layout.style().clearance();
    }

    /** The level direction from a point to a target. */
    private static Vector3d toward(Vector3dc target, Vector3dc point) {
        Vector3d way = Vectors.unit(target.x() - point.x(), 0, target.z() - point.z());
        return Vectors.isFinite(way) ? way : new Vector3d(0, 0, -1);
    }
}
