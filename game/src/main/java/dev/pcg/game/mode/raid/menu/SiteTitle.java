package dev.pcg.game.mode.raid.menu;

import dev.pcg.game.engine.render.Overlay;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.engine.ui.Style;
import dev.pcg.game.mode.raid.rules.content.Site;
import dev.pcg.gl.Box;
import java.util.Locale;

/** Names a site for the first seconds there. */
final class SiteTitle {
    private static final int TICKS = 5 * World.TICKS_PER_SECOND;
    private static final float FADE_TICKS = 40;
    private static final float WIDTH = 410;

    private SiteTitle() {}

    /** The ticks are those since the ship arrived. */
    static void draw(Overlay overlay, Site site, int ticks) {
        if (ticks >= TICKS) {
            return;
        }
        overlay.part("site title", WIDTH, 100, site, (canvas, box) -> {
                    Style.pane(canvas, box);
                    String biome = site.biome().name().toUpperCase(Locale.ROOT);
                    canvas.text(biome, new Box(0, 10, WIDTH, 18), 0.5f, 13, DockCards.colour(site));
                    canvas.text(site.name(), new Box(0, 28, WIDTH, 38), 0.5f, 25, Style.TEXT);
                    canvas.text(site.layout().about(), new Box(0, 68, WIDTH, 20), 0.5f, 14, Style.FAINT);
                })
                .at((overlay.width() - WIDTH) / 2, overlay.height() - 250, Math.min(ticks, TICKS - ticks) / FADE_TICKS);
    }
}
