package dev.pcg.level.cave;

import static dev.pcg.internal.Lists.toReadOnlyList;
import static dev.pcg.level.cave.chamber.ChamberKind.ARCHES;
import static dev.pcg.level.cave.chamber.ChamberKind.BRIDGE;
import static dev.pcg.level.cave.chamber.ChamberKind.CHASM;
import static dev.pcg.level.cave.chamber.ChamberKind.DOME;
import static dev.pcg.level.cave.chamber.ChamberKind.GALLERY;
import static dev.pcg.level.cave.chamber.ChamberKind.PILLARS;
import static dev.pcg.level.cave.chamber.ChamberKind.POOL;
import static dev.pcg.level.cave.chamber.ChamberKind.SHAFT;
import static dev.pcg.level.cave.chamber.ChamberKind.TERRACES;

import dev.pcg.Generator;
import dev.pcg.Progress;
import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.level.Key;
import dev.pcg.level.LinkKind;
import dev.pcg.level.Walker;
import dev.pcg.level.base.LockRule;
import dev.pcg.level.base.PlanCounts;
import dev.pcg.level.cave.chamber.ChamberKind;
import dev.pcg.level.cave.chamber.Landmark;
import dev.pcg.level.cave.dig.ChamberChoice;
import dev.pcg.level.cave.dig.DigStyle;
import dev.pcg.level.cave.edit.ArrangedChamber;
import dev.pcg.level.cave.edit.CaveArrangement;
import dev.pcg.level.plan.Plan;
import dev.pcg.level.plan.PlanBuilder;
import dev.pcg.level.plan.PlanRoom;
import dev.pcg.level.plan.PlanStyle;
import dev.pcg.level.plan.PlanType;
import dev.pcg.level.plan.RoomNameType;
import dev.pcg.level.theme.Theme;
import dev.pcg.level.theme.ThemeType;
import dev.pcg.param.ChoiceType;
import dev.pcg.param.IntRange;
import dev.pcg.param.ListType;
import dev.pcg.param.NumberType;
import dev.pcg.param.Param;
import dev.pcg.param.ParamException;
import dev.pcg.param.RangeType;
import dev.pcg.param.Settings;
import java.util.ArrayList;
import java.util.List;

/** The generator of caves, and its parameters. It takes the same {@link Plan} as a dungeon, or makes one. */
public final class Cave extends Generator<CaveLevel> {
    static final IntRange ANY_ROOMS = IntRange.of(2, 1000);
    private static final int MOST_LINKS_FOR_A_ROOM = 3;
    private static final int MOST_LINKS_OF_A_ROOM = 48;
    private static final int MOST_KINDS = 32;

    /** A whole mesh of so many takes about 3 GB. */
    private static final double MOST_TRIANGLES = 30e6;

