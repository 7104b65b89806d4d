package dev.pcg.game.mode.raid.view.model;

import static dev.pcg.game.mode.raid.view.model.Sculpt.MIDDLE;
import static dev.pcg.game.mode.raid.view.model.Sculpt.Y;
import static dev.pcg.game.mode.raid.view.model.Sculpt.Z;
import static dev.pcg.game.mode.raid.view.model.Sculpt.at;
import static dev.pcg.game.mode.raid.view.model.Sculpt.light;
import static dev.pcg.game.mode.raid.view.model.Sculpt.paint;

import dev.pcg.mesh.Material;

/** The last biome as it is seen from space. It fills a ball of about radius 1. */
public final class CitadelShape {
    private CitadelShape() {}

    /** A spindle with the Overseer's eye, in two wheels. */
    public static Sculpt of() {
        Sculpt s = new Sculpt();
        Material hull = paint(0x8880A8);
        Material night = paint(0x383058);
        Material gold = paint(0xE8B848);
        Material window = light(0x70D8FF);
        s.rod(night, 10, at(0, -1.25, 0), at(0, 0.85, 0), 0, 0.07, 0.12, 0.2, 0.34, 0.3, 0.16, 0.12);
        s.ring(gold, at(0, 0.05, 0.3), Z, 0.15, 0.025, 0.04);
        s.ball(light(0xFF1848), at(0, 0.05, 0.28), 0.12);
        s.spike(gold, at(0, 0.8, 0), at(0, 1.35, 0), 0.06);
        s.ring(hull, MIDDLE, Y, 0.95, 0.06, 0.05);
        s.ring(light(0xB060FF), at(0, -0.07, 0), Y, 0.95, 0.012, 0.012);
        s.ring(hull, at(0, 0.45, 0), Y, 0.52, 0.04, 0.035);
        s.ring(window, at(0, -0.35, 0), Y, 0.21, 0.012, 0.015);
        s.around(Y, 7, () -> {
            s.rod(night, 6, at(0.25, 0, 0), at(0.92, 0, 0), 0.05, 0.025, 0.04);
            s.rod(night, 4, at(0.2, 0.4, 0), at(0.5, 0.45, 0), 0.03, 0.02);
            s.box(hull, at(0.95, 0.02, 0), 0.1, 0.13, 0.12);
            s.spike(gold, at(0.95, -0.1, 0), at(0.98, -0.5, 0), 0.045);
            s.spike(night, at(0.95, 0.15, 0), at(0.95, 0.36, 0), 0.03);
            s.rod(night, 5, at(0.17, 0.5, 0), at(0.19, 1, 0), 0.05, 0.04, 0.01);
            for (int deck = -1; deck <= 1; deck++) {
                s.box(window, at(1.05, 0.02 + 0.06 * deck, 0), 0.008, 0.008, 0.08);
            }
        });
        return s;
    }
}
