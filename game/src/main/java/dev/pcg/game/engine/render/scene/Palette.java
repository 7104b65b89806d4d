package dev.pcg.game.engine.render.scene;

import dev.pcg.game.engine.render.gpu.Tint;
import dev.pcg.game.engine.sim.Stage;
import dev.pcg.level.grid.GridLevel;
import dev.pcg.mesh.Colours;
import dev.pcg.random.Rng;

/** The colours of one level. */
public record Palette(Tint wall, Tint paint, Tint glow, Tint rock, Tint lamp) {
    /** Hues of the glow, rock and paint that go together, none as red as danger. */
    private static final double[][] SCHEMES = {
        {0.52, 0.07, 0.09},
        {0.09, 0.6, 0.52},
        {0.42, 0.1, 0.13},
        {0.76, 0.62, 0.46},
        {0.58, 0.03, 0.04},
        {0.13, 0.05, 0.56},
        {0.36, 0.66, 0.53}
    };

    /** Levels take the schemes in turn, each in a shade of its own. */
    public static Palette of(Stage stage) {
        Rng rng = stage.seed("palette").rng();
        double[] hues = SCHEMES[Math.floorMod(stage.number() - 1, SCHEMES.length)];
        double glow = hues[0] + rng.uniform(-0.025, 0.025);
        if (stage.level() instanceof GridLevel) {
            Tint glowing = Tint.of(Colours.hsv(rng.uniform(0.5, 0.62), 0.6, 1));
            return new Palette(
                    Tint.of(0xB2BECE),
                    Tint.of(Colours.hsv(hues[0], 0.85, 0.9)),
                    glowing,
                    Tint.BLACK,
                    Tint.of(0xB8CCE6));
        }
        return new Palette(
                Tint.of(Colours.hsv(rng.uniform(0.55, 0.62), rng.uniform(0.08, 0.2), 0.66)),
                Tint.of(Colours.hsv(hues[2], 0.8, 0.85)),
                Tint.of(Colours.hsv(glow, 0.78, 1)),
                Tint.of(Colours.hsv(hues[1], 0.36, 0.58)),
                Tint.of(Colours.hsv(glow, 0.38, 1)));
    }
}
