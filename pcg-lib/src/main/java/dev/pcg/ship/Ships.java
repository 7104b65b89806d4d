package dev.pcg.ship;

import dev.pcg.Generator;
import dev.pcg.Progress;
import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.data.Names;
import dev.pcg.mesh.bake.Atlas;
import dev.pcg.param.ChoiceType;
import dev.pcg.param.IntType;
import dev.pcg.param.NumberType;
import dev.pcg.param.Param;
import dev.pcg.param.ParamException;
import dev.pcg.param.PowerOfTwoType;
import dev.pcg.param.Preset;
import dev.pcg.param.Settings;
import dev.pcg.param.TextType;
import dev.pcg.ship.design.Bomber;
import dev.pcg.ship.design.Capital;
import dev.pcg.ship.design.ClassicShip;
import dev.pcg.ship.design.Drone;
import dev.pcg.ship.design.Fighter;
import dev.pcg.ship.design.Freighter;
import dev.pcg.ship.paint.PaintShop;
import dev.pcg.ship.warship.Warship;
import dev.pcg.ship.yard.Assembly;
import dev.pcg.ship.yard.Faction;
import dev.pcg.ship.yard.Fittings;
import dev.pcg.ship.yard.Pod;
import dev.pcg.ship.yard.Structure;
import dev.pcg.ship.yard.Yard;
import java.util.List;

/** The generator of ships, and its parameters. */
public final class Ships extends Generator<Ship> {
    private static final double SHORTEST = 0.5;
    private static final int FINE_TRIANGLES = 50_000;
    private static final int USUAL_TEXTURE = 2048;
    private static final List<ShipClass> DRAWN = List.of(
            ShipClass.DRONE,
            ShipClass.FIGHTER,
            ShipClass.FIGHTER,
            ShipClass.BOMBER,
            ShipClass.FREIGHTER,
            ShipClass.CAPITAL);

    public static final Param<Ship, ShipClass> CLASS =
            Param.of("class", ChoiceType.of(ShipClass.class), ShipClass.ANY, "The kind of ship");
    public static final Param<Ship, String> FACTION = Param.of(
            "faction",
            new TextType(200),
            "",
            "A seed for the colours and shapes that a fleet shares; with none, each ship has its own");
    public static final Param<Ship, Symmetry> SYMMETRY =
            Param.of("symmetry", ChoiceType.of(Symmetry.class), Symmetry.MIRRORED, "Whether its two sides match");
    public static final Param<Ship, Double> LENGTH = Param.of(
            "length", new NumberType(0, 20_000), 0.0, "m", "From nose to tail; 0 for what is usual in its class");
    public static final Param<Ship, Integer> TRIANGLES = Param.of(
            "triangles",
            new IntType(250, 1_000_000),
            6000,
            "The most triangles that it may have; a low budget also costs it weapons and other parts");
    public static final Param<Ship, Detail> DETAIL = Param.<Ship, Detail>of(
                    "detail",
                    ChoiceType.of(Detail.class),
                    Detail.PLAIN,
                    "How much of a capital ship is modelled; fine raises the usual triangles to " + FINE_TRIANGLES)
            .absentAs(Detail.PLAIN);
    public static final Param<Ship, Finish> FINISH = Param.<Ship, Finish>of(
                    "finish",
                    ChoiceType.of(Finish.class),
                    Finish.FLAT,
                    "Plain colours, or textures with panel lines, wear and markings")
            .absentAs(Finish.FLAT);
    public static final Param<Ship, Integer> TEXTURE_SIZE = Param.<Ship, Integer>of(
                    "texture-size",
                    new PowerOfTwoType(Atlas.CELLS, 4096),
                    USUAL_TEXTURE,
                    "pixels",
                    "The side of a painted ship's textures")
            .absentAs(USUAL_TEXTURE);
    public static final Param<Ship, Mounting> MOUNTING = Param.<Ship, Mounting>of(
                    "mounting",
                    ChoiceType.of(Mounting.class),
                    Mounting.FIXED,
                    "Whether turrets and engines are nodes of their own in a GLB")
            .absentAs(Mounting.FIXED);

    private static final List<Preset<Ship>> PRESETS = List.of(
            preset(ShipClass.CLASSIC, "A centre cuboid, two side cuboids and two wedge wings"),
            preset(ShipClass.DRONE, "A small pod with a glowing eye and blades"),
            preset(ShipClass.FIGHTER, "A slim hull with a cockpit, wings and guns"),
            preset(ShipClass.BOMBER, "A broad wing with engine pods and bomb bays"),
            preset(ShipClass.FREIGHTER, "A cab and an engine block, with cargo along the spine between"),
            preset(ShipClass.CAPITAL, "A warship with decks, a bridge tower and turrets"),
            Preset.<Ship>of("dreadnought", "A painted capital ship for close range, with hangars, trenches and armour")
                    .with(CLASS, ShipClass.CAPITAL)
                    .with(DETAIL, Detail.FINE)
                    .with(FINISH, Finish.PAINTED));

