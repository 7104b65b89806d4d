package example.tutorial;

import dev.pcg.director.Director;
import dev.pcg.io.level.PlanFiles;
import dev.pcg.level.Door;
import dev.pcg.level.Key;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.grid.TileMap;
import dev.pcg.level.plan.Plan;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector2i;
import org.joml.Vector2ic;

/** One floor, and the rules of walking on it. */
final class Quest {
    final DungeonLevel level;
    final TileMap map;
    final Map<Vector2ic, Spawn> things = new HashMap<>();
    final List<Key> keys = new ArrayList<>();
    final Spawn player;
    Vector2ic at;

    Quest(Path planFile, int depth) {
        Plan plan = PlanFiles.readPlan(planFile);
        DungeonLevel empty =
                Dungeon.recipe("my game").nth(depth).with(Dungeon.PLAN, plan).generate();
        level = Director.FIXED.populate(empty).applyTo(empty);
        map = level.tileMap(0);
        player = level.spawns(SpawnKind.PLAYER).get(0);
        at = map.tileOf(player);
        map.spawns().forEach(spawn -> things.put(map.tileOf(spawn), spawn));
        things.remove(at);
    }

    /** Takes a step if nothing is in the way, and says whether that reached the exit. */
    boolean step(int east, int south) {
        Vector2ic to = new Vector2i(at).add(east, south);
        Key lock = map.doorAt(to.x(), to.y()).map(Door::namedKey).orElse(null);
        if (map.isWall(to.x(), to.y()) || (lock != null && !keys.contains(lock))) {
            return false;
        }
        at = to;
        Spawn met = things.remove(to);
        if (met != null && met.namedKey() != null) {
            keys.add(met.namedKey());
        }
        return met != null && met.kind() == SpawnKind.EXIT;
    }
}
