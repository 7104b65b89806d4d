package example.libgdx;

import dev.pcg.Listener;
import dev.pcg.Seed;
import dev.pcg.director.Director;
import dev.pcg.item.Item;
import dev.pcg.item.LootTable;
import dev.pcg.level.Door;
import dev.pcg.level.Key;
import dev.pcg.level.LinkKind;
import dev.pcg.level.Side;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.grid.TileMap;
import dev.pcg.level.tiles.TileLayer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.joml.Vector2i;
import org.joml.Vector2ic;

/** One floor of the dungeon, and its rules. Nothing here needs libGDX. */
final class Floor {
    final DungeonLevel level;
    final TileMap map;
    final TileLayer ground;
    final int depth;
    final Map<Vector2ic, Spawn> things = new HashMap<>();
    final List<Spawn> keysHeld = new ArrayList<>();
    final Set<Door> opened = new HashSet<>();
    final Vector2ic exit;
    Vector2ic player;
    String news = "Arrows walk, and Space travels to the next key or the exit.";

    Floor(Crypt crypt, Seed run, int depth, Listener loadingScreen) {
        this.depth = depth;
        DungeonLevel empty = Dungeon.recipe(0)
                .withSeed(run)
                .nth(depth)
                .with(Dungeon.PLAN, crypt.plan())
                .generate(loadingScreen);
        level = Director.FIXED.populate(empty).applyTo(empty);
        map = level.tileMap(0);
        ground = crypt.tiler().tile(level, 0);
        map.spawns().forEach(spawn -> things.put(map.tileOf(spawn), spawn));
        player = map.tileOf(level.spawns(SpawnKind.PLAYER).get(0));
        exit = map.tileOf(level.spawns(SpawnKind.EXIT).get(0));
        things.remove(player);
    }

    void step(Vector2ic to) {
        Optional<String> obstacle = obstacle(player, to);
        if (obstacle.isPresent()) {
            news = obstacle.get();
            return;
        }
        player = to;
        map.doorAt(to.x(), to.y()).filter(opened::add).ifPresent(door -> {
            switch (door.kind()) {
                case SECRET -> news = "The wall gives way.";
                case SHORTCUT -> news = "You lift the bar, and open a shortcut.";
                case ONE_WAY -> news = "The door falls shut behind you.";
                default -> {}
            }
        });
        Spawn met = things.get(to);
        if (met != null) {
            meet(met);
        }
    }

    boolean isBossRoom(int x, int y) {
        return map.roomAt(x, y).filter(room -> room.role().equals("boss")).isPresent();
    }

    /** The steps to the nearest key, or else to the exit, through the doors that will open. */
    List<Vector2ic> travel() {
        Map<Vector2ic, Vector2ic> cameFrom = new HashMap<>(Map.of(player, player));
        Deque<Vector2ic> edge = new ArrayDeque<>(List.of(player));
        while (!isGoal(edge.element())) {
            Vector2ic from = edge.remove();
            for (Side side : Side.COMPASS) {
                Vector2ic to = new Vector2i(from).add(side.along(0), side.along(2));
                if (obstacle(from, to).isEmpty() && cameFrom.putIfAbsent(to, from) == null) {
                    edge.add(to);
                }
            }
        }
        List<Vector2ic> steps = new ArrayList<>();
        for (Vector2ic at = edge.element(); !at.equals(player); at = Objects.requireNonNull(cameFrom.get(at))) {
            steps.add(0, at);
        }
        return steps;
    }

    private boolean isGoal(Vector2ic tile) {
        Spawn thing = things.get(tile);
        return thing != null && (thing.kind() == SpawnKind.KEY || thing.kind() == SpawnKind.EXIT);
    }

    /** Why a step cannot be taken. */
    private Optional<String> obstacle(Vector2ic from, Vector2ic to) {
        Door door = map.doorAt(to.x(), to.y()).orElse(null);
        if (door == null) {
            return map.isWall(to.x(), to.y()) ? Optional.of(news) : Optional.empty();
        }
        Key lock = door.namedKey();
        if (lock != null && keysHeld.stream().noneMatch(key -> lock.equals(key.namedKey()))) {
            return Optional.of("This door needs the " + lock.name() + " key.");
        }
        float towardFront = door.facing().dot(to.x() - from.x(), 0, to.y() - from.y());
        if (door.kind() == LinkKind.ONE_WAY && towardFront > 0) {
            return Optional.of("This door has no handle on your side.");
        }
        boolean isBarred = door.kind() == LinkKind.SHORTCUT && towardFront < 0 && !opened.contains(door);
        return isBarred ? Optional.of("This gate is barred from the other side.") : Optional.empty();
    }

    private void meet(Spawn met) {
        news = switch (met.name()) {
            case "key" ->
                "You take the " + Objects.requireNonNull(met.namedKey()).name() + " key.";
            case "chest" -> "The chest holds " + loot(met) + ".";
            case "enemy", "boss" -> "The monster leaves " + loot(met) + ".";
            case "trap" -> "You disarm a trap.";
            case "health" -> "You feel better.";
            case "crystal" -> "You pocket a crystal.";
            default -> met.properties().text("says").orElse(news);
        };
        if (met.kind() == SpawnKind.KEY) {
            keysHeld.add(met);
        }
        if (met.kind() != SpawnKind.CUSTOM || met.name().equals("boss")) {
            things.remove(player);
        }
    }

    private String loot(Spawn source) {
        Seed seed = Seed.of(source.properties().text("seed").orElseThrow());
        List<Item> items =
                LootTable.fantasy().drop(source.name(), Math.min(LootTable.HIGHEST_LEVEL, 1 + 3 * depth), 0, seed);
        return items.isEmpty() ? "nothing" : items.stream().map(Item::name).collect(Collectors.joining(", "));
    }
}
