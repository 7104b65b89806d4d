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

import dev.pcg.game.combat.Supply;
import dev.pcg.game.combat.view.Icon;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.mesh.Material;

/** Guns, the cockpit that carries them, and all that can be picked up. */
public final class GearShapes {
    private static final Material WHITE = paint(0xE8ECF0);
    private static final Material PANEL = paint(0x262C36);

    private GearShapes() {}

    /** From -1 to 1 along z, with its lights in a colour. */
    public static Sculpt item(Slot slot, int rgb) {
        Sculpt s = new Sculpt();
        Material light = light(rgb);
        if (slot.isWeapon()) {
            s.box(DARK, at(0, 0, -0.55), 0.22, 0.2, 0.45);
            s.box(STEEL, at(0, 0.17, -0.5), 0.13, 0.07, 0.32);
            s.mirrored(() -> s.box(light, at(0.21, 0.06, -0.45), 0.02, 0.03, 0.25));
        }
        switch (slot) {
            case PISTOL -> {
                s.rod(STEEL, 8, at(0, 0, -0.1), at(0, 0, 0.9), 0.14, 0.09, 0.08, 0.08);
                s.box(DARK, at(0, 0, 0.88), 0.11, 0.11, 0.13);
                s.ring(light, at(0, 0, 0.3), Z, 0.1, 0.02, 0.04);
            }
            case CHAINGUN -> {
                s.ring(light, at(0, 0, -0.05), Z, 0.19, 0.02, 0.03);
                s.spinning(Z, 5);
                s.around(Z, 6, () -> s.rod(STEEL, 5, at(0, 0.13, -0.1), at(0, 0.13, 1), 0.045, 0.045));
                s.ring(DARK, at(0, 0, 0.75), Z, 0.16, 0.035, 0.05);
            }
            case SHOTGUN ->
                s.mirrored(() -> {
                    s.rod(STEEL, 8, at(0.13, 0, -0.1), at(0.15, 0, 0.7), 0.13, 0.12, 0.12, 0.17);
                    s.ring(light, at(0.14, 0, 0.35), Z, 0.125, 0.02, 0.03);
                });
            case RAM -> {
                s.rod(STEEL, 6, at(0, 0, -0.1), at(0, 0, 0.4), 0.1, 0.1);
                s.rod(HAZARD, 4, at(0, 0, 0.25), at(0, 0, 1.1), 0.2, 0.32, 0.16, 0);
                s.ring(light, at(0, 0, 0.1), Z, 0.15, 0.03, 0.04);
            }
            case PLASMA -> {
                s.rod(light, 6, at(0, 0, -0.1), at(0, 0, 0.7), 0.07, 0.11, 0.03);
                s.around(Z, 3, () -> s.limb(STEEL, 0.07, at(0, 0.12, -0.15), at(0, 0.25, 0.35), at(0, 0.1, 1.05)));
            }
            case ROCKETS -> {
                s.box(STEEL, at(0, 0, 0.25), 0.26, 0.24, 0.4);
                s.box(HAZARD, at(0, 0, 0.45), 0.275, 0.255, 0.06);
                s.around(Z, 4, () -> s.spike(light, at(0.12, 0.12, 0.6), at(0.12, 0.12, 0.95), 0.1));
            }
            case SHIELD -> {
                s.rod(STEEL, 6, at(0, 0, -0.12), at(0, 0, 0.12), 0.6, 0.75, 0.6);
                s.ball(light, MIDDLE, 0.35, 0.35, 0.25);
            }
            case ENGINE -> {
                s.rod(STEEL, 8, at(0, -0.3, 0), at(0, 0.8, 0), 0.5, 0.25, 0.42, 0.3);
                s.spike(light, at(0, -0.3, 0), at(0, -1, 0), 0.38);
            }
            case MODULE -> {
                s.box(DARK, MIDDLE, 0.55, 0.55, 0.1);
                s.box(light, MIDDLE, 0.28, 0.28, 0.16);
                s.around(Z, 4, () -> s.mirrored(() -> s.box(HAZARD, at(0.25, 0.65, 0), 0.08, 0.14, 0.04)));
            }
            case SUPPLY -> {
                s.rod(light, 8, at(0, -0.55, 0), at(0, 0.55, 0), 0.3, 0.3);
                s.around(Z, 2, () -> s.rod(STEEL, 8, at(0, 0.4, 0), at(0, 0.8, 0), 0.38, 0.38, 0.15));
            }
            case MISSILES -> missile(s, light);
            case MINES -> {
                s.rod(STEEL, 8, at(0, -0.3, 0), at(0, 0.3, 0), 0.35, 0.7, 0.35);
                s.around(Y, 6, () -> s.spike(light, at(0, 0, 0.6), at(0, 0, 1), 0.13));
            }
        }
        return s;
    }

