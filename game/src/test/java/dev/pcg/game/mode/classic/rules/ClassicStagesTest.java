package dev.pcg.game.mode.classic.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.pcg.Seed;
import dev.pcg.level.theme.Theme;
import dev.pcg.level.tunnel.Tunnels;
import org.junit.jupiter.api.Test;

class ClassicStagesTest {
    @Test
    void theFirstMineIsTheOneThatASearchFoundForTheSeed() {
        assertEquals(
                Tunnels.recipe(645)
                        .preset("classic")
                        .with(Tunnels.THEME, Theme.named("station"))
                        .generate()
                        .hash(),
                ClassicStages.plan(Seed.of(645), 1).setting().generate().hash());
    }
}
