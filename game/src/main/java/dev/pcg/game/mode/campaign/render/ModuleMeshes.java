package dev.pcg.game.mode.campaign.render;

import static dev.pcg.game.engine.render.scene.Girders.DARK;
import static dev.pcg.game.engine.render.scene.Girders.HAZARD;
import static dev.pcg.game.engine.render.scene.Girders.STEEL;

import dev.pcg.game.engine.render.scene.Girders;
import dev.pcg.game.mode.campaign.rules.BaseModule;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;

/** Each module of a base on its pad, which is 2.8 m across with its top at the origin. Each has a silhouette of its own. */
final class ModuleMeshes {
    private static final Material WHITE = new Material("white", 0xD8DEE6, 0, 0.4f, 0);
    private static final Material CELLS = new Material("cells", 0x1C3C90, 0x061230, 0.2f, 0);

    private ModuleMeshes() {}

    static Mesh of(BaseModule module) {
        Material light = Material.glowing("light", OrbitColours.of(module) & 0xFFFFFF);
        Girders parts = new Girders()
                .drum(DARK, 0, 0, -2.2, 1.0, -0.3, 1.45, -0.16, 1.45)
                .drum(light, 0, 0, -0.16, 1.36, -0.09, 1.36)
                .drum(DARK, 0, 0, -0.09, 1.26, 0, 1.2);
        switch (module) {
            case EMPTY -> parts.bar(STEEL, 0, 0, 0, 0.7, 0.03, 0.12).bar(STEEL, 0, 0, 0, 0.12, 0.04, 0.7);
            case ENGINE -> engine(parts, light);
            case MASS_COLLECTOR -> claw(parts, light);
            case ENERGY_COLLECTOR -> panels(parts, light);
            case GENERATOR -> generator(parts, light);
            case STORAGE -> tanks(parts, light);
            case RESEARCH -> dome(parts, light);
            case SENSORS -> dish(parts, light);
            case DEFENCE -> turret(parts, light);
            case JUMP_DEVICE -> gate(parts, light);
        }
        return parts.build();
    }

    /** A gangway along z, from -1 to 1. */
    static Mesh truss() {
        Girders parts = new Girders().bar(STEEL, 0, 0, 0, 0.16, 0.05, 1);
        for (int side = -1; side <= 1; side += 2) {
            parts.bar(DARK, 0.2 * side, 0, 0, 0.04, 0.1, 1)
                    .bar(Material.glowing("light", 0xFFD9A0), 0.2 * side, 0.11, 0, 0.012, 0.012, 1);
        }
        return parts.build();
    }

    private static void engine(Girders parts, Material light) {
        parts.drum(STEEL, 0, 0, 0, 0.85, 0.6, 0.85, 0.9, 0.4)
                .drum(HAZARD, 0, 0, 0.25, 0.9, 0.42, 0.9)
                .drum(WHITE, 0, 0, 0.9, 0.35, 1.5, 0.75, 2.3, 0.98)
                .drum(light, 0, 0, 2.3, 0.8, 2.32, 0.8);
        around(parts, 3, () -> parts.bar(DARK, 0.8, 0.8, 0, 0.07, 0.8, 0.07));
    }

    private static void claw(Girders parts, Material light) {
        parts.drum(STEEL, 0, 0, 0, 0.9, 0.5, 0.6, 0.9, 0.6).drum(light, 0, 0, 1.3, 0.05, 1.65, 0.36, 2, 0.05);
        for (int finger = 0; finger < 4; finger++) {
            parts.turn.rotationY(Math.PI * finger / 2).rotateZ(-0.6);
            parts.bar(HAZARD, 0.05, 1.15, 0, 0.11, 0.65, 0.16);
            parts.turn.rotationY(Math.PI * finger / 2).rotateZ(0.35);
            parts.bar(WHITE, 1.48, 1.5, 0, 0.08, 0.55, 0.13);
        }
    }

    private static void panels(Girders parts, Material light) {
        parts.drum(STEEL, 0, 0, 0, 0.5, 0.3, 0.16, 1.5, 0.16);
        parts.turn.rotationX(0.45);
        parts.bar(STEEL, 0, 1.5, -0.65, 1.5, 0.04, 1.05).bar(light, 0, 1.54, -0.65, 0.04, 0.04, 1.05);
        for (int cell = 0; cell < 12; cell++) {
            parts.bar(CELLS, (cell % 4 - 1.5) * 0.73, 1.53, -1.32 + 0.67 * Math.floorDiv(cell, 4), 0.32, 0.04, 0.3);
        }
    }

