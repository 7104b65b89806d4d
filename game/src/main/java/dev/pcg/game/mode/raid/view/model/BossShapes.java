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

import dev.pcg.mesh.Material;
import org.joml.Vector3d;

/** The bodies of the bosses and reactors, with stumps where their parts sit. They fill a ball of radius 1. */
final class BossShapes {
    private final Sculpt s;

    BossShapes(Sculpt sculpt) {
        s = sculpt;
    }

    void add(String id) {
        switch (id) {
            case "excavator" -> excavator();
            case "matriarch" -> matriarch();
            case "overseer" -> overseer();
            case "reactor" -> reactor();
            case "forge" -> forge();
            default -> throw new IllegalArgumentException("the enemy " + id + " has no shape");
        }
    }

    /** A tunnelling machine on tracks, with a wheel of teeth for a face. */
    private void excavator() {
        Material yellow = paint(0xF0B010);
        s.box(yellow, at(0, 0, -0.15), 0.72, 0.6, 0.75);
        s.box(yellow, at(0, 0.72, 0), 0.38, 0.2, 0.42);
        s.box(light(0xFF3010), at(0, 0.74, 0.41), 0.3, 0.06, 0.03);
        s.rod(DARK, 10, at(0, -0.05, 0.5), at(0, -0.05, 0.72), 0.6, 0.56);
        s.ball(light(0xFF5010), at(0, 0, 0.68), 0.3, 0.3, 0.14);
        s.mirrored(() -> {
            s.box(DARK, at(0.82, -0.6, -0.1), 0.2, 0.26, 0.85);
            for (int tread = 0; tread < 6; tread++) {
                s.box(STEEL, at(0.82, -0.6, -0.8 + 0.3 * tread), 0.23, 0.29, 0.05);
            }
            s.rod(DARK, 6, at(0.5, 0.35, 0), at(0.9, 0.72, 0.15), 0.18, 0.12);
            s.rod(STEEL, 6, at(0.4, -0.3, 0.3), at(0.66, -0.4, 0.75), 0.18, 0.14);
            s.rod(STEEL, 6, at(0.42, 0.5, -0.7), at(0.46, 1.25, -0.75), 0.1, 0.09, 0.12);
            s.ball(light(0xFFF0C0), at(0.57, 0.45, 0.58), 0.08);
        });
        s.spinning(Z, 2.2);
        s.ring(yellow, at(0, 0, 0.78), Z, 0.48, 0.07, 0.08);
        s.around(Z, 9, () -> s.limb(STEEL, 0.1, at(0, 0.48, 0.8), at(0, 0.45, 1), at(0.05, 0.2, 1.12)));
    }

    /** A spider of ice, with a crown. */
    private void matriarch() {
        Material ice = paint(0xC0E4FF);
        Material deep = paint(0x3868B8);
        s.ball(deep, at(0, 0, 0.1), 0.62, 0.55, 0.7);
        s.ball(ice, at(0, 0.2, -0.7), 0.72, 0.68, 0.8);
        s.ball(ice, at(0, 0.02, 0.72), 0.38, 0.32, 0.34);
        s.spike(light(0x50D8FF), at(0, 0.4, 0.3), at(0, 1.35, 0.15), 0.14);
        s.mirrored(() -> {
            s.spike(light(0x50D8FF), at(0.2, 0.4, 0.3), at(0.52, 1.1, 0.2), 0.11);
            s.ball(light(0xFF30B0), at(0.13, 0.06, 1.02), 0.085);
            s.ball(light(0xFF30B0), at(0.27, 0.17, 0.9), 0.055);
            s.limb(deep, 0.11, at(0.2, -0.15, 0.85), at(0.34, -0.42, 1.1), at(0.06, -0.72, 1.2));
            for (int leg = 0; leg < 4; leg++) {
                double z = 0.5 - 0.35 * leg;
                s.limb(
                        ice,
                        0.11,
                        at(0.45, 0, 0.6 * z),
                        at(0.95 + 0.08 * leg, 0.2 + 0.22 * leg, z),
                        at(1.3 + 0.1 * leg, 0.25 * leg - 0.2, 1.3 * z),
                        at(1.2 + 0.15 * leg, 0.3 * leg - 0.95, 1.7 * z));
            }
        });
    }

