package dev.pcg.game.mode.raid.rules.mission;

import dev.pcg.game.engine.sim.Flight;
import dev.pcg.game.engine.sim.Stage;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.raid.rules.content.Site;
import dev.pcg.game.mode.raid.rules.place.Doors;
import dev.pcg.game.mode.raid.rules.place.OpenSpace;
import dev.pcg.game.mode.raid.rules.place.Waypoints;
import dev.pcg.level.Level;
import dev.pcg.level.Room;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A site as it was generated, with what the rules have worked out about its space. */
public final class Ground {
    /** How far from a room's heart things are scattered, as a share of its width. */
    private static final double SCATTER = 0.35;

    public final Site site;
    public final Stage stage;
    public final Level level;
    public final Waypoints waypoints;

    final OpenSpace space;

    /** Its position. */
    final int biome;

    private final World world;
    private final @Nullable Vector3dc[] hearts;

    Ground(World world, Doors doors, Site site, Stage stage) {
        this.world = world;
        this.site = site;
        this.stage = stage;
        level = stage.level();
        biome = site.biome().position();
        waypoints = new Waypoints(world, doors, level.navigation(), stage.shipRadius());
        space = new OpenSpace(world);
        hearts = new Vector3dc[level.rooms().size()];
    }

    /** Its most open place. */
    public Vector3dc heartOf(Room room) {
        Vector3dc heart = hearts[room.id()];
        if (heart == null) {
            heart = space.heartOf(room, waypoints);
            hearts[room.id()] = heart;
        }
        return heart;
    }

    Optional<Room> room(String role) {
        return level.rooms().stream().filter(room -> room.role().equals(role)).findFirst();
    }

    /** Somewhere in sight of its heart. */
    Vector3d anywhereIn(Room room) {
        Vector3d offset = world.rng.unitVector().mul(room.bounds().size()).mul(SCATTER);
        return space.shift(new Vector3d(heartOf(room)), offset, Flight.RADIUS);
    }

    /** A spawn's place, clear of the floor and the walls by a radius. */
    Vector3d afloat(Spawn spawn, double radius) {
        Vector3d at = new Vector3d(stage.aloft(spawn));
        at.y += spawn.kind() == SpawnKind.CHEST ? spawn.radius() : 0;
        return space.ease(at, radius);
    }
}
