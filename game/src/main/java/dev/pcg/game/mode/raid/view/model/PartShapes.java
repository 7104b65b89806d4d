package dev.pcg.game.mode.raid.view.model;

import static dev.pcg.game.engine.render.scene.Girders.DARK;
import static dev.pcg.game.engine.render.scene.Girders.HAZARD;
import static dev.pcg.game.engine.render.scene.Girders.STEEL;
import static dev.pcg.game.mode.raid.view.model.Sculpt.MIDDLE;
import static dev.pcg.game.mode.raid.view.model.Sculpt.Y;
import static dev.pcg.game.mode.raid.view.model.Sculpt.Z;
import static dev.pcg.game.mode.raid.view.model.Sculpt.at;
import static dev.pcg.game.mode.raid.view.model.Sculpt.light;
import static dev.pcg.game.mode.raid.view.model.Sculpt.paint;

import dev.pcg.game.mode.raid.rules.content.Part;

/** What can be shot off an enemy. Each fills a ball of radius 1, and has a light to aim at. */
public final class PartShapes {
    private PartShapes() {}

    public static Sculpt of(Part.Kind kind) {
        Sculpt s = new Sculpt();
        switch (kind) {
            case SHIELD -> {
                s.rod(paint(0x3868F0), 6, at(0, 0, 0.3), at(0, 0, 0.55), 0.95, 1, 0.6);
                s.rod(STEEL, 6, at(0, 0, 0.5), at(0, 0, 0.8), 0.3, 0.2, 0);
                s.around(Z, 6, () -> s.rod(light(0x60D0FF), 4, at(0, 1, 0.45), at(0.866, 0.5, 0.45), 0.04, 0.04));
                s.around(Z, 3, () -> s.box(STEEL, at(0, 0.5, 0.53), 0.06, 0.3, 0.05));
            }
            case POD -> {
                s.box(paint(0xA83028), MIDDLE, 0.75, 0.75, 0.85);
                s.box(DARK, at(0, 0, 0.75), 0.66, 0.66, 0.15);
                s.around(
                        Z, 4, () -> s.rod(light(0xFFB060), 6, at(0.33, 0.33, 0.8), at(0.33, 0.33, 1.25), 0.2, 0.18, 0));
            }
            case CANNON -> {
                s.ball(STEEL, MIDDLE, 0.75);
                s.ring(HAZARD, MIDDLE, Z, 0.75, 0.08, 0.16);
                s.mirrored(() -> {
                    s.rod(DARK, 6, at(0.3, 0, 0.4), at(0.3, 0, 1.6), 0.28, 0.19, 0.19, 0.26);
                    s.ball(light(0xFF5020), at(0.3, 0, 1.56), 0.17);
                });
            }
            case DRILL -> {
                s.rod(HAZARD, 8, at(0, 0, -0.9), at(0, 0, -0.2), 0.55, 0.8);
                s.ring(light(0xFF6010), at(0, 0, -0.2), Z, 0.76, 0.05, 0.05);
                s.spinning(Z, 11);
                s.rod(STEEL, 6, at(0, 0, -0.2), at(0, 0, 1.6), 0.7, 0.62, 0.4, 0.3, 0);
                s.around(Z, 4, () -> s.blade(DARK, 0.07, at(0, 0.95, -0.1), at(0.3, 0.35, 0.9), at(0.1, 0.3, 0)));
            }
            case GENERATOR -> {
                s.rod(light(0x4090FF), 4, at(0, -1.15, 0), at(0, 1.15, 0), 0, 0.6, 0);
                s.spinning(Y, 3);
                s.ring(STEEL, MIDDLE, Y, 0.82, 0.06, 0.1);
                s.around(Y, 3, () -> s.rod(STEEL, 4, at(0.82, -0.6, 0), at(0.82, 0.6, 0), 0, 0.16, 0));
            }
            case SAC -> {
                s.ball(paint(0x70A048), MIDDLE, 0.78, 0.88, 0.78);
                s.around(Y, 5, () -> {
                    s.ball(light(0x90E820), at(0, -0.2, 0.6), 0.32);
                    s.limb(paint(0xC0E4FF), 0.11, at(0, 0.9, 0), at(0.45, 0.5, 0.62), at(0.55, -0.5, 0.72));
                });
            }
            case LANCE -> {
                s.rod(paint(0xE8B848), 6, at(0, 0, -1), at(0, 0, 0.6), 0.2, 0.7, 0.45);
                s.rod(light(0xFF2858), 6, at(0, 0, 0.5), at(0, 0, 1.9), 0.26, 0.05);
                s.around(Z, 3, () -> s.limb(DARK, 0.2, at(0, 0.45, 0), at(0, 0.6, 0.9), at(0, 0.22, 2.4)));
            }
        }
        return s;
    }
}
