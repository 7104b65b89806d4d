package dev.pcg.game.engine.client;

import dev.pcg.game.engine.render.gpu.Quality;
import dev.pcg.game.engine.replay.Feed;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.engine.variable.Variable;
import dev.pcg.gl.Framebuffer;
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
            Client client, Feed feed, Setup setup, int tick, Vector2ic pixels, BooleanSupplier stop) {
        Variable<Quality> quality = client.settings.quality;
        quality.set(quality.get() == Quality.AUTO ? Quality.HIGH : quality.get());
        Viewpoint viewpoint = client.settings.camera.get();
        try (Presenter presenter = new Presenter(client, feed, setup, true);
                Framebuffer target = new Framebuffer(0)) {
            presenter.loadNow();
            while (presenter.view().tick < tick && !presenter.isOver()) {
                if (stop.getAsBoolean()) {
                    throw new CancellationException();
                }
                if (presenter.view().tick < tick - WARM_TICKS) {
                    presenter.skipTick();
                } else {
                    client.drawInto(target, THUMBNAIL, World.TICK_SECONDS, () -> {
                        presenter.advance(World.TICK_SECONDS, viewpoint);
                        presenter.draw(viewpoint, false);
                    });
                }
            }
            // Timings are those of the frame before, so that one must be as large as the picture.
            Vector2ic before = client.settings.timings.isOn() ? pixels : THUMBNAIL;
            client.drawInto(target, before, 0, () -> presenter.draw(viewpoint, false));
            presenter.scenery().settle();
            client.drawInto(target, pixels, 0, () -> presenter.draw(viewpoint, true));
            return target.screenshot();
        }
    }
}