    /** One great eye, in a wheel of golden rays. */
    private void overseer() {
        Material gold = paint(0xE8B848);
        Material night = paint(0x483870);
        s.ball(night, MIDDLE, 0.8);
        s.ball(paint(0xF0E8F0), at(0, 0, 0.45), 0.56, 0.5, 0.42);
        s.ball(light(0xFF1848), at(0, 0, 0.76), 0.3, 0.3, 0.16);
        s.ball(paint(0x080408), at(0, 0, 0.88), 0.07, 0.24, 0.07);
        s.ring(gold, at(0, 0, 0.58), Z, 0.58, 0.05, 0.08);
        s.mirrored(() -> {
            s.rod(night, 6, at(0.45, 0.45, 0), at(0.82, 0.82, 0.1), 0.17, 0.1);
            s.rod(night, 6, at(0.6, -0.2, 0.1), at(1.08, -0.35, 0.35), 0.17, 0.1);
        });
        s.spinning(Z, 0.35);
        s.ring(gold, at(0, 0, -0.3), Z, 1.02, 0.05, 0.07);
        s.ring(light(0xB060FF), at(0, 0, -0.3), Z, 0.92, 0.02, 0.03);
        s.around(
                Z,
                10,
                () -> s.blade(
                        gold, 0.06, at(-0.13, 1.08, -0.3), at(0, 1.55, -0.3), at(0.13, 1.08, -0.3), at(0, 0.7, -0.3)));
    }

    /** A column of light, caged between two electrodes. */
    private void reactor() {
        Material core = light(0x30E0FF);
        s.ball(core, MIDDLE, 0.46);
        s.around(Z, 2, () -> {
            s.rod(STEEL, 8, at(0, 0.5, 0), at(0, 1.2, 0), 0.14, 0.5, 0.74, 0.55);
            s.ring(HAZARD, at(0, 0.97, 0), Y, 0.73, 0.04, 0.06);
            s.ring(core, at(0, 0.72, 0), Y, 0.5, 0.03, 0.03);
            s.around(Y, 4, () -> s.limb(DARK, 0.1, at(0.45, 0.95, 0.45), at(0.68, 0.5, 0.68), at(0.6, 0.05, 0.6)));
        });
        s.spinning(Y, 1.6);
        s.ring(STEEL, MIDDLE, new Vector3d(0.4, 1, 0).normalize(), 0.7, 0.04, 0.06);
        s.around(Y, 3, () -> s.box(core, at(0, 0, 0.95), 0.1, 0.16, 0.04));
    }

    /** A furnace with a grate and chimneys. */
    private void forge() {
        Material iron = paint(0x684840);
        Material melt = light(0xFF5808);
        s.rod(iron, 8, at(0, -1, 0), at(0, -0.3, 0), 0.55, 0.95, 0.85);
        s.ball(melt, MIDDLE, 0.68, 0.55, 0.68);
        s.rod(iron, 8, at(0, 0.3, 0), at(0, 0.9, 0), 0.92, 0.75, 0.35);
        s.around(Y, 10, () -> s.box(DARK, at(0, 0, 0.78), 0.06, 0.36, 0.06));
        s.around(Y, 3, () -> {
            s.rod(iron, 6, at(0, 0.5, -0.5), at(0, 1.4, -0.62), 0.2, 0.15, 0.21);
            s.spike(melt, at(0, 1.38, -0.62), at(0, 1.75, -0.65), 0.15);
            s.limb(STEEL, 0.17, at(0, -0.6, -0.8), at(0, -0.55, -1.2), at(0, -1.25, -1.15));
        });
        s.spinning(Y, -0.8);
        s.ring(melt, at(0, -0.42, 0), Y, 0.93, 0.03, 0.03);
        s.around(Y, 12, () -> s.box(HAZARD, at(0, 0.34, 0.96), 0.09, 0.06, 0.1));
    }
}
