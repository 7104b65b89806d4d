package dev.pcg.game.mode.raid.view.model;

import static dev.pcg.game.engine.render.scene.Girders.DARK;
import static dev.pcg.game.engine.render.scene.Girders.HAZARD;
import static dev.pcg.game.engine.render.scene.Girders.STEEL;
import static dev.pcg.game.mode.raid.view.model.Sculpt.MIDDLE;
import static dev.pcg.game.mode.raid.view.model.Sculpt.X;
import static dev.pcg.game.mode.raid.view.model.Sculpt.Y;
import static dev.pcg.game.mode.raid.view.model.Sculpt.Z;
import static dev.pcg.game.mode.raid.view.model.Sculpt.at;
import static dev.pcg.game.mode.raid.view.model.Sculpt.light;
import static dev.pcg.game.mode.raid.view.model.Sculpt.paint;

import dev.pcg.level.Side;
import dev.pcg.mesh.Material;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Each enemy has an outline and a colour of its own, as seen from ahead. They fill a ball of radius 1. */
public final class EnemyShapes {
    private static final Material IVORY = paint(0xF0E6D0);

    private final Sculpt s = new Sculpt();

    private EnemyShapes() {}

    /** Only a hive looks different while it is open. */
    public static Sculpt of(String id, boolean open) {
        EnemyShapes shapes = new EnemyShapes();
        switch (id) {
            case "drone" -> shapes.drone();
            case "turret" -> shapes.turret();
            case "charger" -> shapes.charger();
            case "sniper" -> shapes.sniper();
            case "bulwark" -> shapes.bulwark();
            case "mite" -> shapes.mite();
            case "sapper" -> shapes.sapper();
            case "lurker" -> shapes.lurker();
            case "mender" -> shapes.mender();
            case "thief" -> shapes.thief();
            case "hive" -> shapes.hive(open);
            case "hulk" -> shapes.hulk();
            case "cinder" -> shapes.cinder();
            default -> new BossShapes(shapes.s).add(id);
        }
        return shapes.s;
    }

    /** A blue eye between two white fans. */
    private void drone() {
        Material orange = paint(0xF07818);
        s.ball(orange, MIDDLE, 0.52, 0.5, 0.68);
        s.rod(DARK, 8, at(0, 0.05, 0.45), at(0, 0.05, 0.7), 0.34, 0.28);
        s.ball(light(0x2890FF), at(0, 0.05, 0.66), 0.19);
        s.blade(orange, 0.05, at(0, 0.4, 0.2), at(0, 0.85, -0.55), at(0, 0.25, -0.6));
        s.mirrored(() -> {
            s.ring(paint(0xD0E0FF), at(0.88, 0.1, 0), Z, 0.36, 0.06, 0.2);
            s.rod(STEEL, 6, at(0.4, 0.1, 0), at(1.2, 0.1, 0), 0.09, 0.04);
            s.rod(light(0x2890FF), 6, at(0.88, 0.1, -0.25), at(0.88, 0.1, 0.2), 0.13, 0.12, 0.04);
            s.rod(STEEL, 6, at(0.24, -0.45, 0), at(0.24, -0.45, 0.95), 0.13, 0.08, 0.07);
        });
    }

    /** A squat cupola on legs, with a fan of barrels. */
    private void turret() {
        Material olive = paint(0x7C9040);
        s.rod(olive, 8, at(0, -0.25, 0), at(0, 0.55, 0), 0.7, 0.85, 0.72, 0.35);
        s.rod(DARK, 8, at(0, -0.7, 0), at(0, -0.25, 0), 0.3, 0.55);
        s.ring(HAZARD, at(0, -0.25, 0), Y, 0.7, 0.07, 0.05);
        s.box(light(0xFF4020), at(0, 0.33, 0.6), 0.3, 0.05, 0.08);
        for (int barrel = -2; barrel <= 2; barrel++) {
            Vector3dc muzzle = at(0.42 * barrel, 0.05, 1.3 - 0.07 * barrel * barrel);
            s.rod(STEEL, 6, at(0.2 * barrel, 0.05, 0.4), muzzle, 0.13, 0.08, 0.11);
            s.ball(light(0xFF6030), muzzle, 0.07);
        }
        s.around(Y, 4, () -> s.limb(olive, 0.15, at(0.2, -0.5, 0.2), at(0.7, -0.55, 0.7), at(0.8, -1.1, 0.8)));
        s.spinning(Y, 2);
        s.rod(STEEL, 4, at(0, 0.5, 0), at(0, 0.8, 0), 0.05, 0.05);
        s.box(olive, at(0, 0.85, 0), 0.36, 0.08, 0.04);
    }

