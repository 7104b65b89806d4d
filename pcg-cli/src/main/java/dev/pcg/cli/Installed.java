package dev.pcg.cli;

import dev.pcg.Catalog;
import dev.pcg.Generator;
import dev.pcg.crystal.Crystals;
import dev.pcg.io.Formats;
import dev.pcg.item.Items;
import dev.pcg.level.cave.Cave;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.grid.Grid;
import dev.pcg.level.tunnel.Tunnels;
import dev.pcg.planet.Asteroids;
import dev.pcg.planet.Planets;
import dev.pcg.preview.format.PngFormat;
import dev.pcg.preview.format.SurfaceMapFormat;
import dev.pcg.preview.format.SvgFormat;
import dev.pcg.preview.format.UvLayoutFormat;
import dev.pcg.ship.Ships;
import dev.pcg.space.Galaxies;
import dev.pcg.space.StarSystems;
import java.util.List;

/**
 * The generators and formats that a command line can use. Searching the jars for services and setting up every generator
 * would take a fifth of a short run, so the built-in ones are named here, and only plugins are searched for.
 */
record Installed(Catalog catalog, Formats formats) {
    private static final List<String> GENERATORS = List.of(
            "asteroid", "cave", "crystal", "dungeon", "galaxy", "grid", "item", "planet", "ship", "system", "tunnels");

    static Installed builtIn() {
        return new Installed(
                Catalog.of(GENERATORS, Installed::generator),
                Formats.standardAnd(List.of(
                        new PngFormat(),
                        new SvgFormat(),
                        new SurfaceMapFormat.Colour(),
                        new SurfaceMapFormat.Height(),
                        new SurfaceMapFormat.ColourCube(),
                        new SurfaceMapFormat.HeightCube(),
                        new UvLayoutFormat())));
    }

    static Installed seenBy(ClassLoader loader) {
        return new Installed(Catalog.load(loader), Formats.load(loader));
    }

    private static Generator<?> generator(String id) {
        return switch (id) {
            case "asteroid" -> new Asteroids();
            case "cave" -> new Cave();
            case "crystal" -> new Crystals();
            case "dungeon" -> new Dungeon();
            case "galaxy" -> new Galaxies();
            case "grid" -> new Grid();
            case "item" -> new Items();
            case "planet" -> new Planets();
            case "ship" -> new Ships();
            case "system" -> new StarSystems();
            case "tunnels" -> new Tunnels();
            default -> throw new IllegalArgumentException(id);
        };
    }
}
