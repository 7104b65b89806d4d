package dev.pcg.preview;

import dev.pcg.io.Export;
import dev.pcg.item.ItemRoll;
import dev.pcg.level.cave.CaveLevel;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.grid.GridLevel;
import dev.pcg.level.tunnel.TunnelLevel;
import dev.pcg.mesh.Mesh;
import dev.pcg.space.Galaxy;
import dev.pcg.space.StarSystem;
import java.awt.Dimension;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** A drawing of content that fits whatever area it is given. */
interface Figure {
    /** One line of a legend: a sign, drawn about a point, and what it means. */
    record Entry(String meaning, BiConsumer<Pen, Point2D> sign) {}

    static Figure of(Export export) {
        return of(export, export::texturedMesh);
    }

    /** The mesh is asked for only if the content has no map. */
    static Figure of(Export export, Supplier<Mesh> mesh) {
        if (export.content() instanceof ItemRoll roll) {
            return new ItemCard(roll.item());
        }
        if (export.content() instanceof Galaxy galaxy) {
            return new GalaxyMap(galaxy);
        }
        if (export.content() instanceof StarSystem system) {
            return new SystemMap(system);
        }
        if (export.content() instanceof DungeonLevel dungeon) {
            return new DungeonMap(dungeon);
        }
        if (export.content() instanceof CaveLevel cave) {
            return new CaveMap(cave);
        }
        if (export.content() instanceof GridLevel grid) {
            return new GridMap(grid);
        }
        return export.content() instanceof TunnelLevel mine
                ? new MineMap(mine)
                : new MeshPortrait(mesh.get(), export.content());
    }

    /** The size in pixels at which it looks its best. */
    Dimension size();

    void draw(Pen pen, Rectangle2D area);

    /** What the content calls itself, or nothing. */
    default String name() {
        return "";
    }

    default List<Entry> legend() {
        return List.of();
    }
}
