package dev.pcg.game.mode.classic.rules;

import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.game.combat.StageModels;
import dev.pcg.game.engine.sim.StagePlan;
import dev.pcg.level.theme.Theme;
import dev.pcg.level.tunnel.TunnelLevel;
import dev.pcg.level.tunnel.Tunnels;
import dev.pcg.ship.ShipClass;
import java.util.List;

/** The endless sequence of mines in the classic mode. */
public final class ClassicStages {
    private static final List<ShipClass> ENEMY_CLASSES = List.of(ShipClass.FIGHTER, ShipClass.DRONE, ShipClass.BOMBER);

    /** Levels take them in turn. */
    private static final List<String> THEMES = List.of("station", "mine", "ice", "crypt", "lava", "crystal");

    private ClassicStages() {}

    public static StagePlan plan(Seed run, int number) {
        Recipe<TunnelLevel> level = Tunnels.recipe(0)
                .withSeed(run)
                .preset("classic")
                .with(Tunnels.THEME, Theme.named(THEMES.get((number - 1) % THEMES.size())))
                .nth(number - 1);
        return plan(run, number, level);
    }

    static StagePlan plan(Seed run, int number, Recipe<?> level) {
        return new StagePlan(
                number, level, StageModels.of(run, level.seed(), level.seed().toString(), ENEMY_CLASSES));
    }
}
