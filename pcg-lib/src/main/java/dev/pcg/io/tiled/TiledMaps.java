package dev.pcg.io.tiled;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.Names;
import dev.pcg.level.Key;
import dev.pcg.level.KeyColour;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.layout.LayoutBuilder;
import dev.pcg.level.layout.LayoutException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;

/** Reads a whole level from a Tiled map: an export that was edited by hand, or one drawn from nothing. */
public final class TiledMaps {
    private TiledMaps() {}

    /**
     * The layout that a map shows. Spawns that a level scattered are left out unless they were moved or changed, so an
     * unedited export gives the layout that it was written from.
     *
     * @throws dev.pcg.data.BadInputException if it cannot be read, or is no level that can be finished, naming the tile
     */
    public static Layout read(Path file) {
        return read(file, named -> {});
    }

    /** The same, telling of the tilesets, pictures and other files that the map names. */
    public static Layout read(Path file, Consumer<Path> named) {
        TmxMap map = TmxMap.read(file, named, new XmlAllowance());
        List<TmxMap> parts = map.floors();
        List<MapFloor> floors = parts.stream().map(MapFloor::new).collect(toReadOnlyList());
        for (String kind : List.of("player", "exit")) {
            if (floors.stream().noneMatch(floor -> floor.hasSpawn(kind))) {
                throw map.error("the map has no " + kind + "; put an object of the class " + kind + " on the floor");
            }
        }
        int spare = floors.stream().allMatch(MapFloor::hasSpareEdges) ? 1 : 0;
        LayoutBuilder layout =
                map.element.blame(() -> Layout.builder(map.width - spare, map.height - spare, floors.size()));
        Map<String, Key> keys = keysOf(floors.stream().flatMap(MapFloor::keyed).collect(toReadOnlyList()), map);
        try {
            floors.forEach(floor -> floor.addTo(layout, keys));
            addLabels(floors, layout);
            return layout.build();
        } catch (LayoutException fault) {
            throw map.error(parts.get(fault.floor()).describe(fault.x(), fault.y()) + ": " + fault.problem());
        }
    }

    private static void addLabels(List<MapFloor> floors, LayoutBuilder layout) {
        Set<String> names = new TreeSet<>();
        floors.stream()
                .flatMap(MapFloor::labels)
                .sorted(Comparator.comparingDouble(MapFloor.Label::order))
                .forEach(label -> {
                    if (!names.add(label.room().name())) {
                        throw label.object()
                                .element()
                                .error("two rooms are named "
                                        + Names.quote(label.room().name()) + "; rename one");
                    }
                    layout.label(label.room());
                });
    }

    private static Map<String, Key> keysOf(List<MapObject> keyed, TmxMap map) {
        Map<String, Key> keys = new TreeMap<>();
        List<String> names = keyed.stream().map(MapFloor::keyNameOf).distinct().collect(toReadOnlyList());
        map.element.blame(() -> Key.named(names)).forEach(key -> keys.put(key.name(), key));
        for (MapObject object : keyed) {
            String name = MapFloor.keyNameOf(object);
            if (!object.text("key-colour").isEmpty()) {
                keys.put(name, new Key(name, object.choice("key-colour", List.of(KeyColour.values()))));
            }
        }
        return keys;
    }
}
