package dev.pcg.level.tunnel;

import dev.pcg.Generator;
import dev.pcg.Progress;
import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.level.PinnedRoom;
import dev.pcg.level.RoomKind;
import dev.pcg.level.theme.Theme;
import dev.pcg.level.theme.ThemeType;
import dev.pcg.level.volume.carve.Locks;
import dev.pcg.level.volume.carve.PinType;
import dev.pcg.param.ChoiceType;
import dev.pcg.param.IntRange;
import dev.pcg.param.IntType;
import dev.pcg.param.ListType;
import dev.pcg.param.NumberType;
import dev.pcg.param.Param;
import dev.pcg.param.ParamException;
import dev.pcg.param.Preset;
import dev.pcg.param.RangeType;
import dev.pcg.param.Settings;
import java.util.List;

/** The generator of mines, and its parameters. A cell is a cube as wide as a tunnel. */
public final class Tunnels extends Generator<TunnelLevel> {
    private static final int MOST_ROOMS = 10_000;
    /** So many make about six million triangles. */
    private static final int MOST_THEMED_ROOMS = 1000;
    /**
     * How often all rooms are placed first and then joined, before {@link SureGrowth} takes over. Each attempt spreads
     * the rooms further apart, which leaves more rock to dig through.
     */
    private static final int ATTEMPTS = 8;

    public static final Param<TunnelLevel, IntRange> ROOMS = Param.of(
            "rooms",
            new RangeType(2, MOST_ROOMS),
            IntRange.of(10, 14),
            "Rooms in all, with the entrance, exit and pins");
    public static final Param<TunnelLevel, IntRange> LOOPS = Param.of(
            "loops",
            new RangeType(0, MOST_ROOMS - 1),
            IntRange.of(1, 3),
            "Tunnels beyond those needed to join the rooms; unless set, grows with them");
    public static final Param<TunnelLevel, IntRange> KEYS =
            Param.of("keys", Locks.COUNT, IntRange.of(1, 2), "Coloured keys, each with a lock on the way to the exit");
    public static final Param<TunnelLevel, List<PinnedRoom>> PINS = Param.of(
            "pins",
            new PinType(IntRange.of(3, 48), IntRange.of(2, 48)).list(),
            List.of(),
            "Rooms that the level must have, such as boss:11x5x11");
    public static final Param<TunnelLevel, Double> BRANCHING =
            Param.of("branching", NumberType.FRACTION, 0.6, "How much lies off the main way; 0 gives a chain");
    public static final Param<TunnelLevel, Double> VERTICALITY = Param.of(
            "verticality",
            NumberType.FRACTION,
            0.25,
            "0 puts all floors at one height, 0.5 favours no direction, 1 stacks rooms");
    public static final Param<TunnelLevel, List<RoomKind>> ROOM_KINDS = Param.of(
            "room-kinds",
            new ListType<>(ChoiceType.of(RoomKind.class), 1, 32),
            List.of(
                    RoomKind.CHAMBER,
                    RoomKind.CHAMBER,
                    RoomKind.HALL,
                    RoomKind.SHAFT,
                    RoomKind.SPLIT_LEVEL,
                    RoomKind.ARENA),
            "Shapes to deal out; name one twice to get it twice as often");
    public static final Param<TunnelLevel, IntRange> ROOM_SIZE = Param.of(
            "room-size",
            new RangeType(3, 24),
            IntRange.of(4, 7),
            "cells",
            "Width and depth of a chamber; other kinds scale from it");
    public static final Param<TunnelLevel, IntRange> ROOM_HEIGHT = Param.of(
            "room-height",
            new RangeType(2, 16),
            IntRange.of(2, 4),
            "cells",
            "Height of a chamber; other kinds scale from it");
    public static final Param<TunnelLevel, IntRange> SPACING = Param.of(
            "spacing", new RangeType(0, 24), IntRange.of(0, 3), "cells", "Extra distance from each room to the next");
    public static final Param<TunnelLevel, Double> TUNNEL_WIDTH = Param.of(
            "tunnel-width", new NumberType(1, 64), 4.0, "m", "Width and height of tunnels: the size of a cell");
    public static final Param<TunnelLevel, Integer> TURN_COST = Param.of(
            "turn-cost", new IntType(0, 32), 4, "cells", "The detour that is worth saving one turn; 0 gives stairs");
    public static final Param<TunnelLevel, Double> HARD_ROCK =
            Param.of("hard-rock", new NumberType(0, 0.25), 0.0, "Share of the rock that tunnels wind around");
    public static final Param<TunnelLevel, Double> WRAP = Param.of(
            "wrap", NumberType.FRACTION, 0.15, "Chance that an opening is on a random side, not facing the other room");
    public static final Param<TunnelLevel, Theme> THEME = Param.<TunnelLevel, Theme>of(
                    "theme",
                    new ThemeType(),
                    Theme.PLAIN,
                    "How it looks: the shape of its walls, their textures, props and lights")
            .absentAs(Theme.PLAIN);