    public Ships() {
        super(
                "ship",
                "A spacecraft, with hardpoints and a collision shape",
                Ship.class,
                List.of(CLASS, FACTION, SYMMETRY, LENGTH, TRIANGLES, DETAIL, FINISH, TEXTURE_SIZE, MOUNTING),
                PRESETS);
    }

    public static Recipe<Ship> recipe(long seed) {
        return Recipe.of(new Ships(), Seed.of(seed));
    }

    public static Recipe<Ship> recipe(String seed) {
        return Recipe.of(new Ships(), Seed.of(seed));
    }

    @Override
    protected void fit(Settings<Ship> settings) {
        if (settings.get(LENGTH) > 0 && settings.get(LENGTH) < SHORTEST) {
            throw new ParamException(
                    LENGTH, "the details of so small a ship would be lost; give 0, or " + SHORTEST + " or more");
        }
        if (settings.get(DETAIL) == Detail.FINE) {
            settings.adjust(TRIANGLES, FINE_TRIANGLES);
        }
    }

    @Override
    protected Ship generate(Recipe<Ship> recipe, Progress progress) {
        progress.phase("building the hull");
        Seed seed = recipe.seed();
        ShipClass kind =
                recipe.get(CLASS) == ShipClass.ANY ? seed.child("class").rng().pick(DRAWN) : recipe.get(CLASS);
        Seed fleet = recipe.get(FACTION).isEmpty() ? seed : Seed.of(recipe.get(FACTION));
        Faction faction = Faction.draw(fleet.child("faction").rng());
        Assembly assembly = design(recipe, kind, faction);
        double length = recipe.get(LENGTH) > 0
                ? recipe.get(LENGTH)
                : usualLength(kind) * seed.child("length").rng().uniform(0.8, 1.25);
        Structure structure = assembly.finish(recipe.get(TRIANGLES), length);
        return new Ship(
                recipe,
                kind,
                structure,
                () -> recipe.get(FINISH) == Finish.FLAT
                        ? structure.mesh()
                        : new PaintShop(faction.paints(), fleet, seed, recipe.get(TEXTURE_SIZE)).paint(structure));
    }

    /** The finest design whose shape fits the budget of triangles. */
    private static Assembly design(Recipe<Ship> recipe, ShipClass kind, Faction faction) {
        if (kind == ShipClass.CAPITAL && recipe.get(DETAIL) == Detail.FINE) {
            Assembly fine = new Assembly(Symmetry.MIRRORED);
            new Warship(new Yard(fine, faction, recipe.seed().child("warship").rng(), false)).lay(recipe.get(SYMMETRY));
            if (fine.keepsItsShapeWithin(recipe.get(TRIANGLES))) {
                return fine;
            }
        }
        Assembly plain = lay(recipe, kind, faction, false);
        return plain.keepsItsShapeWithin(recipe.get(TRIANGLES)) ? plain : lay(recipe, kind, faction, true);
    }

    private static Assembly lay(Recipe<Ship> recipe, ShipClass kind, Faction faction, boolean coarse) {
        Assembly assembly = new Assembly(recipe.get(SYMMETRY));
        Yard yard = new Yard(assembly, faction, recipe.seed().child("layout").rng(), coarse);
        Pod hull = switch (kind) {
            case DRONE -> new Drone(yard).lay();
            case FIGHTER, ANY -> new Fighter(yard).lay();
            case BOMBER -> new Bomber(yard).lay();
            case FREIGHTER -> new Freighter(yard).lay();
            case CAPITAL -> new Capital(yard).lay();
            case CLASSIC -> new ClassicShip(yard).lay();
        };
        if (recipe.get(SYMMETRY) == Symmetry.LOPSIDED) {
            new Fittings(yard).outrigger(hull);
        }
        return assembly;
    }

    private static double usualLength(ShipClass kind) {
        return switch (kind) {
            case DRONE -> 2.5;
            case CLASSIC -> 5;
            case FIGHTER, ANY -> 12;
            case BOMBER -> 22;
            case FREIGHTER -> 80;
            case CAPITAL -> 400;
        };
    }

    private static Preset<Ship> preset(ShipClass kind, String help) {
        return Preset.<Ship>of(Names.of(kind), help).with(CLASS, kind);
    }
}
