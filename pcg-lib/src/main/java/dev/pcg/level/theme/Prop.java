package dev.pcg.level.theme;

import dev.pcg.level.prop.Pose;
import dev.pcg.level.prop.Solids;
import dev.pcg.level.prop.model.Formations;
import dev.pcg.level.prop.model.Lamps;
import dev.pcg.level.prop.model.Machines;
import dev.pcg.level.prop.model.Monuments;
import dev.pcg.level.prop.model.Stores;
import dev.pcg.random.Rng;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The props that a theme can name. Each is a few closed solids, and no two of a kind are quite alike. */
public enum Prop {
    // Width, height and depth.
    CRATE(Mount.FLOOR, 0.9, 0.85, 0.9, Stores::crate),
    CRATES(Mount.FLOOR, 1.8, 1.55, 1, Stores::crates),
    BARREL(Mount.FLOOR, 0.75, 1, 0.75, Stores::barrel),
    BARRELS(Mount.FLOOR, 1.6, 1, 0.9, Stores::barrels),
    SHELF(Mount.FLOOR, 1.6, 1.9, 0.5, Stores::shelf),
    TABLE(Mount.FLOOR, 1.7, 1.25, 0.8, Stores::table),
    MINE_CART(Mount.FLOOR, 1.7, 1.3, 1, Stores::mineCart),
    TIMBERS(Mount.FLOOR, 1.9, 0.65, 0.8, Stores::timbers),
    CONSOLE(Mount.FLOOR, 1.5, 1.75, 0.8, Machines::console),
    CABINET(Mount.FLOOR, 1.5, 2, 0.65, Machines::cabinet),
    TANK(Mount.FLOOR, 1, 2.2, 1, Machines::tank),
    REACTOR(Mount.FLOOR, 1, 2.3, 1, Machines::reactor, new Glow("crystal", 0, 1.2, 0.9)),
    SCREEN(Mount.WALL, 1.3, 0.8, 0.15, Machines::screen),
    VENT(Mount.WALL, 1, 0.7, 0.15, Machines::vent),
    SARCOPHAGUS(Mount.FLOOR, 2, 1.15, 0.9, Monuments::sarcophagus),
    URN(Mount.FLOOR, 0.7, 1, 0.7, Monuments::urn),
    URNS(Mount.FLOOR, 1.4, 1, 0.8, Monuments::urns),
    ALTAR(Mount.FLOOR, 1.7, 1.5, 0.8, Monuments::altar, new Glow("lamp", 0, 1.6, 0.4)),
    STATUE(Mount.FLOOR, 0.9, 2.4, 0.8, Monuments::statue),
    HOARD(Mount.FLOOR, 1.7, 0.7, 1, Monuments::hoard),
    BANNER(Mount.WALL, 1, 1.6, 0.15, Monuments::banner),
    WALL_LAMP(Mount.WALL, 0.9, 0.25, 0.16, Lamps::wallLamp, new Glow("lamp", 0, -0.1, 1)),
    CEILING_LAMP(Mount.CEILING, 1.5, 0.16, 0.5, Lamps::ceilingLamp, new Glow("lamp", 0, -1.1, 0)),
    FLOOR_LAMP(Mount.FLOOR, 0.6, 1.9, 0.6, Lamps::floorLamp, new Glow("lamp", 0, 1.7, 0.6)),
    LANTERN(Mount.CEILING, 0.34, 0.62, 0.34, Lamps::lantern, new Glow("lamp", 0, -0.9, 0)),
    WALL_LANTERN(Mount.WALL, 0.34, 0.7, 0.5, Lamps::wallLantern, new Glow("lamp", 0, -0.1, 1)),
    CHANDELIER(Mount.CEILING, 1.4, 1.1, 1.4, Lamps::chandelier, new Glow("lamp", 0, -1.3, 0)),
    TORCH(Mount.WALL, 0.2, 0.9, 0.36, Lamps::torch, new Glow("lamp", 0, 0.3, 0.9)),
    BRAZIER(Mount.FLOOR, 0.8, 1.6, 0.8, Lamps::brazier, new Glow("lamp", 0, 1.8, 0.6)),
    CANDLES(Mount.FLOOR, 0.6, 0.6, 0.6, Lamps::candles, new Glow("lamp", 0, 0.8, 0.2)),
    // The natural ones come last.
    BOULDER(Mount.FLOOR, 1.5, 0.9, 1.5, Formations::boulder),
    RUBBLE(Mount.FLOOR, 1.4, 0.4, 1.4, Formations::rubble),
    STALAGMITE(Mount.FLOOR, 0.9, 1.8, 0.9, Formations::stalagmite),
    STALAGMITES(Mount.FLOOR, 1.5, 1.8, 1.5, Formations::stalagmites),
    STALACTITE(Mount.CEILING, 0.7, 1.5, 0.7, Formations::stalactite),
    STALACTITES(Mount.CEILING, 1.3, 1.5, 1.3, Formations::stalactites),
    ICICLES(Mount.CEILING, 0.9, 1.4, 0.9, Formations::icicles),
    CRYSTALS(Mount.FLOOR, 1.5, 1.4, 1.5, Formations::crystals, new Glow("crystal", 0, 1.6, 0)),
    MUSHROOM(Mount.FLOOR, 1.3, 1.2, 1.3, Formations::mushroom, new Glow("growth", 0, 1.5, 0)),
    MUSHROOMS(Mount.FLOOR, 1.1, 0.7, 1.1, Formations::mushrooms, new Glow("growth", 0, 1, 0)),
    BASALT(Mount.FLOOR, 1.4, 1.8, 1.4, Formations::basalt),
    FUMAROLE(Mount.FLOOR, 1.4, 0.8, 1.4, Formations::fumarole, new Glow("liquid", 0, 1.3, 0));

