package dev.pcg.game.combat.view;

import dev.pcg.game.engine.collision.Walls;
import dev.pcg.game.engine.sim.Stage;
import dev.pcg.gl.render.Tint;
import dev.pcg.level.Room;
import dev.pcg.level.grid.GridLevel;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Sprites that set the scene in a level with no props of its own: fungus and spores, or in a station beacons. */
final class Decorations {
    private static final int TRIES_IN_A_ROOM = 4;
    private static final double LEVEL_GROUND = 0.9;

    private record Decoration(Vector3dc foot, double size) {}

    private final List<Decoration> all = new ArrayList<>();
    private final boolean inStation;
    private final Vector3d point = new Vector3d();

    Decorations(Stage stage, Walls walls) {
        inStation = stage.level() instanceof GridLevel;
        Rng rng = stage.seed("decorations").rng();
        Vector3d normal = new Vector3d();
        for (Room room : stage.level().rooms()) {
            Vector3d middle = new Vector3d(room.bounds().centre());
            for (int i = 0;
                    i < TRIES_IN_A_ROOM && !stage.level().isWall(room.bounds().centre());
                    i++) {
                Vector3d ray = rng.unitVector().mul(room.bounds().size());
                double share = walls.sweep(middle, ray.setComponent(1, -Math.abs(ray.y)), 0, normal);
                if (share <= 1 && normal.y > LEVEL_GROUND) {
                    all.add(new Decoration(ray.mul(share).add(middle), rng.uniform(0.3, 0.5)));
                }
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
