package dev.pcg.level.grid.station;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.level.Door;
import dev.pcg.level.Level;
import dev.pcg.level.Spawn;
import dev.pcg.level.grid.TileMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector2ic;
import org.joml.Vector3fc;

/** Picks out the doors and spawns of one floor, for grids and dungeons alike. */
public abstract class FloorTileMap implements TileMap {
    private final Level whole;

    protected FloorTileMap(Level whole) {
        this.whole = whole;
    }

    /** Whether a point is on this floor. */
    protected abstract boolean holds(Vector3fc point);

    /** The point that decides which floor a spawn is on. */
    protected abstract Vector3fc anchorOf(Spawn spawn);

    @Override
    public final List<Door> doors() {
        return whole.doors().stream()
                .filter(door -> holds(door.bounds().centre()))
                .collect(toReadOnlyList());
    }

    @Override
    public final List<Spawn> spawns() {
        Set<Vector2ic> taken = new LinkedHashSet<>();
        return whole.spawns().stream()
                .filter(spawn -> holds(anchorOf(spawn)) && taken.add(tileOf(spawn)))
                .collect(toReadOnlyList());
    }
}