    /** What a prop is fixed to. It sinks a little into that surface. */
    public enum Mount {
        /** Its origin is under its middle. Natural ones may as well grow out of any surface, with their y along its normal. */
        FLOOR,
        /** Its origin is behind its middle, and its z points out of the wall. */
        WALL,
        /** Its origin is over its middle. Its y still points up. */
        CEILING
    }

    /**
     * Where a light belongs if the slot's material has an emission. It is outside the prop, which would else shade it.
     *
     * @param offset for {@link Pose#point(Vector3dc)}
     */
    public record Glow(String slot, Vector3dc offset) {
        Glow(String slot, double x, double y, double z) {
            this(slot, new Vector3d(x, y, z));
        }
    }

    private final Mount mount;
    private final double width;
    private final double height;
    private final double depth;

    @SuppressWarnings("ImmutableEnumChecker") // A static method.
    private final BiConsumer<Solids, Rng> shape;

    @SuppressWarnings("ImmutableEnumChecker") // Its vector is read-only.
    private final @Nullable Glow glow;

    Prop(Mount mount, double width, double height, double depth, BiConsumer<Solids, Rng> shape) {
        this(mount, width, height, depth, shape, null);
    }

    Prop(Mount mount, double width, double height, double depth, BiConsumer<Solids, Rng> shape, @Nullable Glow glow) {
        this.mount = mount;
        this.width = width;
        this.height = height;
        this.depth = depth;
        this.shape = shape;
        this.glow = glow;
    }

    public Mount mount() {
        return mount;
    }

    /** Whether it is rock or something that grows, and not made by anyone. */
    public boolean isNatural() {
        return compareTo(BOULDER) >= 0;
    }

    /** Whether it may hang lower than its ceiling, on a longer chain. */
    public boolean hangsOnAChain() {
        return this == LANTERN || this == CHANDELIER;
    }

    /** Whether it can be fixed to such a surface. */
    public boolean suits(Mount surface) {
        return mount == surface || (isNatural() && mount == Mount.FLOOR);
    }

    /** The most that it spans along x, in metres at a scale of 1. */
    public double width() {
        return width;
    }

    /** The most that it rises from a floor, hangs from a ceiling, or spans on a wall. */
    public double height() {
        return height;
    }

    /** The most that it spans along z. */
    public double depth() {
        return depth;
    }

    public Optional<Glow> glow() {
        return Optional.ofNullable(glow);
    }

    /** Adds one, and leaves the solids' pose as it was. */
    public void addTo(Solids solids, Pose pose, Rng rng) {
        Pose before = solids.pose();
        shape.accept(solids.at(pose), rng);
        solids.at(before);
    }
}
