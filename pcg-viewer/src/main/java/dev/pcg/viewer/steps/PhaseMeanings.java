package dev.pcg.viewer.steps;

import static java.util.Map.entry;

import java.util.Map;

/** Says in a line what each phase of the library's generators does. */
final class PhaseMeanings {
    /** By the phase's name, after the generator's id where generators use one name for different work. */
    private static final Map<String, String> MEANINGS = Map.ofEntries(
            entry(
                    "drawing a plan",
                    "Decides which rooms there are, how they are linked, and where the keys and locks go."),
            entry("reading the map", "Takes the rooms, doors and corridors from the tiles of your map."),
            entry(
                    "dungeon placing rooms",
                    "Sets each room beside a neighbour and digs the corridor to it: loops first, then branches."),
            entry(
                    "laying tiles",
                    "Lays each room's floor, hangs the doors, and checks that the level can be finished."),
            entry(
                    "placing chambers",
                    "Draws linked chambers toward each other, and pushes apart those with too little rock between."),
            entry(
                    "cave digging tunnels",
                    "Searches a winding way for each link, the shortest first, clear of all that is dug."),
            entry("tunnels placing rooms", "Grows the mine room by room, each in free rock near an earlier one."),
            entry(
                    "tunnels digging tunnels",
                    "Joins the rooms by A* searches through the rock, which pay for every turn."),
            entry(
                    "tunnels adding loops",
                    "Digs more tunnels, so that there are several ways round, but none past a lock."),
            entry("grid placing rooms", "Sets the rooms on the grid, with space for corridors between them."),
            entry(
                    "growing corridors",
                    "Fills the free cells with a maze by Prim's algorithm, from a frontier that grows."),
            entry("joining rooms", "Opens a doorway from each room to the maze."),
            entry("grid adding loops", "Knocks through walls of the maze, so that there are several ways round."),
            entry("pruning dead ends", "Fills in corridors that lead nowhere."),
            entry("placing locks", "Locks doors on the way to the exit, and puts each key before its lock."),
            entry("building walls", "Turns the open space into triangles, with the walls and props of its theme."),
            entry("raising continents", "Sets up the heights of the land, its climate and its seas."),
            entry(
                    "moving plates",
                    "Splits the crust into plates, and raises mountains and opens rifts where they meet."),
            entry("blowing rain inland", "Carries the seas' moisture over the land, where it falls as rain."),
            entry("cutting valleys", "Lets the rain run downhill, and wears the land away where it gathers."),
            entry("filling lakes and rivers", "Fills the hollows with lakes, and traces the rivers to the sea."),
            entry(
                    "shaping the surface",
                    "Meshes the six faces of a cube, each pushed out to the height of the ground."),
            entry("breaking rock", "Draws the asteroid's lumps and craters."),
            entry("growing crystals", "Draws the size, place and tilt of each crystal."),
            entry("cutting facets", "Makes the mesh of the crystals, whole or as shards."),
            entry(
                    "building the hull",
                    "Lays out the hull, engines and hardpoints, in the style of the ship's faction."),
            entry("painting the hull", "Gives the hull its finish."),
            entry("scattering stars", "Draws the galaxy's shape, and places its stars in it."),
            entry("setting worlds in orbit", "Gives the star its planets, moons and belts, and each its orbit."),
            entry("rolling", "Draws the item's base, rarity and affixes from the loot table."));

    private PhaseMeanings() {}

    static String of(String generator, String phase) {
        return MEANINGS.getOrDefault(generator + " " + phase, MEANINGS.getOrDefault(phase, ""));
    }
}