    /** A bull's head. */
    private void charger() {
        Material red = paint(0xD81E1E);
        s.rod(red, 5, at(0, 0, -0.8), at(0, -0.15, 0.9), 0.5, 0.76, 0.58, 0.28);
        s.spike(STEEL, at(0, -0.15, 0.8), at(0, -0.2, 1.3), 0.24);
        s.blade(DARK, 0.08, at(0, 0.4, 0.4), at(0, 0.98, -0.5), at(0, 0.4, -0.8));
        s.mirrored(() -> {
            s.limb(IVORY, 0.25, at(0.4, 0.2, 0), at(1, 0.3, 0.3), at(1.12, 0.65, 0.8), at(0.8, 0.98, 1.3));
            s.blade(light(0xFFE060), 0.05, at(0.12, 0.1, 0.72), at(0.48, 0.32, 0.42), at(0.42, 0.08, 0.56));
            s.rod(DARK, 6, at(0.5, -0.4, -1), at(0.45, -0.4, 0.1), 0.28, 0.3, 0.16);
            s.ball(light(0xFF7020), at(0.5, -0.4, -1), 0.2);
        });
    }

    /** A needle with three long vanes. */
    private void sniper() {
        Material teal = paint(0x20C8D0);
        s.rod(teal, 6, at(0, 0, -0.9), at(0, 0, 0.6), 0.1, 0.38, 0.34, 0.18);
        s.rod(DARK, 6, at(0, 0, 0.5), at(0, 0, 1.9), 0.1, 0.07);
        for (int coil = 0; coil < 3; coil++) {
            s.ring(light(0xFF3050), at(0, 0, 0.8 + 0.45 * coil), Z, 0.2 - 0.04 * coil, 0.03, 0.04);
        }
        s.around(Z, 3, () -> {
            s.blade(teal, 0.09, at(-0.17, -0.25, 0), at(0, -1.4, 0.2), at(0.17, -0.25, 0));
            s.blade(IVORY, 0.04, at(0, -0.2, 0.3), at(0, -1.15, 0.05), at(0, -0.2, -0.7));
            s.ball(light(0x80FFFF), at(0, -1.35, 0.2), 0.06);
        });
    }

    /** A helmet on square shoulders. Its shield is a part. */
    private void bulwark() {
        Material blue = paint(0x2C58E8);
        s.box(blue, at(0, -0.1, -0.1), 0.62, 0.62, 0.55);
        s.box(STEEL, at(0, 0.72, 0), 0.32, 0.26, 0.36);
        s.box(light(0x70E0FF), at(0, 0.74, 0.34), 0.25, 0.06, 0.05);
        s.blade(blue, 0.07, at(0, 0.9, 0.35), at(0, 1.35, -0.1), at(0, 0.9, -0.5));
        s.rod(DARK, 8, at(0, -0.1, 0.4), at(0, -0.1, 0.75), 0.3, 0.36);
        s.ball(light(0x70E0FF), at(0, -0.1, 0.68), 0.2);
        s.mirrored(() -> {
            s.box(blue, at(0.82, 0.25, -0.1), 0.22, 0.32, 0.45);
            s.rod(STEEL, 6, at(0.82, -0.15, -0.2), at(0.6, -0.3, 0.65), 0.16, 0.11);
            s.rod(DARK, 6, at(0.32, -1, -0.15), at(0.32, -0.6, -0.15), 0.24, 0.16);
        });
    }

