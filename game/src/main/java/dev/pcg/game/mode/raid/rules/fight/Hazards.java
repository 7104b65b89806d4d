package dev.pcg.game.mode.raid.rules.fight;

import dev.pcg.game.engine.ecs.Component;
import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.ecs.Entities;
import dev.pcg.game.engine.ecs.StateHash;
import dev.pcg.game.engine.ecs.Store;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.Appearance;
import dev.pcg.game.engine.sim.Flight;
import dev.pcg.game.engine.sim.Look;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.raid.rules.content.Cause;
import dev.pcg.game.mode.raid.rules.content.Hazard;
import dev.pcg.game.mode.raid.rules.place.Doors;
import dev.pcg.game.mode.raid.rules.place.OpenSpace;
import dev.pcg.game.mode.raid.rules.symbol.RaidEvent;
import dev.pcg.game.mode.raid.rules.symbol.RaidLook;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Mines, icicles, geysers, laser gates and falling rocks. Each shows itself, and gives warning, before it hurts. */
public final class Hazards {
    private static final Vector3dc UP = new Vector3d(0, 1, 0);
    private static final Vector3dc DOWN = new Vector3d(0, -1, 0);
    private static final double BODY_RADIUS = 0.75;
    private static final double HIGHEST_ROOF = 16;
    private static final double WIDEST_GATE = 9.5;
    private static final double GRAVITY = 26;
    private static final double BURN_EVERY_SECONDS = 0.45;

    /** A mine that has just been laid ignores the player for this long. */
    private static final double ARMING_SECONDS = 0.7;

    private static final class Trap implements Component {
        Hazard kind = Hazard.MINE;

        /** Into its cycle, or since it was set off; below 0 while it arms. */
        double seconds;

        double sinceBurn;
        double length;

        @Override
        public void addTo(StateHash hash) {
            hash.add(seconds).add(sinceBurn);
        }
    }

    /** The multiple of their damage on this level. */
    public double strength = 1;

    private final World world;
    private final Doors doors;
    private final Harm harm;
    private final OpenSpace space;
    private final Store<Trap> traps;
    private final Transform pose = new Transform();
    private final Vector3d offset = new Vector3d();

    public Hazards(World world, Doors doors, Harm harm) {
        this.world = world;
        this.doors = doors;
        this.harm = harm;
        space = new OpenSpace(world);
        traps = world.entities.store(Trap::new);
    }

    /**
     * Puts one at a point on the way, or above or below it, and returns whether there was a place for it.
     *
     * @param along the unit direction of the way there
     */
    public boolean place(Hazard kind, Vector3dc at, Vector3dc along) {
        double above = space.reach(at, UP, HIGHEST_ROOF);
        double below = space.reach(at, DOWN, HIGHEST_ROOF);
        pose.set(at);
        switch (kind) {
            case MINE -> {
                Trap mine = add(kind, RaidLook.MINE, 1);
                mine.seconds = -ARMING_SECONDS;
            }
            case ICICLE, ROCK -> {
                if (above == HIGHEST_ROOF || above < 2 * BODY_RADIUS) {
                    return false;
                }
                pose.position.y += above - BODY_RADIUS;
                Trap hanging = add(kind, kind == Hazard.ROCK ? RaidLook.ROCK : RaidLook.ICICLE, 1);
                hanging.length = above + below - 2 * BODY_RADIUS;
            }
            case GEYSER -> {
                if (below == HIGHEST_ROOF) {
                    return false;
                }
                pose.position.y -= below;
                add(kind, RaidLook.GEYSER, above + below).length = above + below;
            }
            case GATE -> {
                return spanPassage(Directions.nearestAxis(along, new Vector3d()));
            }
        }
        return true;
    }

    public void step() {
        for (int place = 0; place < traps.size(); place++) {
            Trap trap = traps.at(place);
            int id = traps.id(place);
            switch (trap.kind) {
                case MINE -> tickMine(id, trap);
                case ICICLE, ROCK -> tickFall(id, trap);
                case GEYSER, GATE -> tickCycle(id, trap);
            }
        }
    }

    private boolean spanPassage(Vector3dc axis) {
        Vector3d one = Directions.across(axis, new Vector3d());
        double width = Math.max(centre(pose.position, one), centre(pose.position, one.cross(axis)));
        if (width > WIDEST_GATE) {
            return false;
        }
        pose.turnToward(new Vector3d(0, 0, 1), axis, Math.PI, offset);
        add(Hazard.GATE, RaidLook.GATE, width / 2).length = width / 2;
        return true;
    }

    /** Moves a point along an axis to midway between the walls, and returns how far apart they are. */
    private double centre(Vector3d point, Vector3dc axis) {
        double ahead = space.reach(point, axis, WIDEST_GATE);
        double behind = space.reach(point, axis.negate(offset), WIDEST_GATE);
        point.fma((ahead - behind) / 2, axis);
        return ahead + behind;
    }