    public static Sculpt supply(Supply supply, int rgb) {
        Sculpt s = new Sculpt();
        Material light = light(rgb);
        switch (supply) {
            case HEALTH -> {
                s.box(WHITE, MIDDLE, 0.8, 0.65, 0.3);
                s.box(light, MIDDLE, 0.52, 0.16, 0.36);
                s.box(light, MIDDLE, 0.16, 0.52, 0.36);
                s.box(DARK, at(0, 0.72, 0), 0.3, 0.08, 0.08);
            }
            case ARMOUR -> {
                s.blade(
                        light,
                        0.12,
                        at(0, -1, 0),
                        at(0.75, -0.2, 0),
                        at(0.8, 0.7, 0),
                        at(0, 0.95, 0),
                        at(-0.8, 0.7, 0),
                        at(-0.75, -0.2, 0));
                s.blade(
                        STEEL,
                        0.35,
                        at(0, -0.75, 0),
                        at(0.56, -0.15, 0),
                        at(0.6, 0.52, 0),
                        at(0, 0.72, 0),
                        at(-0.6, 0.52, 0),
                        at(-0.56, -0.15, 0));
            }
            case AMMUNITION -> {
                s.box(DARK, at(0, -0.35, 0), 0.8, 0.14, 0.28);
                for (int round = -1; round <= 1; round++) {
                    s.rod(paint(0xE0B040), 6, at(0.5 * round, -0.8, 0), at(0.5 * round, 0.25, 0), 0.22, 0.22);
                    s.rod(light, 6, at(0.5 * round, 0.25, 0), at(0.5 * round, 0.9, 0), 0.2, 0.16, 0);
                }
            }
            case SCRAP -> {
                s.ring(paint(0xD8C090), MIDDLE, Z, 0.55, 0.17, 0.16);
                s.ring(light, MIDDLE, Z, 0.36, 0.04, 0.1);
                s.around(Z, 7, () -> s.box(paint(0xD8C090), at(0, 0.82, 0), 0.15, 0.17, 0.14));
            }
            case ORDNANCE -> missile(s, light);
        }
        return s;
    }

    /** It has the outline that its locks show. */
    public static Sculpt key(Icon icon, int rgb) {
        Sculpt s = new Sculpt();
        Material light = light(rgb);
        s.ring(STEEL, MIDDLE, Z, 0.95, 0.06, 0.1);
        switch (icon) {
            case KEY_SQUARE -> s.box(light, MIDDLE, 0.5, 0.5, 0.14);
            case KEY_STAR -> s.around(Z, 5, () -> s.rod(light, 4, MIDDLE, at(0, 0.85, 0), 0.28, 0));
            default ->
                s.rod(light, icon == Icon.KEY_TRIANGLE ? 3 : 4, at(0, 0, -0.16), at(0, 0, 0.16), 0.55, 0.75, 0.55);
        }
        return s;
    }

    /** The canopy and dashboard, for an eye at the origin that sees from -0.7 to 0.7 in y where z is 1. */
    public static Sculpt cockpit() {
        Sculpt s = new Sculpt();
        s.box(PANEL, at(0, -0.72, 0.9), 0.3, 0.1, 0.17);
        s.box(light(0x5CF2C4), at(0, -0.615, 1.04), 0.2, 0.004, 0.006);
        s.mirrored(() -> {
            s.rod(PANEL, 4, at(0.25, -0.7, 1), at(1.02, -0.6, 1), 0.085, 0.06);
            s.rod(PANEL, 4, at(1, -0.62, 1), at(2, -0.6, 0.8), 0.06, 0.1);
            s.rod(PANEL, 4, at(1, -0.62, 1), at(1.16, 0.2, 1), 0.036, 0.02);
            s.rod(PANEL, 4, at(1.16, 0.19, 1), at(0.78, 0.76, 0.95), 0.02, 0.034);
            s.rod(PANEL, 4, at(1.16, 0.2, 1), at(2, 0.35, 0.8), 0.018, 0.03);
            s.rod(light(0x5CF2C4), 4, at(1, -0.42, 0.97), at(1.055, -0.14, 0.97), 0.003, 0.003);
            for (int lamp = 0; lamp < 3; lamp++) {
                s.box(
                        light(lamp == 0 ? 0xFFB840 : 0x58A6FF),
                        at(0.07 + 0.06 * lamp, -0.617, 0.95),
                        0.016,
                        0.004,
                        0.014);
            }
        });
        return s;
    }

    private static void missile(Sculpt s, Material light) {
        s.rod(WHITE, 6, at(0, 0, -0.9), at(0, 0, 0.45), 0.18, 0.25, 0.25);
        s.rod(light, 6, at(0, 0, 0.45), at(0, 0, 1.05), 0.25, 0.19, 0);
        s.around(Z, 4, () -> s.blade(light, 0.03, at(0, 0.2, -0.2), at(0, 0.62, -1), at(0, 0.15, -0.85)));
    }
}