    private static final List<Preset<TunnelLevel>> PRESETS = List.of(
            Preset.<TunnelLevel>of(
                            "classic", "A short chain of plain rooms, with stair-like tunnels that wrap around them")
                    .with(ROOMS, IntRange.of(3, 6))
                    .with(LOOPS, IntRange.of(0))
                    .with(KEYS, IntRange.of(0))
                    .with(BRANCHING, 0.0)
                    .with(VERTICALITY, 0.5)
                    .with(ROOM_KINDS, List.of(RoomKind.CHAMBER))
                    .with(ROOM_SIZE, IntRange.of(4, 10))
                    .with(ROOM_HEIGHT, IntRange.of(3, 8))
                    .with(SPACING, IntRange.of(0))
                    .with(TURN_COST, 0)
                    .with(WRAP, 1.0),
            Preset.<TunnelLevel>of("flat", "One floor of halls and arenas with straight corridors")
                    .with(VERTICALITY, 0.0)
                    .with(ROOM_KINDS, List.of(RoomKind.CHAMBER, RoomKind.CHAMBER, RoomKind.HALL, RoomKind.ARENA))
                    .with(ROOM_HEIGHT, IntRange.of(2, 3))
                    .with(TURN_COST, 12)
                    .with(WRAP, 0.0),
            Preset.<TunnelLevel>of("shafts", "A steep mine of shafts and split levels")
                    .with(ROOMS, IntRange.of(8, 11))
                    .with(VERTICALITY, 0.7)
                    .with(ROOM_KINDS, List.of(RoomKind.SHAFT, RoomKind.SHAFT, RoomKind.SPLIT_LEVEL, RoomKind.CHAMBER)),
            Preset.<TunnelLevel>of("warren", "Many small rooms, knotted together by winding tunnels")
                    .with(ROOMS, IntRange.of(22, 28))
                    .with(LOOPS, IntRange.of(5, 8))
                    .with(KEYS, IntRange.of(2))
                    .with(BRANCHING, 0.9)
                    .with(ROOM_KINDS, List.of(RoomKind.CHAMBER))
                    .with(ROOM_SIZE, IntRange.of(3, 5))
                    .with(ROOM_HEIGHT, IntRange.of(2, 3))
                    .with(SPACING, IntRange.of(2, 6))
                    .with(TURN_COST, 1)
                    .with(HARD_ROCK, 0.2),
            Preset.<TunnelLevel>of(
                            "stronghold", "A large mine with three keys, a vault, and a boss behind the last lock")
                    .with(ROOMS, IntRange.of(18, 22))
                    .with(LOOPS, IntRange.of(3, 5))
                    .with(KEYS, IntRange.of(3))
                    .with(VERTICALITY, 0.15)
                    .with(
                            PINS,
                            List.of(
                                    new PinnedRoom("boss", 15, 6, 15, PinnedRoom.Place.FINAL),
                                    new PinnedRoom("vault", 4, 2, 4, PinnedRoom.Place.SIDE))));

    public Tunnels() {
        super(
                "tunnels",
                "A mine: rooms in 3D, joined by tunnels, with loops and keys",
                TunnelLevel.class,
                List.of(
                        ROOMS,
                        LOOPS,
                        KEYS,
                        PINS,
                        BRANCHING,
                        VERTICALITY,
                        ROOM_KINDS,
                        ROOM_SIZE,
                        ROOM_HEIGHT,
                        SPACING,
                        TUNNEL_WIDTH,
                        TURN_COST,
                        HARD_ROCK,
                        WRAP,
                        THEME),
                PRESETS);
    }

    public static Recipe<TunnelLevel> recipe(long seed) {
        return Recipe.of(new Tunnels(), Seed.of(seed));
    }

    public static Recipe<TunnelLevel> recipe(String seed) {
        return Recipe.of(new Tunnels(), Seed.of(seed));
    }

    @Override
    protected void fit(Settings<TunnelLevel> settings) {
        RoomCounts.fit(settings);
    }

    @Override
    protected void checkMeshBudget(Recipe<TunnelLevel> recipe) {
        if (!recipe.get(THEME).isPlain() && recipe.get(ROOMS).max() > MOST_THEMED_ROOMS) {
            throw new ParamException(
                    ROOMS,
                    "a themed mesh has at most " + MOST_THEMED_ROOMS + " rooms; lower it, or use the theme plain");
        }
    }

    @Override
    protected TunnelLevel generate(Recipe<TunnelLevel> recipe, Progress progress) {
        RoomCounts counts = RoomCounts.draw(recipe);
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            Seed seed = recipe.seed().child(attempt);
            Excavation excavation = new Excavation(recipe.get(TUNNEL_WIDTH));

            progress.phase("placing rooms");
            new RoomGrowth(recipe, excavation, 2 * attempt, seed.child("rooms").rng(), progress).grow(counts);

            progress.phase("digging tunnels");
            Digger digger = new Digger(recipe, excavation, seed.child("tunnels"), progress);
            if (!digger.joinRooms()) {
                continue;
            }

            progress.phase("adding loops");
            if (new LoopDigger(excavation, digger, seed.child("loops").rng(), progress).dig(counts.loops())) {
                return new Mine(recipe, excavation, counts.keys());
            }
        }
        Excavation excavation = new SureGrowth(recipe, counts, recipe.seed().child(ATTEMPTS), progress).excavate();
        return new Mine(recipe, excavation, counts.keys());
    }
}
