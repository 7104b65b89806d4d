package dev.pcg.game.client;

import dev.pcg.Seed;
import dev.pcg.game.client.console.Variable;
import dev.pcg.game.client.render.Quality;
import dev.pcg.game.replay.Feed;
import dev.pcg.game.sim.World;
import dev.pcg.gl.Target;
import java.awt.image.BufferedImage;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.joml.Vector2i;
import org.joml.Vector2ic;

/** A picture of a feed at one tick, made with no display. */
public final class Screenshot {
    /** Effects are run for this long before the picture, so that it has all that a player would see. */
    private static final int WARM_TICKS = 3 * World.TICKS_PER_SECOND;

    private static final Vector2ic THUMBNAIL = new Vector2i(32, 18);

    private Screenshot() {}

    /** Runs the feed up to the tick, or its end. */
    public static BufferedImage of(
            Client client, Feed feed, Seed seed, int tick, Vector2ic pixels, BooleanSupplier stop) {
        Variable<Quality> quality = client.settings.quality;
        quality.set(quality.get() == Quality.AUTO ? Quality.HIGH : quality.get());
        Viewpoint viewpoint = client.settings.camera.get();
        try (Showing showing = new Showing(client, feed, seed, true);
                Target target = new Target(0)) {
            showing.loadNow();
            while (showing.view().tick < tick && !showing.isOver()) {
                if (stop.getAsBoolean()) {
                    throw new CancellationException();
                }
                if (showing.view().tick < tick - WARM_TICKS) {
                    showing.skipTick();
                } else {
                    client.drawInto(target, THUMBNAIL, World.TICK_SECONDS, () -> {
                        showing.advance(World.TICK_SECONDS, viewpoint);
                        showing.draw(viewpoint, false);
                    });
                }
            }
            // Timings are those of the frame before, so that one must be as large as the picture.
            Vector2ic before = client.settings.timings.isOn() ? pixels : THUMBNAIL;
            client.drawInto(target, before, 0, () -> showing.draw(viewpoint, false));
            showing.scenery().settle();
            client.drawInto(target, pixels, 0, () -> showing.draw(viewpoint, true));
            return target.screenshot();
        }
    }
}
