package dev.pcg.game.engine.client;

import dev.pcg.Listener;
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
import dev.pcg.game.mode.raid.rules.RaidRules;
import dev.pcg.gl.Framebuffer;
import dev.pcg.gl.Window;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.joml.Vector2i;
import org.joml.Vector2ic;

/**
 * Writes pictures of the bot's raid into the working folder, for the manual. It is {@code pcg play --screenshot} for many
 * ticks of one run. The arguments are the seed, the width, and the ticks in order. "900-dock" is the first dock after 900,
 * and must come last.
 */
public final class RaidMoments {
    private static final int WARM_TICKS = 2 * World.TICKS_PER_SECOND;

    /** Long enough for the news of an unlocked ship to fade. */
    private static final double NOTICE_SECONDS = 60;

    private static final Vector2ic THUMBNAIL = new Vector2i(32, 18);

    private final Client client;
    private final Framebuffer target;
    private final Vector2ic pixels;
    private final Simulation simulation;
    private final Run run;

    private RaidMoments(Client client, Framebuffer target, Vector2ic pixels, Seed seed) {
        this.client = client;
        this.target = target;
        this.pixels = pixels;
        simulation = new Simulation(new Setup(Modes.RAID, seed, 0));
        run = Runs.byBot(simulation, Run.Observer.NONE);
    }

    public static void main(String[] args) throws IOException {
        Settings settings = new Settings();
        settings.quality.set(Quality.HIGH);
        int width = Integer.parseInt(args[1]);
        Vector2ic pixels = new Vector2i(width, width * 9 / 16);
        try (Window window = Window.open("moments", pixels.x(), pixels.y(), false);
                Client client =
                        new Client(window, settings, Audio.SILENT, new UserFolder(Path.of("home")), remark -> {});
                Framebuffer target = new Framebuffer(0)) {
            RaidMoments moments = new RaidMoments(client, target, pixels, Seed.of(Long.parseLong(args[0])));
            for (String moment : List.of(args).subList(2, args.length)) {
                int tick = Integer.parseInt(moment.replace("-dock", ""));
                Runs.finish(moments.run, tick - WARM_TICKS - moments.simulation.tick());
                if (moment.endsWith("-dock")) {
                    moments.drawDock();
                } else {
                    moments.drawFlight(tick);
                }
                ImageIO.write(
                        target.screenshot(), "png", Path.of(moment + ".png").toFile());
            }
        }
    }

    private void drawFlight(int tick) {
        try (Presenter presenter = new Presenter(client, run, simulation.setup(), true)) {
            presenter.loadNow();
            presenter.scenery().settle();
            while (simulation.tick() < tick && !simulation.isOver()) {
                client.drawInto(target, THUMBNAIL, 2 * World.TICK_SECONDS, () -> {
                    presenter.advance(2 * World.TICK_SECONDS, Viewpoint.COCKPIT);
                    presenter.draw(Viewpoint.COCKPIT, false);
                });
            }
            client.drawInto(target, pixels, 0, () -> presenter.draw(Viewpoint.COCKPIT, true));
        }
    }

    /** The bot has no menus, so a person takes up a copy of its raid. */
    private void drawDock() {
        while (!simulation.rules(RaidRules.class).isDocked()) {
            run.step();
            run.load(Listener.NONE);
        }
        client.play(simulation.suspend().orElseThrow(), null, null);
        RunScreen screen = (RunScreen) client.screen;
        screen.presenter.loadNow();
        screen.presenter.scenery().settle();
        client.drawInto(target, THUMBNAIL, 0, () -> screen.frame(true));
        client.drawInto(target, THUMBNAIL, NOTICE_SECONDS, () -> {});
        // The debrief lies over the choice of site.
        client.closeMenu();
        client.drawInto(target, pixels, 0, () -> {
            screen.frame(false);
            client.menus.element().frame(true);
        });
    }
}