    public static final Param<CaveLevel, Plan> PLAN =
            Param.of("plan", new PlanType(), Plan.NONE, "Your rooms, links and locks; without it, a plan is generated");
    public static final Param<CaveLevel, Theme> THEME =
            Param.of("theme", new ThemeType(), Theme.named("limestone"), "The look: textures, props and lights");
    public static final Param<CaveLevel, IntRange> ROOMS = Param.of(
            "rooms",
            new RangeType(ANY_ROOMS.min(), ANY_ROOMS.max()),
            IntRange.of(6, 8),
            "Chambers in all, with the entrance and exit");
    public static final Param<CaveLevel, IntRange> LOOPS = Param.of(
            "loops",
            new RangeType(0, Plan.MOST_LINKS),
            IntRange.of(1),
            "Tunnels beyond those needed to join everything; unless set, scales with the rooms");
    public static final Param<CaveLevel, IntRange> KEYS = Param.of(
            "keys", new RangeType(0, Key.MOST), IntRange.of(1), "Keys, each with a lock on the way to the exit");
    public static final Param<CaveLevel, Double> BRANCHING =
            Param.of("branching", NumberType.FRACTION, 0.5, "From one long way, at 0, to many short dead ends");
    public static final Param<CaveLevel, Double> SECRETS = Param.of(
            "secrets", NumberType.FRACTION, 0.1, "Share of the loops and treasure rooms that a secret door hides");
    public static final Param<CaveLevel, Double> ONE_WAYS = Param.of(
            "one-ways", NumberType.FRACTION, 0.2, "Share of the other loops that a one-way door or a shortcut closes");
    public static final Param<CaveLevel, Travel> TRAVEL =
            Param.of("travel", ChoiceType.of(Travel.class), Travel.FLYING, "How players must be able to finish it");
    public static final Param<CaveLevel, List<ChamberKind>> CHAMBERS = Param.of(
            "chambers",
            new ListType<>(ChoiceType.of(ChamberKind.class), 1, MOST_KINDS),
            List.of(DOME, CHASM, SHAFT, GALLERY, ARCHES, BRIDGE, PILLARS, TERRACES, POOL),
            "Kinds of chamber; name one twice to get it twice as often");
    public static final Param<CaveLevel, List<Landmark>> LANDMARKS = Param.of(
            "landmarks",
            new ListType<>(ChoiceType.of(Landmark.class), 1, MOST_KINDS),
            CavePresets.landmarksBut(Landmark.GROVE),
            "Kinds of landmark; none is used again until all have been");
    public static final Param<CaveLevel, IntRange> CHAMBER_SIZE = Param.of(
            "chamber-size",
            new RangeType(10, 120),
            IntRange.of(16, 26),
            "m",
            "Width of a round chamber, unless its tunnels need more");
    public static final Param<CaveLevel, IntRange> TUNNEL_LENGTH = Param.of(
            "tunnel-length",
            new RangeType(10, 200),
            IntRange.of(12, 24),
            "m",
            "Distance between linked chambers, where loops and slopes allow it");
    public static final Param<CaveLevel, Double> TUNNEL_WIDTH = Param.of(
            "tunnel-width",
            new NumberType(4.5, 16),
            6.0,
            "m",
            "Usual width of a tunnel, unless the clearance needs more");
    public static final Param<CaveLevel, Double> WINDING =
            Param.of("winding", NumberType.FRACTION, 0.7, "From straight tunnels, at 0, to meanders");
    public static final Param<CaveLevel, Double> STEEPNESS =
            Param.of("steepness", NumberType.FRACTION, 0.5, "From a level cave, at 0, to one that plunges and climbs");
    public static final Param<CaveLevel, Double> FLOOR_HEIGHT =
            Param.of("floor-height", new NumberType(1, 64), 10.0, "m", "From one of a plan's floors to the next");
    public static final Param<CaveLevel, Double> ROUGHNESS =
            Param.of("roughness", NumberType.FRACTION, 0.6, "From worn walls, at 0, to broken ones");
    public static final Param<CaveLevel, Double> STRATA =
            Param.of("strata", NumberType.FRACTION, 0.7, "How far the beds of the rock stand out as ledges");
    public static final Param<CaveLevel, Double> CLEARANCE = Param.of(
            "clearance",
            new NumberType(0.5, 4),
            1.0,
            "m",
            "Radius of the largest ship that must fit; a walker's cave has 0.6");
    public static final Param<CaveLevel, Double> VOXEL = Param.of(
            "voxel",
            new NumberType(0.1, DigStyle.COARSEST_VOXEL),
            0.8,
            "m",
            "Side of the mesh's quads, which changes no layout");
    /** An arrangement holds whole only under the values that these had. */
    static final List<Param<CaveLevel, ?>> SHAPING = List.of(
            TRAVEL, CHAMBERS, LANDMARKS, CHAMBER_SIZE, TUNNEL_LENGTH, TUNNEL_WIDTH, STEEPNESS, FLOOR_HEIGHT, CLEARANCE);

    public static final Param<CaveLevel, CaveArrangement> ARRANGEMENT = Param.of(
            "arrangement",
            new CaveArrangementType(SHAPING),
            CaveArrangement.NONE,
            "Where the chambers of an earlier cave lay; they stay there as far as the plan allows");
    public static final Param<CaveLevel, List<String>> LOCKED = Param.of(
            "locked",
            new ListType<>(new RoomNameType(), 0, ANY_ROOMS.max()),
            List.of(),
            "Chambers of the arrangement that keep their place, kind and size under any seed");

    static final Walker WALKER = new Walker(0.35f, 1.8f, 0.55f, 45);
    private static final double WALKERS_CLEARANCE = 0.6;

    static final PlanCounts<CaveLevel> COUNTS = new PlanCounts<>(ROOMS, LOOPS, KEYS, ANY_ROOMS);

    public Cave() {
        super(
                "cave",
                "Chambers and winding tunnels in rock, from your plan or from its own",
                CaveLevel.class,
                List.of(
                        PLAN,
                        THEME,
                        ROOMS,
                        LOOPS,
                        KEYS,
                        BRANCHING,
                        SECRETS,
                        ONE_WAYS,
                        TRAVEL,
                        CHAMBERS,
                        LANDMARKS,
                        CHAMBER_SIZE,
                        TUNNEL_LENGTH,
                        TUNNEL_WIDTH,
                        WINDING,
                        STEEPNESS,
                        FLOOR_HEIGHT,
                        ROUGHNESS,
                        STRATA,
                        CLEARANCE,
                        VOXEL,
                        ARRANGEMENT,
                        LOCKED),
                CavePresets.all());
    }

    public static Recipe<CaveLevel> recipe(long seed) {
        return Recipe.of(new Cave(), Seed.of(seed));
    }

    public static Recipe<CaveLevel> recipe(String seed) {
        return Recipe.of(new Cave(), Seed.of(seed));
    }