    /** A biting fly. */
    private void mite() {
        Material lime = paint(0x9CF020);
        s.ball(lime, MIDDLE, 0.6, 0.5, 0.7);
        s.ball(light(0x70E010), at(0, -0.1, -0.8), 0.42, 0.38, 0.55);
        s.mirrored(() -> {
            s.ball(light(0xFF2020), at(0.27, 0.16, 0.55), 0.18);
            s.limb(IVORY, 0.15, at(0.3, -0.25, 0.4), at(0.6, -0.45, 0.9), at(0.1, -0.55, 1.35));
            s.blade(lime, 0.05, at(0.3, 0.3, 0.1), at(0.8, 1.2, -0.2), at(1.45, 1, -0.4), at(0.6, 0.15, -0.1));
            s.limb(DARK, 0.1, at(0.4, -0.2, 0), at(1, -0.3, 0), at(1.1, -0.95, 0.1));
        });
    }

    /** A striped barrel on its side, over a rack of mines. */
    private void sapper() {
        Material yellow = paint(0xF8D820);
        s.rod(yellow, 8, at(-1, 0.2, 0), at(1, 0.2, 0), 0.3, 0.54, 0.56, 0.56, 0.54, 0.3);
        s.box(DARK, at(0, 0.25, 0.5), 0.22, 0.18, 0.2);
        s.box(light(0x60C0FF), at(0, 0.27, 0.68), 0.15, 0.07, 0.04);
        s.rod(light(0xFF8010), 6, at(0, 0.7, 0), at(0, 1.02, 0), 0.14, 0.14, 0.08);
        s.rod(DARK, 6, at(0, 0, -0.3), at(0, -0.2, -1), 0.25, 0.4);
        s.mirrored(() -> {
            s.ring(DARK, at(0.36, 0.2, 0), X, 0.54, 0.05, 0.08);
            s.ring(DARK, at(0.68, 0.2, 0), X, 0.5, 0.05, 0.08);
        });
        for (int mine = -1; mine <= 1; mine++) {
            s.rod(STEEL, 4, at(0.55 * mine, -0.2, 0), at(0.55 * mine, -0.6, 0), 0.05, 0.05);
            s.ball(STEEL, at(0.55 * mine, -0.72, 0), 0.22);
            s.ring(light(0xFF2020), at(0.55 * mine, -0.72, 0), Y, 0.22, 0.03, 0.04);
        }
    }

    /** A ray with drooping, hooked wings. */
    private void lurker() {
        Material violet = paint(0x7830D8);
        s.ball(violet, at(0, 0.25, 0), 0.42, 0.32, 0.85);
        s.limb(DARK, 0.14, at(0, 0.3, -0.7), at(0, 0.7, -1.2), at(0, 1.15, -0.7));
        s.mirrored(() -> {
            s.blade(violet, 0.1, at(0.2, 0.1, 0.6), at(1.05, 0.6, 0.2), at(0.2, 0.5, -0.6));
            s.blade(violet, 0.08, at(0.6, 0.3, 0.3), at(1.25, -0.9, 0.6), at(1.35, 0.1, 0.2), at(1.05, 0.62, 0.1));
            s.spike(light(0xE070FF), at(1.3, 0.1, 0.26), at(1.25, -1, 0.66), 0.05);
            s.ball(light(0xFFFFFF), at(0.15, 0.3, 0.72), 0.07);
            s.ball(light(0xFFFFFF), at(0.28, 0.37, 0.55), 0.055);
            s.spike(IVORY, at(0.15, 0.1, 0.6), at(0.1, -0.45, 0.85), 0.08);
        });
    }

    /** A medic's cross in a halo. */
    private void mender() {
        Material white = paint(0xF4F8F4);
        Material green = light(0x20FF60);
        s.ball(white, MIDDLE, 0.42);
        s.around(Z, 4, () -> {
            s.box(white, at(0, 0.5, 0), 0.25, 0.36, 0.22);
            s.box(green, at(0, 0.36, 0.3), 0.11, 0.38, 0.13);
        });
        s.spinning(Z, 1.5);
        s.ring(green, MIDDLE, Z, 1.1, 0.025, 0.04);
        s.around(Z, 3, () -> s.rod(white, 6, at(0, 1.1, -0.2), at(0, 1.1, 0.45), 0.08, 0.13, 0));
    }

