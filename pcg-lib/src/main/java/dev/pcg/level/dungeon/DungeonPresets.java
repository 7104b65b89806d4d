package dev.pcg.level.dungeon;

import static dev.pcg.level.plan.FloorShape.CAVE;
import static dev.pcg.level.plan.FloorShape.CROSS;
import static dev.pcg.level.plan.FloorShape.ELL;
import static dev.pcg.level.plan.FloorShape.HALL;
import static dev.pcg.level.plan.FloorShape.OCTAGON;
import static dev.pcg.level.plan.FloorShape.RECTANGLE;
import static dev.pcg.level.plan.FloorShape.ROUND;

import dev.pcg.level.theme.Theme;
import dev.pcg.param.IntRange;
import dev.pcg.param.Preset;
import java.util.List;

/** The presets of {@link Dungeon}. */
final class DungeonPresets {
    private DungeonPresets() {}

    static List<Preset<DungeonLevel>> all() {
        return List.of(
                Preset.<DungeonLevel>of("zelda", "Rooms of one screen each, wall to wall, with many keys and secrets")
                        .with(Dungeon.ROOMS, IntRange.of(19, 25))
                        .with(Dungeon.LOOPS, IntRange.of(2, 4))
                        .with(Dungeon.KEYS, IntRange.of(3, 4))
                        .with(Dungeon.SECRETS, 0.35)
                        .with(Dungeon.SHAPES, List.of(HALL, HALL, HALL, HALL, RECTANGLE, OCTAGON, CROSS))
                        .with(Dungeon.ROOM_WIDTH, IntRange.of(13))
                        .with(Dungeon.ROOM_DEPTH, IntRange.of(9))
                        .with(Dungeon.DOORS, DoorPlacing.MIDDLE)
                        .with(Dungeon.SHARED_WALLS, 1.0)
                        .with(Dungeon.COMPACTNESS, 0.8),
                Preset.<DungeonLevel>of("roguelike", "Plain rooms far apart, with long, crooked corridors")
                        .with(Dungeon.THEME, Theme.named("mine"))
                        .with(Dungeon.ROOMS, IntRange.of(14, 18))
                        .with(Dungeon.LOOPS, IntRange.of(3, 4))
                        .with(Dungeon.KEYS, IntRange.of(0, 1))
                        .with(Dungeon.SECRETS, 0.3)
                        .with(Dungeon.ONE_WAYS, 0.0)
                        .with(Dungeon.SHAPES, List.of(RECTANGLE, RECTANGLE, RECTANGLE, RECTANGLE, RECTANGLE, HALL, ELL))
                        .with(Dungeon.ROOM_WIDTH, IntRange.of(4, 13))
                        .with(Dungeon.ROOM_DEPTH, IntRange.of(3, 8))
                        .with(Dungeon.CORRIDOR_LENGTH, IntRange.of(4, 11))
                        .with(Dungeon.SHARED_WALLS, 0.0)
                        .with(Dungeon.BENDS, 0.7)
                        .with(Dungeon.COMPACTNESS, 1.0),
                Preset.<DungeonLevel>of("caverns", "Natural caves, joined by worn passages with no doors")
                        .with(Dungeon.THEME, Theme.named("limestone"))
                        .with(Dungeon.ROOMS, IntRange.of(13, 17))
                        .with(Dungeon.LOOPS, IntRange.of(2, 4))
                        .with(Dungeon.KEYS, IntRange.of(0, 1))
                        .with(Dungeon.SHAPES, List.of(CAVE))
                        .with(Dungeon.ROOM_WIDTH, IntRange.of(9, 22))
                        .with(Dungeon.ROOM_DEPTH, IntRange.of(8, 17))
                        .with(Dungeon.CORRIDORS, CorridorStyle.CAVE)
                        .with(Dungeon.CORRIDOR_LENGTH, IntRange.of(4, 9))
                        .with(Dungeon.DOOR_WIDTH, 2)
                        .with(Dungeon.SHARED_WALLS, 0.15)
                        .with(Dungeon.BENDS, 0.6)
                        .with(Dungeon.COMPACTNESS, 0.9),
                Preset.<DungeonLevel>of("ruin", "Halls and round chambers, with caves that have broken into them")
                        .with(Dungeon.ROOMS, IntRange.of(22, 28))
                        .with(Dungeon.LOOPS, IntRange.of(3, 5))
                        .with(Dungeon.KEYS, IntRange.of(2, 3))
                        .with(Dungeon.SECRETS, 0.3)
                        .with(Dungeon.SHAPES, List.of(CAVE, CAVE, CAVE, HALL, HALL, RECTANGLE, ROUND, CROSS, ELL))
                        .with(Dungeon.ROOM_WIDTH, IntRange.of(6, 15))
                        .with(Dungeon.ROOM_DEPTH, IntRange.of(6, 12))
                        .with(Dungeon.CORRIDOR_LENGTH, IntRange.of(3, 7))
                        .with(Dungeon.SHARED_WALLS, 0.35)
                        .with(Dungeon.BENDS, 0.35)
                        .with(Dungeon.COMPACTNESS, 0.85),
                Preset.<DungeonLevel>of("palace", "Grand symmetrical rooms on axes, with wide doors and galleries")
                        .with(Dungeon.ROOMS, IntRange.of(15, 19))
                        .with(Dungeon.LOOPS, IntRange.of(2, 3))
                        .with(Dungeon.KEYS, IntRange.of(2))
                        .with(Dungeon.SHAPES, List.of(HALL, HALL, HALL, CROSS, ROUND, OCTAGON, RECTANGLE))
                        .with(Dungeon.ROOM_WIDTH, IntRange.of(7, 19))
                        .with(Dungeon.ROOM_DEPTH, IntRange.of(7, 15))
                        .with(Dungeon.DOORS, DoorPlacing.MIDDLE)
                        .with(Dungeon.DOOR_WIDTH, 3)
                        .with(Dungeon.CORRIDOR_LENGTH, IntRange.of(3, 6))
                        .with(Dungeon.SHARED_WALLS, 0.45)
                        .with(Dungeon.BENDS, 0.0),
                Preset.<DungeonLevel>of("keep", "Three floors, with loops that run up and down their stairs")
                        .with(Dungeon.ROOMS, IntRange.of(22, 27))
                        .with(Dungeon.LOOPS, IntRange.of(4, 5))
                        .with(Dungeon.KEYS, IntRange.of(1, 2))
                        .with(Dungeon.FLOORS, 3)
                        .with(Dungeon.DOOR_WIDTH, 2)
                        .with(Dungeon.ROOM_WIDTH, IntRange.of(6, 12))
                        .with(Dungeon.ROOM_DEPTH, IntRange.of(6, 10))
                        .with(Dungeon.SHARED_WALLS, 0.5)
                        .with(Dungeon.BENDS, 0.3)
                        .with(Dungeon.GALLERIES, 1.0)
                        .with(Dungeon.COMPACTNESS, 1.0));
    }
}