    @Override
    protected void fit(Settings<CaveLevel> settings) {
        if (settings.get(TRAVEL) == Travel.WALKING) {
            settings.adjust(CLEARANCE, WALKERS_CLEARANCE);
            if (settings.get(CLEARANCE) != WALKERS_CLEARANCE) {
                throw new ParamException(
                        CLEARANCE, "a walker's cave has 0.6; leave clearance out, or set travel to flying");
            }
        }
        CaveArrangement arrangement = settings.get(ARRANGEMENT);
        LockRule.check(
                LOCKED,
                settings,
                arrangement.chambers().stream().map(ArrangedChamber::id).collect(toReadOnlyList()));
        Plan plan = settings.get(PLAN);
        if (plan.isEmpty()) {
            COUNTS.fitRooms(settings, ANY_ROOMS.min());
            COUNTS.fitLinks(settings);
        } else {
            checkPlan(plan.largest());
            COUNTS.admitAny(settings);
            COUNTS.check(plan, settings);
        }
    }

    private static void checkPlan(Plan largest) {
        if (largest.rooms().size() > ANY_ROOMS.max()
                || largest.links().size()
                        > MOST_LINKS_FOR_A_ROOM * largest.rooms().size()) {
            throw new ParamException(
                    PLAN,
                    "a cave may have " + ANY_ROOMS.max() + " rooms, and " + MOST_LINKS_FOR_A_ROOM
                            + " times as many links as rooms");
        }
        for (int room = 0; room < largest.rooms().size(); room++) {
            if (largest.degree(room) > MOST_LINKS_OF_A_ROOM) {
                throw new ParamException(
                        PLAN,
                        "the room " + Names.quote(largest.rooms().get(room).id()) + " has " + largest.degree(room)
                                + " links; a chamber may have " + MOST_LINKS_OF_A_ROOM);
            }
            try {
                ChamberChoice.check(largest.rooms().get(room));
            } catch (BadInputException fault) {
                throw new ParamException(PLAN, String.valueOf(fault.getMessage()));
            }
        }
    }

    @Override
    protected void checkMeshBudget(Recipe<CaveLevel> recipe) {
        Plan plan = recipe.get(PLAN);
        int rooms = (plan.isEmpty() ? recipe.get(ROOMS) : plan.roomCounts()).max();
        double size = (recipe.get(CHAMBER_SIZE).min() + recipe.get(CHAMBER_SIZE).max()) / 2.0;
        double area = rooms
                * (Math.PI * size * size
                        + 6
                                * recipe.get(TUNNEL_WIDTH)
                                * recipe.get(TUNNEL_LENGTH).max());
        if (3 * area / (recipe.get(VOXEL) * recipe.get(VOXEL)) > MOST_TRIANGLES) {
            throw new ParamException(
                    VOXEL,
                    "one mesh of this cave would have over " + (int) (MOST_TRIANGLES / 1e6)
                            + " million triangles; raise voxel, lower rooms, or mesh it by sections from Java");
        }
    }

    @Override
    protected CaveLevel generate(Recipe<CaveLevel> recipe, Progress progress) {
        progress.phase("drawing a plan");
        CaveKeeping keeping = new CaveKeeping(recipe);
        Seed seed = keeping.planSeed();
        PlanStyle planStyle =
                new PlanStyle(recipe.get(BRANCHING), recipe.get(SECRETS), recipe.get(ONE_WAYS), LinkKind.OPEN);
        Plan plan = recipe.get(PLAN).isEmpty()
                ? COUNTS.draw(recipe.values(), ANY_ROOMS.min(), seed.child("plan"), planStyle)
                : recipe.get(PLAN).draw(seed.child("plan"));
        DigStyle style = new DigStyle(
                recipe.get(CHAMBERS),
                recipe.get(LANDMARKS),
                recipe.get(CHAMBER_SIZE),
                recipe.get(TUNNEL_LENGTH),
                recipe.get(TUNNEL_WIDTH),
                recipe.get(WINDING),
                recipe.get(STEEPNESS),
                recipe.get(FLOOR_HEIGHT),
                recipe.get(TRAVEL) == Travel.WALKING,
                recipe.get(CLEARANCE));
        return new DugCave(recipe, keeping.dig(entranceFirst(plan), style, progress), keeping);
    }

    /** A level's first room is its entrance. */
    private static Plan entranceFirst(Plan plan) {
        if (plan.entrance() == 0) {
            return plan;
        }
        List<PlanRoom> rooms = new ArrayList<>(plan.rooms());
        rooms.add(0, rooms.remove(plan.entrance()));
        PlanBuilder builder = Plan.builder().reuse(plan.reuse());
        rooms.forEach(builder::room);
        plan.links().forEach(builder::link);
        plan.templates().forEach(builder::template);
        plan.keys().forEach(key -> builder.colour(key.name(), key.colour()));
        return builder.build();
    }
}