    /** A masked head, long arms and a sack. */
    private void thief() {
        Material pink = paint(0xFF48A8);
        s.rod(pink, 6, at(0, -0.9, -0.3), at(0, 0.3, 0.1), 0, 0.25, 0.42, 0.25);
        s.ball(pink, at(0, 0.52, 0.25), 0.36, 0.3, 0.4);
        s.box(DARK, at(0, 0.55, 0.52), 0.34, 0.1, 0.12);
        s.ball(paint(0xD8A830), at(0.15, 0.25, -0.55), 0.55);
        s.mirrored(() -> {
            s.ball(light(0xFFFFA0), at(0.15, 0.56, 0.62), 0.075);
            s.spike(pink, at(0.2, 0.7, 0.2), at(0.48, 1.4, 0), 0.15);
            s.limb(pink, 0.11, at(0.3, 0.1, 0.1), at(1, 0.15, 0.2), at(0.85, -0.45, 0.8), at(0.8, -0.5, 0.9));
            for (int finger = -1; finger <= 1; finger++) {
                s.spike(IVORY, at(0.85, -0.45, 0.8), at(0.8 + 0.28 * finger, -0.9, 1.1), 0.07);
            }
        });
    }

    /** A bud, whose petals part to show the brood. */
    private void hive(boolean open) {
        Material brown = paint(0x9C6430);
        Material brood = light(0xA0F020);
        s.ball(brown, at(0, 0, -0.25), 0.85, 0.85, 0.7);
        s.ball(brood, at(0, 0, 0.3), open ? 0.6 : 0.5);
        Vector3dc tip = open ? at(0, 1.4, 0.75) : at(0, 0.1, 1.1);
        s.around(Z, 6, () -> {
            s.blade(paint(0xC89048), 0.14, at(-0.42, 0.72, 0.25), tip, at(0.42, 0.72, 0.25), at(0, 0.95, -0.1));
            s.rod(brown, 6, at(0.55, 0, -0.3), at(1.12, 0, -0.2), 0.3, 0.16, 0.2);
            s.ball(brood, at(1.1, 0, -0.2), 0.13);
        });
    }

    /** A giant's chest and fists. Its shoulders carry pods. */
    private void hulk() {
        Material slate = paint(0x8894A8);
        s.rod(slate, 6, at(0, -0.95, 0), at(0, 0.6, 0), 0.2, 0.42, 0.8, 0.72);
        s.box(DARK, at(0, 0.25, 0), 1, 0.18, 0.28);
        s.box(DARK, at(0, 0.68, 0.3), 0.26, 0.2, 0.3);
        s.box(light(0xFF2010), at(0, 0.7, 0.58), 0.2, 0.05, 0.05);
        s.ball(light(0xFF5020), at(0, -0.95, 0), 0.17);
        s.mirrored(() -> {
            s.box(paint(0x902820), at(0.3, 0.15, 0.58), 0.26, 0.24, 0.12);
            s.rod(DARK, 6, at(0.7, 0.1, 0), at(0.82, -0.6, 0.2), 0.16, 0.13);
            s.box(slate, at(0.8, -0.68, 0.45), 0.24, 0.24, 0.42);
            s.ball(light(0xFF5020), at(0.8, -0.68, 0.84), 0.09);
            s.rod(STEEL, 6, at(0.35, 0.4, -0.45), at(0.4, 1.05, -0.55), 0.13, 0.11);
        });
    }

    /** A burning coal in a spiked crust. */
    private void cinder() {
        Material crust = paint(0x302624);
        s.ball(light(0xFF5008), MIDDLE, 0.7);
        s.spinning(at(0.5, 0.7, 0.5), 2.5);
        for (Side side : Side.ALL) {
            Vector3d way = new Vector3d(side.direction());
            s.rod(crust, 5, way.mul(0.52, new Vector3d()), way.mul(1.3), 0.46, 0.2, 0.1, 0);
        }
        s.around(Y, 4, () -> {
            s.spike(light(0xFFB030), at(0.3, 0.3, 0.3), at(0.65, 0.65, 0.65), 0.15);
            s.spike(light(0xFFB030), at(0.3, -0.3, 0.3), at(0.65, -0.65, 0.65), 0.15);
        });
    }
}
