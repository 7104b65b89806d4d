package dev.pcg.io.gltf;

import dev.pcg.Content;
import dev.pcg.level.Section;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.dungeon.DungeonLevel;
import dev.pcg.level.surface.Mesher;

/**
 * The colliders of a dungeon that a theme or a kit has dressed. Its navigation mesh is made for the plain walls, so
 * whoever follows it would run into the props, posts and door frames if those were solid.
 */
final class PlainWalls {
    private PlainWalls() {}

    static boolean standInFor(Content content) {
        return content instanceof DungeonLevel level
                && (level.recipe().get(Dungeon.KIT).isPresent()
                        || (!level.recipe().get(Dungeon.THEME).isPlain()
                                && !level.replaced().contains("surface")));
    }

    static void add(DungeonLevel level, Engine engine) {
        for (Section section : level.sections()) {
            engine.addUnseen(
                    engine.document.root(), section.name(), () -> Mesher.PLAIN.mesh(level.volume(), section), false);
        }
    }
}
