package dev.pcg.viewer.overlay;

import dev.pcg.data.DataWriter;
import dev.pcg.director.Encounter;
import dev.pcg.director.Population;
import dev.pcg.level.Level;
import dev.pcg.level.Room;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import dev.pcg.mesh.Bounds;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The overlays of what stands in a level, and of where it may. The start, the exit and the keys are not among them. */
public final class SpawnOverlays {
    public static final String POPULATION = "population";

    private static final Map<SpawnKind, Integer> COLOURS = Map.of(
            SpawnKind.ENEMY, 0xF0625A,
            SpawnKind.TRAP, 0xF5A54A,
            SpawnKind.CHEST, 0xF2D24B,
            SpawnKind.HEALTH, 0x5FD69A,
            SpawnKind.CRYSTAL, 0x5FE0E0);
    private static final List<Integer> OWN_COLOURS =
            List.of(0xC77DFF, 0xF078B8, 0xF2F2F0, 0x8FA2FF, 0xB8E04A, 0xF5C9B0, 0xC98A50, 0x4FB8A8);

    private SpawnOverlays() {}

    public static Overlay population(Level level, Population population) {
        Overlay overlay = emptyFor(
                POPULATION,
                level.spawns().stream().filter(spawn -> spawn.kind() == SpawnKind.CRYSTAL),
                population.encounters().stream().map(Encounter::spawn));
        for (Encounter encounter : population.encounters()) {
            Spawn spawn = encounter.spawn();
            overlay.entry(spawn.name(), 0).things().add(thingOf(spawn.name(), spawn, level, out -> {
                if (encounter.difficulty() > 0) {
                    out.name("difficulty").value(encounter.difficulty() + " of 5");
                }
                out.name("metAt").value(Math.round(100 * encounter.along()) + "% of the route");
                out.name("seed").value(encounter.seed().toString());
            }));
        }
        level.spawns(SpawnKind.CRYSTAL).forEach(spawn -> add(spawn, level, overlay));
        return overlay;
    }

    /** Of one of the library's kinds. */
    public static int colourOf(SpawnKind kind) {
        return 0xFF000000 | COLOURS.getOrDefault(kind, OWN_COLOURS.get(0));
    }

    static Overlay pool(Level level) {
        List<Spawn> pool = level.spawns().stream()
                .filter(spawn -> !spawn.kind().isEssential())
                .toList();
        Overlay overlay = emptyFor("spawn points", pool.stream(), Stream.empty());
        pool.forEach(spawn -> add(spawn, level, overlay));
        return overlay;
    }

    static Overlay.Thing thingOf(String title, Spawn spawn, Level level) {
        return thingOf(title, spawn, level, out -> {});
    }

    private static void add(Spawn spawn, Level level, Overlay overlay) {
        overlay.entry(spawn.name(), 0).things().add(thingOf(spawn.name(), spawn, level));
    }

    /** With the library's kinds first in its legend, and then the designer's by name. */
    private static Overlay emptyFor(String name, Stream<Spawn> some, Stream<Spawn> others) {
        Overlay overlay = new Overlay(name);
        List<String> kinds = Stream.concat(some, others)
                .map(Spawn::name)
                .distinct()
                .sorted(Comparator.comparing(SpawnKind::named).thenComparing(Comparator.naturalOrder()))
                .toList();
        int own = 0;
        for (String kind : kinds) {
            Integer colour = COLOURS.get(SpawnKind.named(kind));
            overlay.entry(kind, colour != null ? colour : OWN_COLOURS.get(own++ % OWN_COLOURS.size()));
        }
        return overlay;
    }

    private static Overlay.Thing thingOf(String title, Spawn spawn, Level level, Consumer<DataWriter> more) {
        Bounds point = new Bounds(spawn.position(), spawn.position());
        return new Overlay.Thing(title, point, spawn.room(), Icon.of(spawn.kind()), out -> {
            more.accept(out.beginObject());
            out.name("room")
                    .value(
                            spawn.room() == Room.NONE
                                    ? "a passage"
                                    : LevelOverlays.titleOf(level.rooms().get(spawn.room())));
            out.name("position").point(spawn.position()).name("facing").point(spawn.facing());
            out.name("radius").value(spawn.radius());
            spawn.properties().writeField(out);
            out.endObject();
        });
    }
}