    private static void generator(Girders parts, Material light) {
        parts.drum(light, 0, 0, 0, 0.55, 1.7, 0.55).drum(STEEL, 0, 0, 1.7, 0.9, 1.95, 0.7, 2.1, 0.3);
        for (int coil = 0; coil < 4; coil++) {
            parts.drum(coil == 0 ? STEEL : DARK, 0, 0, 0.42 * coil, 0.92, 0.42 * coil + 0.27, 0.92);
        }
        around(parts, 4, () -> parts.bar(HAZARD, 0.95, 0.9, 0, 0.09, 0.9, 0.12));
    }

    private static void tanks(Girders parts, Material light) {
        around(
                parts,
                3,
                () -> parts.drum(WHITE, 0.6, 0, 0, 0.35, 0.2, 0.52, 1.4, 0.52, 1.7, 0.22)
                        .drum(light, 0.6, 0, 1, 0.54, 1.1, 0.54)
                        .drum(DARK, 0.6, 0, 0.4, 0.55, 0.6, 0.55));
    }

    private static void dome(Girders parts, Material light) {
        parts.drum(STEEL, 0, 0, 0, 1.12, 0.45, 1.12)
                .drum(light, 0, 0, 0.45, 1.05, 0.7, 1.05)
                .drum(WHITE, 0, 0, 0.7, 1.14, 1.15, 1, 1.55, 0.68, 1.78, 0.22)
                .bar(STEEL, 0, 2.1, 0, 0.03, 0.45, 0.03)
                .bar(light, 0, 2.55, 0, 0.08, 0.08, 0.08);
        around(parts, 5, () -> parts.bar(DARK, 1.08, 0.55, 0, 0.06, 0.2, 0.08));
    }

    private static void dish(Girders parts, Material light) {
        parts.drum(STEEL, 0, 0, 0, 0.6, 0.4, 0.25, 1.5, 0.16);
        parts.turn.rotationX(-0.6);
        parts.drum(WHITE, 0, 0.8, 1.15, 0.2, 1.4, 0.8, 1.75, 1.2, 1.76, 1.12, 1.45, 0.3)
                .bar(DARK, 0, 1.95, 0.8, 0.03, 0.5, 0.03)
                .bar(light, 0, 2.5, 0.8, 0.11, 0.11, 0.11);
    }

    private static void turret(Girders parts, Material light) {
        parts.drum(STEEL, 0, 0, 0, 1, 0.4, 0.75).bar(WHITE, 0, 0.85, 0, 0.6, 0.42, 0.62);
        parts.turn.rotationX(-0.5);
        for (int side = -1; side <= 1; side += 2) {
            parts.bar(DARK, 0.3 * side, 0.85, 1.4, 0.12, 0.12, 0.85)
                    .bar(light, 0.3 * side, 0.85, 2.2, 0.15, 0.15, 0.09)
                    .bar(light, 0.61 * side, 0.75, 0.4, 0.02, 0.07, 0.35);
        }
    }

    private static void gate(Girders parts, Material light) {
        parts.drum(STEEL, 0, 0, 0, 1.05, 0.5, 0.5, 1.2, 0.2).drum(light, 0, 0, 1.7, 0.03, 2.5, 0.42, 3.3, 0.03);
        around(
                parts,
                3,
                () -> parts.bar(WHITE, 1.05, 1.3, 0, 0.1, 1.3, 0.16).bar(light, 1.05, 2.9, 0, 0.05, 0.3, 0.05));
        around(
                parts,
                12,
                () -> parts.bar(STEEL, 1.3, 2.4, 0, 0.1, 0.09, 0.37).bar(light, 1.3, 2.4, 0, 0.12, 0.03, 0.25));
    }

    private static void around(Girders parts, int copies, Runnable piece) {
        for (int copy = 0; copy < copies; copy++) {
            parts.turn.rotationY(2 * Math.PI * copy / copies);
            piece.run();
        }
    }
}
