package dev.pcg.level.dungeon;

import static dev.pcg.level.plan.FloorShape.CROSS;
import static dev.pcg.level.plan.FloorShape.ELL;
import static dev.pcg.level.plan.FloorShape.HALL;
import static dev.pcg.level.plan.FloorShape.OCTAGON;
import static dev.pcg.level.plan.FloorShape.RECTANGLE;
import static dev.pcg.level.plan.FloorShape.ROUND;

import dev.pcg.Generator;
import dev.pcg.Progress;
import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.level.Key;
import dev.pcg.level.Walker;
import dev.pcg.level.base.PlanCounts;
import dev.pcg.level.dungeon.edit.Arrangement;
import dev.pcg.level.dungeon.edit.Edit;
import dev.pcg.level.dungeon.edit.Paint;
import dev.pcg.level.dungeon.format.ArrangementType;
import dev.pcg.level.dungeon.format.EditType;
import dev.pcg.level.dungeon.format.PaintType;
import dev.pcg.level.kit.Kit;
import dev.pcg.level.kit.KitType;
import dev.pcg.level.layout.Layout;
import dev.pcg.level.layout.LayoutType;
import dev.pcg.level.plan.FloorShape;
import dev.pcg.level.plan.Plan;
import dev.pcg.level.plan.PlanType;
import dev.pcg.level.plan.RoomNameType;
import dev.pcg.level.plan.Template;
import dev.pcg.level.plan.TemplatesType;
import dev.pcg.level.relief.ReliefStyle;
import dev.pcg.level.theme.Theme;
import dev.pcg.level.theme.ThemeType;
import dev.pcg.param.ChoiceType;
import dev.pcg.param.IntRange;
import dev.pcg.param.IntType;
import dev.pcg.param.ListType;
import dev.pcg.param.NumberType;
import dev.pcg.param.Param;
import dev.pcg.param.RangeType;
import dev.pcg.param.Settings;
import dev.pcg.param.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * The generator of dungeons, and its parameters. It goes from a {@link Plan} to a {@link Layout} to a level. Give it a
 * {@link #PLAN} or a {@link #MAP} of your own, and it starts from there.
 */
public final class Dungeon extends Generator<DungeonLevel> {
    static final IntRange ANY_ROOMS = IntRange.of(2, Plan.MOST_ROOMS);

    private static final RangeType SIDE = new RangeType(3, 48);
    private static final IntType WIDTH = new IntType(1, 4);
    private static final int MOST_SHAPES = 32;
    private static final int MOST_EDITS = 1000;
    private static final int MOST_PAINT = 20_000;

    public static final Param<DungeonLevel, Plan> PLAN = Param.of(
            "plan",
            new PlanType(),
            Plan.NONE,
            "Your rooms, links, locks and templates; without it, a plan is generated");
    public static final Param<DungeonLevel, List<Template>> TEMPLATES = Param.of(
            "templates",
            new TemplatesType(),
            List.of(),
            "Your drawn rooms, which the rooms of any plan take by their role");
    public static final Param<DungeonLevel, Optional<Layout>> MAP = Param.of(
            "map",
            new LayoutType(),
            Optional.empty(),
            "A map that you drew or edited, in place of a plan and its layout");
    public static final Param<DungeonLevel, Optional<Kit>> KIT =
            Param.of("kit", new KitType(), Optional.empty(), "Your GLB pieces, from which a GLB file is then built");
    public static final Param<DungeonLevel, Theme> THEME = Param.of(
            "theme",
            new ThemeType(),
            Theme.named("crypt"),
            "How it looks: the shape of its walls, their textures, props and lights");
    public static final Param<DungeonLevel, IntRange> ROOMS = Param.of(
            "rooms",
            new RangeType(ANY_ROOMS.min(), ANY_ROOMS.max()),
            IntRange.of(18, 24),
            "Rooms in all, with the entrance and exit");
    public static final Param<DungeonLevel, IntRange> LOOPS = Param.of(
            "loops",
            new RangeType(0, Plan.MOST_LINKS),
            IntRange.of(2, 3),
            "Links beyond those needed to join everything; unless set, scales with the rooms");
    public static final Param<DungeonLevel, IntRange> KEYS = Param.of(
            "keys", new RangeType(0, Key.MOST), IntRange.of(1, 3), "Keys, each with a lock on the way to the exit");
    public static final Param<DungeonLevel, Integer> FLOORS = Param.of(
            "floors",
            new IntType(1, Layout.MOST_FLOORS),
            1,
            "Floors over which the rooms are spread, unless the plan names them");
    public static final Param<DungeonLevel, Double> BRANCHING =
            Param.of("branching", NumberType.FRACTION, 0.5, "From one long way, at 0, to many short dead ends");
    public static final Param<DungeonLevel, Double> SECRETS = Param.of(
            "secrets", NumberType.FRACTION, 0.2, "Share of the loops and treasure rooms that a secret door hides");
    public static final Param<DungeonLevel, Double> ONE_WAYS = Param.of(
            "one-ways", NumberType.FRACTION, 0.55, "Share of the other loops that a one-way door or a shortcut closes");
    public static final Param<DungeonLevel, List<FloorShape>> SHAPES = Param.of(
            "shapes",
            new ListType<>(ChoiceType.of(FloorShape.class), 1, MOST_SHAPES),
            List.of(RECTANGLE, RECTANGLE, RECTANGLE, HALL, HALL, CROSS, ROUND, OCTAGON, ELL),
            "Outlines for rooms with no template; name one twice to get it twice as often");
    public static final Param<DungeonLevel, IntRange> ROOM_WIDTH =
            Param.of("room-width", SIDE, IntRange.of(5, 11), "tiles", "A room's floor from west to east");
    public static final Param<DungeonLevel, IntRange> ROOM_DEPTH =
            Param.of("room-depth", SIDE, IntRange.of(5, 9), "tiles", "A room's floor from north to south");
    public static final Param<DungeonLevel, CorridorStyle> CORRIDORS = Param.of(
            "corridors",
            ChoiceType.of(CorridorStyle.class),
            CorridorStyle.MIXED,
            "Built, like caves with open doorways, or like caves only where they lead to one");
    public static final Param<DungeonLevel, IntRange> CORRIDOR_LENGTH = Param.of(
            "corridor-length",
            new RangeType(2, 40),
            IntRange.of(2, 5),
            "tiles",
            "Length of a corridor, where loops allow it");
    public static final Param<DungeonLevel, Integer> CORRIDOR_WIDTH =
            Param.of("corridor-width", WIDTH, 1, "tiles", "Width of a corridor; unless set, at least that of a door");
    public static final Param<DungeonLevel, Integer> DOOR_WIDTH =
            Param.of("door-width", WIDTH, 1, "tiles", "Width of a door, where its wall allows it");
    public static final Param<DungeonLevel, DoorPlacing> DOORS = Param.of(
            "doors",
            ChoiceType.of(DoorPlacing.class),
            DoorPlacing.ANYWHERE,
            "Where doors are, unless a template draws them");
    public static final Param<DungeonLevel, Double> SHARED_WALLS =
            Param.of("shared-walls", NumberType.FRACTION, 0.3, "How often rooms touch, with a door and no corridor");
    public static final Param<DungeonLevel, Double> BENDS =
            Param.of("bends", NumberType.FRACTION, 0.15, "How often a corridor turns where it need not");
    public static final Param<DungeonLevel, Double> COMPACTNESS = Param.of(
            "compactness", NumberType.FRACTION, 0.7, "From rooms that sprawl, at 0, to rooms that crowd together");
    public static final Param<DungeonLevel, List<Edit>> EDITS = Param.of(
            "edits",
            new ListType<>(new EditType(), 0, MOST_EDITS),
            List.of(),
            "Rooms to reroll, to keep while the rest is rerolled, or to move, in turn");
    /** An arrangement holds whole only under the values that these had. */
    static final List<Param<DungeonLevel, ?>> SHAPING = List.of(
            SHAPES,
            ROOM_WIDTH,
            ROOM_DEPTH,
            CORRIDORS,
            CORRIDOR_LENGTH,
            CORRIDOR_WIDTH,
            DOOR_WIDTH,
            DOORS,
            SHARED_WALLS,
            BENDS,
            COMPACTNESS);

    public static final Param<DungeonLevel, Arrangement> ARRANGEMENT = Param.of(
            "arrangement",
            new ArrangementType(SHAPING),
            Arrangement.NONE,
            "Where the rooms of an earlier level lay; they stay there as far as the plan allows");
    public static final Param<DungeonLevel, List<String>> LOCKED = Param.of(
            "locked",
            new ListType<>(new RoomNameType(), 0, Plan.MOST_ROOMS),
            List.of(),
            "Rooms of the arrangement that keep their place, shape and contents under any seed");
    public static final Param<DungeonLevel, List<Paint>> PAINT = Param.of(
            "paint",
            new ListType<>(new PaintType(), 0, MOST_PAINT),
            List.of(),
            "Tiles that you changed by hand, after the rooms were laid out");
    public static final Param<DungeonLevel, Double> CELL_SIZE =
            Param.of("cell-size", new NumberType(0.6, 16), 2.0, "m", "Width of a tile");
    public static final Param<DungeonLevel, Double> FLOOR_HEIGHT = Param.of(
            "floor-height",
            new NumberType(2, 32),
            4.0,
            "m",
            "From floor to floor; rooms take 0.85 of it and corridors 0.7");
    public static final Param<DungeonLevel, Double> TERRACES = Param.of(
            "terraces", NumberType.FRACTION, 0.45, "Share of the rooms with space for it that have a dais or a pit");
    public static final Param<DungeonLevel, Double> VAULTS = Param.of(
            "vaults",
            NumberType.FRACTION,
            0.6,
            "Share of the large rooms with nothing above them that have a tall ceiling");
    public static final Param<DungeonLevel, Double> GALLERIES = Param.of(
            "galleries",
            NumberType.FRACTION,
            0.7,
            "Share of the rooms above another that look down into it, where no lock is passed");
    public static final Param<DungeonLevel, Double> RAMPS = Param.of(
            "ramps", NumberType.FRACTION, 0.15, "Share of the flights between floors that are ramps and not stairs");
    public static final Param<DungeonLevel, Double> WALKER_RADIUS = Param.of(
            "walker-radius",
            new NumberType(0.1, 4),
            0.35,
            "m",
            "Half the width of the body that must be able to finish the level");
    public static final Param<DungeonLevel, Double> WALKER_HEIGHT =
            Param.of("walker-height", new NumberType(0.5, 16), 1.8, "m", "Its height");
    public static final Param<DungeonLevel, Double> WALKER_STEP = Param.of(
            "walker-step",
            new NumberType(0, 4),
            0.55,
            "m",
            "The highest ledge that it climbs; with less than 0.1, all flights are ramps");
    public static final Param<DungeonLevel, Double> WALKER_SLOPE = Param.of(
            "walker-slope",
            new NumberType(10, 55),
            45.0,
            "degrees",
            "The steepest slope that it walks, which sets the length of stairs");

    static final PlanCounts<DungeonLevel> COUNTS = new PlanCounts<>(ROOMS, LOOPS, KEYS, ANY_ROOMS);

    public Dungeon() {
        super(
                "dungeon",
                "A dungeon on tiles, from your plan and drawn rooms or from its own",
                DungeonLevel.class,
                allParams(),
                DungeonPresets.all());
    }

    private static List<Param<DungeonLevel, ?>> allParams() {
        List<Param<DungeonLevel, ?>> all = new ArrayList<>(List.of(PLAN, TEMPLATES, MAP, KIT, THEME));
        Collections.addAll(all, ROOMS, LOOPS, KEYS, FLOORS, BRANCHING, SECRETS, ONE_WAYS);
        all.addAll(SHAPING);
        Collections.addAll(all, EDITS, ARRANGEMENT, LOCKED, PAINT);
        Collections.addAll(all, CELL_SIZE, FLOOR_HEIGHT, TERRACES, VAULTS, GALLERIES, RAMPS);
        Collections.addAll(all, WALKER_RADIUS, WALKER_HEIGHT, WALKER_STEP, WALKER_SLOPE);
        return List.copyOf(all);
    }

    public static Recipe<DungeonLevel> recipe(long seed) {
        return Recipe.of(new Dungeon(), Seed.of(seed));
    }

    public static Recipe<DungeonLevel> recipe(String seed) {
        return Recipe.of(new Dungeon(), Seed.of(seed));
    }

    @Override
    protected void fit(Settings<DungeonLevel> settings) {
        DungeonRules.apply(settings);
    }

    @Override
    protected DungeonLevel generate(Recipe<DungeonLevel> recipe, Progress progress) {
        Optional<Layout> map = recipe.get(MAP);
        if (map.isPresent()) {
            progress.phase("reading the map");
            return new BuiltDungeon(recipe, new MapMaking(recipe, map.get()));
        }
        progress.phase("drawing a plan");
        RoomForms forms = new RoomForms(recipe.values());
        Keeping keeping = new Keeping(recipe, forms);
        progress.phase("placing rooms");
        Draft draft = new Draft(keeping, recipe.values(), forms, recipe.seed().child("layout"), progress);
        for (int i = 0; i < recipe.get(EDITS).size(); i++) {
            draft.apply(recipe.get(EDITS).get(i), recipe.seed().child("edits").child(i));
        }
        if (progress.wantsSteps()) {
            Steps.replay(draft.board(), styleOf(recipe.values()), progress);
        }
        progress.phase("laying tiles");
        DungeonLevel level = new BuiltDungeon(recipe, new PlanMaking(recipe, keeping, forms, draft));
        if (progress.wantsSteps()) {
            Steps.replay(level.layout(), level.relief().style(), progress);
        }
        return level;
    }

    static ReliefStyle styleOf(Values<DungeonLevel> values) {
        Walker walker = new Walker(
                values.get(WALKER_RADIUS).floatValue(),
                values.get(WALKER_HEIGHT).floatValue(),
                values.get(WALKER_STEP).floatValue(),
                values.get(WALKER_SLOPE).floatValue());
        return new ReliefStyle(
                values.get(CELL_SIZE),
                values.get(FLOOR_HEIGHT),
                walker,
                values.get(TERRACES),
                values.get(VAULTS),
                values.get(RAMPS));
    }
}