    private Trap add(Hazard kind, Look look, double scale) {
        int id = world.spawn(pose);
        world.appearances.add(id).set(look, 0, 0, scale);
        boolean cycles = kind.nature().activeSeconds() > 0;
        if (!cycles) {
            harm.targets.add(id).set(BODY_RADIUS, 1, 0);
        }
        Trap trap = traps.add(id);
        trap.kind = kind;
        trap.seconds = cycles ? world.rng.uniform(0, kind.nature().cycleSeconds()) : 0;
        trap.sinceBurn = 0;
        trap.length = 0;
        return trap;
    }

    private void tickMine(int id, Trap mine) {
        Hazard.Nature nature = mine.kind.nature();
        Vector3dc at = world.position(id);
        Vector3dc player = world.position(world.player);
        if (mine.seconds < 0) {
            mine.seconds = Math.min(0, mine.seconds + World.TICK_SECONDS);
        } else if (mine.seconds > 0 || (at.distance(player) < nature.senses() && doors.isInSight(at, player))) {
            if (mine.seconds == 0) {
                world.announce(RaidEvent.MINE_ARMED, at, 0);
                world.appearances.get(id).glow = Appearance.FULL_GLOW;
            }
            mine.seconds += World.TICK_SECONDS;
        }
        if (mine.seconds > nature.warningSeconds() || harm.targets.get(id).points <= 0) {
            burst(id, mine);
        }
    }

    private void tickFall(int id, Trap trap) {
        Hazard.Nature nature = trap.kind.nature();
        Vector3d at = world.position(id);
        Vector3dc player = world.position(world.player);
        boolean wasShot = harm.targets.get(id).points <= 0;
        if (trap.seconds == 0) {
            boolean isNear = player.y() < at.y
                    && offset.set(player).sub(at).setComponent(1, 0).length() < nature.senses();
            if (!(wasShot || trap.kind == Hazard.ROCK || (isNear && doors.isInSight(at, player)))) {
                return;
            }
            world.announce(RaidEvent.HAZARD_LOOSENED, at, trap.kind.ordinal());
            world.appearances.get(id).glow = Appearance.FULL_GLOW;
        }
        trap.seconds = Math.max(trap.seconds + World.TICK_SECONDS, wasShot ? nature.warningSeconds() : 0);
        double fall = GRAVITY * Math.max(0, trap.seconds - nature.warningSeconds()) * World.TICK_SECONDS;
        at.y -= Math.min(fall, trap.length);
        trap.length -= fall;
        boolean strikes = fall > 0
                && (at.distance(player) < BODY_RADIUS + Flight.RADIUS + fall
                        || harm.nearest(at, BODY_RADIUS) != Entities.NONE);
        if (strikes || trap.length <= 0) {
            world.announce(RaidEvent.HAZARD_SHATTERED, at, trap.kind.ordinal());
            burst(id, trap);
        }
    }

    private void burst(int id, Trap trap) {
        world.entities.delete(id);
        harm.targets.get(id).points = 0;
        harm.explode(
                world.position(id),
                trap.kind.nature().radius(),
                strength * trap.kind.nature().damage(),
                Cause.of(trap.kind));
    }

    private void tickCycle(int id, Trap trap) {
        Hazard.Nature nature = trap.kind.nature();
        Transform place = world.transforms.get(id);
        Appearance appearance = world.appearances.get(id);
        trap.seconds += World.TICK_SECONDS - (trap.seconds > nature.cycleSeconds() ? trap.seconds : 0);
        trap.sinceBurn += World.TICK_SECONDS;
        boolean burns = trap.seconds > nature.restSeconds() + nature.warningSeconds();
        if (burns && appearance.glow < Appearance.FULL_GLOW) {
            world.announce(RaidEvent.HAZARD_FLARED, place.position, trap.kind.ordinal());
        }
        appearance.glow = burns ? Appearance.FULL_GLOW : trap.seconds > nature.restSeconds() ? 1 : 0;
        if (!burns || trap.sinceBurn < BURN_EVERY_SECONDS) {
            return;
        }
        if (touches(trap, place, world.position(world.player), Flight.RADIUS)) {
            trap.sinceBurn = 0;
            harm.hurtPlayer(strength * nature.damage(), Cause.of(trap.kind), place.position);
        }
        for (int i = 0; trap.kind == Hazard.GEYSER && i < harm.targets.size(); i++) {
            Target target = harm.targets.at(i);
            // Only what is on the move is burnt, or a guard placed by a vent would be gone before the player came.
            int enemy = harm.targets.id(i);
            if (target.isSought
                    && touches(trap, place, world.position(enemy), target.radius)
                    && world.appearances.get(enemy).glow > 0) {
                trap.sinceBurn = 0;
                harm.scorch(enemy, strength * nature.damage());
            }
        }
    }

    private boolean touches(Trap trap, Transform place, Vector3dc point, double radius) {
        point.sub(place.position, offset);
        if (trap.kind == Hazard.GEYSER) {
            double reach = trap.kind.nature().radius() + radius;
            return offset.x * offset.x + offset.z * offset.z < reach * reach && offset.y > 0 && offset.y < trap.length;
        }
        place.rotation.transformInverseUnit(offset).absolute();
        return offset.z < radius && Math.max(offset.x, offset.y) < trap.length;
    }
}
