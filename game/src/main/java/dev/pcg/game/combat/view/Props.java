package dev.pcg.game.combat.view;

import static dev.pcg.game.engine.render.scene.Girders.DARK;
import static dev.pcg.game.engine.render.scene.Girders.HAZARD;
import static dev.pcg.game.engine.render.scene.Girders.STEEL;

import dev.pcg.game.engine.render.scene.Girders;
import dev.pcg.mesh.Material;
import dev.pcg.mesh.Mesh;
import org.joml.Vector3dc;

/** The meshes of a raid's machinery, built from bars. */
public final class Props {

    private Props() {}

    /** The half of a door toward +x. Its face is toward z. */
    public static Mesh doorLeaf(Vector3dc half, int light) {
        Girders leaf = new Girders();
        double width = half.x();
        double depth = Math.min(0.3, half.z());
        leaf.bar(DARK, width / 2, 0, 0, width / 2, half.y(), depth);
        for (int side = -1; side <= 1; side += 2) {
            leaf.bar(STEEL, 0.56 * width, side * 0.66 * half.y(), 0, 0.38 * width, 0.26 * half.y(), depth + 0.08);
            leaf.bar(HAZARD, 0.72 * width, side * 0.3 * half.y(), 0, 0.22 * width, 0.035 * half.y(), depth + 0.03);
            leaf.bar(
                    Material.glowing("light", light),
                    0.07 * width,
                    side * 0.68 * half.y(),
                    0,
                    0.025 * width,
                    0.26 * half.y(),
                    depth + 0.04);
        }
        leaf.bar(STEEL, 0.74 * width, 0, 0, 0.2 * width, 0.18 * half.y(), depth + 0.12);
        return leaf.build();
    }

    public static Mesh chest() {
        Girders chest = new Girders();
        chest.bar(Material.glowing("light", 0xFFC040), 0, 0, 0, 0.86, 0.4, 0.52);
        for (int side = -1; side <= 1; side += 2) {
            chest.bar(STEEL, 0, side * 0.3, 0, 0.9, 0.23, 0.56).bar(DARK, side * 0.6, 0, 0, 0.13, 0.58, 0.61);
        }
        return chest.bar(HAZARD, 0, 0, 0, 0.16, 0.2, 0.62).build();
    }

    public static Mesh mine() {
        Girders mine = new Girders();
        for (int spike = 0; spike < 9; spike++) {
            mine.turn.rotationY(2.4 * spike).rotateX(Math.acos((spike + 0.5) / 9) - Math.PI / 2);
            mine.bar(DARK, 0, 0, 0, 0.32, 0.32, 0.32)
                    .bar(STEEL, 0, 0, 0, 0.05, 0.05, 0.72)
                    .bar(Material.glowing("light", 0xFF2020), 0, 0, 0, 0.03, 0.03, 0.86);
        }
        return mine.build();
    }

    /** A ring of radius 1 about z. */
    public static Mesh ring(int light) {
        Girders ring = new Girders();
        for (int piece = 0; piece < 16; piece++) {
            ring.turn.rotationZ(Math.PI * piece / 8);
            ring.bar(piece % 2 == 0 ? STEEL : DARK, 1, 0, 0, 0.05, 0.21, piece % 2 == 0 ? 0.1 : 0.07)
                    .bar(Material.glowing("light", light), 1, 0, 0, 0.06, 0.1, 0.025);
        }
        return ring.build();
    }

    /** A square frame from -1 to 1, about z. */
    public static Mesh gateFrame() {
        Girders frame = new Girders();
        for (int side = 0; side < 4; side++) {
            frame.turn.rotationZ(Math.PI * side / 2);
            frame.bar(DARK, 0.96, 0, 0, 0.06, 1, 0.09)
                    .bar(HAZARD, 0.95, 0, 0, 0.06, 0.5, 0.1)
                    .bar(Material.glowing("light", 0xFF2020), 0.9, 0, 0, 0.015, 0.85, 0.025);
        }
        return frame.build();
    }
}
