package dev.pcg.game.mode.raid.view.model;

import static dev.pcg.game.engine.render.scene.Girders.DARK;
import static dev.pcg.game.mode.raid.view.model.Sculpt.Y;
import static dev.pcg.game.mode.raid.view.model.Sculpt.Z;
import static dev.pcg.game.mode.raid.view.model.Sculpt.at;
import static dev.pcg.game.mode.raid.view.model.Sculpt.light;

import dev.pcg.mesh.Material;

/** The dangers of the places themselves, in metres. */
public final class HazardShapes {
    private static final Material STONE = Material.matte("stone", 0x887868);

    private HazardShapes() {}

    /** It hangs from a roof a little above its origin. */
    public static Sculpt icicle() {
        Sculpt s = new Sculpt();
        Material ice = new Material("ice", 0xD0F0FF, 0x285878, 0.1f, 0);
        s.rod(ice, 6, at(0, 1.3, 0), at(0, -1.9, 0), 0.7, 0.5, 0.24, 0);
        s.around(Y, 3, () -> s.spike(ice, at(0.55, 1.3, 0), at(0.6, -0.6, 0.1), 0.32));
        return s;
    }

    public static Sculpt rock() {
        Sculpt s = new Sculpt();
        s.rod(STONE, 5, at(-0.2, -0.8, 0), at(0.2, 0.8, 0.1), 0.35, 0.85, 0.75, 0.3);
        s.around(at(0.6, 0.8, 0), 3, () -> s.rod(STONE, 4, at(0, -0.3, 0.1), at(0.4, 0.3, 0.85), 0.3, 0.55, 0.25));
        return s;
    }

    /** A geyser's cone, on the floor. */
    public static Sculpt vent() {
        Sculpt s = new Sculpt();
        Material basalt = Material.matte("basalt", 0x403430);
        s.rod(basalt, 9, at(0, -0.5, 0), at(0, 0.55, 0), 2.1, 1.4, 1.05);
        s.ball(light(0xFF5808), at(0, 0.55, 0), 0.85, 0.2, 0.85);
        s.around(Y, 7, () -> {
            s.spike(basalt, at(0, 0.2, 1.15), at(0, 1.15, 0.95), 0.38);
            s.spike(light(0xFF4004), at(0.45, 0.5, 0.95), at(0.8, -0.1, 1.6), 0.1);
        });
        return s;
    }

    /** Bars across a door that will not open, from -1 to 1. */
    public static Sculpt bars(int rgb) {
        Sculpt s = new Sculpt();
        s.mirrored(() -> s.rod(DARK, 4, at(-0.8, -0.8, 0), at(0.8, 0.8, 0), 0.09, 0.09));
        s.around(Z, 4, () -> s.rod(light(rgb), 4, at(0.2, 0.2, 0), at(0.65, 0.65, 0), 0.1, 0.1));
        return s;
    }

    /** An arrowhead along z. */
    public static Sculpt chevron(int rgb) {
        Sculpt s = new Sculpt();
        s.around(Z, 3, () -> s.blade(light(rgb), 0.06, at(0, 0, 1), at(0, 0.7, -0.7), at(0, 0, -0.1)));
        return s;
    }
}
