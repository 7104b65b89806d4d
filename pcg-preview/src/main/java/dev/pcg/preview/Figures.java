package dev.pcg.preview;

import dev.pcg.io.Export;
import dev.pcg.item.ItemRoll;
import dev.pcg.level.cave.CaveLevel;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.grid.GridLevel;
import dev.pcg.level.tunnel.TunnelLevel;
import dev.pcg.mesh.Mesh;
import dev.pcg.planet.Asteroid;
import dev.pcg.planet.Asteroids;
import dev.pcg.planet.Planet;
import dev.pcg.planet.Planets;
import dev.pcg.preview.draw.Figure;
import dev.pcg.preview.level.CaveMap;
import dev.pcg.preview.level.DungeonMap;
import dev.pcg.preview.level.GridMap;
import dev.pcg.preview.level.MineMap;
import dev.pcg.preview.shade.MeshPortrait;
import dev.pcg.preview.space.GalaxyMap;
import dev.pcg.preview.space.SystemMap;
import dev.pcg.space.Galaxy;
import dev.pcg.space.StarSystem;
import java.util.function.Supplier;

/** Chooses the figure for each kind of content. */
final class Figures {
    /** A globe that fills a picture spans no more pixels than this with one face. */
    private static final int FINEST_TEXTURE = 640;

    private Figures() {}

    static Figure of(Export export) {
        return of(export, () -> texturedMeshOf(export));
    }

    /** Finer textures than the picture's pixels would take longer, and only make it grainy. */
    private static Mesh texturedMeshOf(Export export) {
        if (export.content() instanceof Planet planet && planet.recipe().get(Planets.TEXTURE_SIZE) > FINEST_TEXTURE) {
            return planet.recipe()
                    .with(Planets.TEXTURE_SIZE, FINEST_TEXTURE)
                    .generate()
                    .texturedMesh(export.listener());
        }
        if (export.content() instanceof Asteroid rock && rock.recipe().get(Asteroids.TEXTURE_SIZE) > FINEST_TEXTURE) {
            return rock.recipe()
                    .with(Asteroids.TEXTURE_SIZE, FINEST_TEXTURE)
                    .generate()
                    .texturedMesh(export.listener());
        }
        return export.texturedMesh();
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
}
