package dev.pcg.game.engine.client;

import dev.pcg.Seed;
import dev.pcg.game.Modes;
import dev.pcg.game.Runs;
import dev.pcg.game.engine.audio.Audio;
import dev.pcg.game.engine.render.gpu.Quality;
import dev.pcg.game.engine.replay.Run;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Simulation;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.engine.store.UserFolder;
import dev.pcg.gl.Target;
import dev.pcg.gl.Window;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;
import org.joml.Vector2i;
import org.joml.Vector2ic;

/**
 * Writes pictures of the bot's raid into the working folder, for the manual. It is {@code pcg play --screenshot} for many
 * ticks of one run. The arguments are the seed, the width, and the ticks in order, each with any viewpoint after a dash.
 */
public final class RaidMoments {
    private static final int WARM_TICKS = 2 * World.TICKS_PER_SECOND;
    private static final Vector2ic THUMBNAIL = new Vector2i(32, 18);

    private RaidMoments() {}

    public static void main(String[] args) throws IOException {
        Settings settings = new Settings();
        settings.quality.set(Quality.HIGH);
        Simulation simulation = new Simulation(new Setup(Modes.RAID, Seed.of(Long.parseLong(args[0])), 0));
        int width = Integer.parseInt(args[1]);
        Vector2ic pixels = new Vector2i(width, width * 9 / 16);
        Run run = Runs.byBot(simulation, Run.Observer.NONE);
        try (Window window = Window.open("moments", pixels.x(), pixels.y(), false);
                Client client = new Client(window, settings, Audio.SILENT, UserFolder.usual(), remark -> {});
                Target target = new Target(0)) {
            for (String moment : List.of(args).subList(2, args.length)) {
                String[] words = moment.split("-", -1);
                int tick = Integer.parseInt(words[0]);
                Viewpoint viewpoint =
                        words.length > 1 ? Viewpoint.valueOf(words[1].toUpperCase(Locale.ROOT)) : Viewpoint.COCKPIT;
                Runs.finish(run, tick - WARM_TICKS - simulation.tick());
                try (Presenter presenter = new Presenter(client, run, simulation.setup(), true)) {
                    presenter.loadNow();
                    presenter.scenery().settle();
                    while (simulation.tick() < tick && !simulation.isOver()) {
                        client.drawInto(target, THUMBNAIL, 2 * World.TICK_SECONDS, () -> {
                            presenter.advance(2 * World.TICK_SECONDS, viewpoint);
                            presenter.draw(viewpoint, false);
                        });
                    }
                    client.drawInto(target, pixels, 0, () -> presenter.draw(viewpoint, true));
                }
                ImageIO.write(target.screenshot(), "png", Path.of(moment + ".png").toFile());
            }
        }
    }
}
