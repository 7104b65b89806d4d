package dev.pcg.game.mode.raid.rules.fight;

import dev.pcg.game.engine.ecs.Component;
import dev.pcg.game.engine.ecs.Entities;
import dev.pcg.game.engine.ecs.StateHash;
import dev.pcg.game.engine.ecs.Store;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.Appearance;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.raid.rules.place.Doors;
import dev.pcg.game.mode.raid.rules.symbol.RaidLook;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Flares stick where they land. They open doors, show secret ones and hidden enemies, and draw missiles off. */
public final class Flares {
    public static final double LIGHT_RADIUS = 16;

    private static final double SPEED = 34;
    private static final double LIFE_SECONDS = 12;
    private static final double OFF_THE_WALL = 0.25;

    private static final class Flare implements Component {
        final Vector3d direction = new Vector3d();
        boolean isStuck;
        double seconds;

        @Override
        public void addTo(StateHash hash) {
            hash.add(seconds);
        }
    }

    private final World world;
    private final Doors doors;
    private final Tracer tracer;
    private final Store<Flare> flares;
    private final Transform pose = new Transform();

    public Flares(World world, Doors doors, Harm harm) {
        this.world = world;
        this.doors = doors;
        tracer = new Tracer(world, doors, harm.targets);
        flares = world.entities.store(Flare::new);
    }

    public void fire(Vector3dc from, Vector3dc direction) {
        int id = world.spawn(pose.set(from));
        world.appearances.add(id).set(RaidLook.FLARE, 0, 0, 1);
        Flare flare = flares.add(id);
        flare.direction.set(direction);
        flare.isStuck = false;
        flare.seconds = 0;
    }

    /** A flare that is in sight of a point and within a range of it, or {@link Entities#NONE}. */
    public int near(Vector3dc point, double range) {
        for (int place = flares.size() - 1; place >= 0; place--) {
            Vector3dc at = world.position(flares.id(place));
            if (at.distance(point) < range && doors.isInSight(at, point)) {
                return flares.id(place);
            }
        }
        return Entities.NONE;
    }

    public void step() {
        for (int door = 0; door < doors.count(); door++) {
            doors.light(door, false);
        }
        for (int place = 0; place < flares.size(); place++) {
            Flare flare = flares.at(place);
            Vector3d at = world.position(flares.id(place));
            flare.seconds += World.TICK_SECONDS;
            world.appearances.get(flares.id(place)).glow =
                    (int) Math.ceil(Appearance.FULL_GLOW * Math.min(1, (LIFE_SECONDS - flare.seconds) / 2));
            if (!flare.isStuck) {
                flare.isStuck = tracer.atWalls(at, flare.direction, SPEED * World.TICK_SECONDS);
                at.set(tracer.point).fma(flare.isStuck ? OFF_THE_WALL : 0, tracer.normal);
                if (tracer.door != Doors.NONE) {
                    doors.knock(tracer.door, at, true);
                }
            }
            for (int door = 0; door < doors.count(); door++) {
                if (doors.isSecret(door) && at.distance(doors.centre(door)) < LIGHT_RADIUS) {
                    doors.light(door, true);
                }
            }
            if (flare.seconds >= LIFE_SECONDS) {
                world.entities.delete(flares.id(place));
            }
        }
    }
}
