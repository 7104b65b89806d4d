package dev.pcg.game.combat.view;

import dev.pcg.game.combat.view.walls.WallTile;
import dev.pcg.game.engine.render.gpu.Tint;
import dev.pcg.game.engine.sim.Stage;
import dev.pcg.level.Room;
import dev.pcg.level.grid.GridLevel;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Sprites that only set the scene: fungus and spores in mines, and beacons in stations. */
final class Decorations {
    private static final double SHARE_OF_FLOOR = 0.06;

    private record Decoration(Vector3dc foot, double size) {}

    private final List<Decoration> all = new ArrayList<>();
    private final boolean inStation;
    private final Vector3d point = new Vector3d();

    Decorations(Stage stage, List<WallTile> tiles) {
        inStation = stage.level() instanceof GridLevel;
        Rng rng = stage.seed("decorations").rng();
        for (WallTile tile : tiles) {
            boolean byWall = tile.folds().x() > 0
                    || tile.folds().y() > 0
                    || tile.folds().z() > 0
                    || tile.folds().w() > 0;
            if (tile.normal().y() > 0 && tile.room() != Room.NONE && byWall && rng.chance(2 * SHARE_OF_FLOOR)) {
                all.add(new Decoration(tile.before(0), inStation ? 1 : rng.uniform(0.4, 0.9)));
            }
        }
    }

    void submit(Sprites sprites, Tint colour, double time) {
        for (Decoration decoration : all) {
            double phase = time + decoration.foot.x();
            sprites.upright(
                    inStation ? Icon.BEACON : Icon.FUNGUS,
                    decoration.foot,
                    decoration.size,
                    colour,
                    0.8f + 0.2f * (float) Math.sin(2 * phase));
            for (int spore = 0; spore < 3 && !inStation; spore++) {
                double rise = (0.12 * phase + spore / 3.0 + 1000) % 1;
                decoration.foot.add(
                        0.5 * Math.sin(phase + 2 * spore), 1 + 3 * rise, 0.5 * Math.cos(phase + 2 * spore), point);
                sprites.spherical(Icon.SPORE, point, 0.16 * Math.sin(Math.PI * rise), colour, 3);
            }
        }
    }
}
