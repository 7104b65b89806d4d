package dev.pcg.game.client;

import dev.pcg.Seed;
import dev.pcg.game.FrameMeter;
import dev.pcg.game.bot.Bot;
import dev.pcg.game.client.audio.Audio;
import dev.pcg.game.client.render.Quality;
import dev.pcg.game.client.store.UserFolder;
import dev.pcg.game.replay.Run;
import dev.pcg.game.sim.EventKind;
import dev.pcg.game.sim.Mode;
import dev.pcg.game.sim.Setup;
import dev.pcg.game.sim.Simulation;
import dev.pcg.gl.Target;
import dev.pcg.gl.Window;
import org.joml.Vector2ic;

/** The game's own FrameTimes, in the names of the release that it is compiled against. */
public record FrameTimes(Client client, Showing showing) implements FrameMeter.Play {
    public static void main(String[] args) {
        try (Window window = Window.open("frames", 1280, 720, false);
                Client client = new Client(window, new Settings(), Audio.SILENT, UserFolder.usual(), remark -> {})) {
            print("MINE", client, Mode.CLASSIC, EventKind.ENEMY_WOKE, 25);
            print("BELT", client, Mode.DRIFT, EventKind.BODY_ABSORBED, 3);
            print("SYSTEM", client, Mode.DRIFT, EventKind.SYSTEM_ENTERED, 2);
            print("ORBIT", client, Mode.CAMPAIGN, EventKind.BURN, 1);
        }
    }

    @Override
    public void draw(String quality, Vector2ic pixels, double seconds, Runnable screen) {
        client.settings.quality.set(Quality.valueOf(quality));
        Runnable frame = () -> {
            showing.advance(seconds, Viewpoint.COCKPIT);
            showing.draw(Viewpoint.COCKPIT, true);
        };
        client.draw(pixels, seconds, frame, screen);
    }

    @Override
    public void settle() {
        showing.scenery().settle();
    }

    private static void print(String scene, Client client, Mode mode, EventKind event, int count) {
        Simulation simulation = new Simulation(new Setup(mode, Seed.of(42), 0));
        Run run = new Run(simulation, new Bot(simulation), Run.Witness.NONE);
        try (Showing showing = new Showing(client, run, Seed.of(42), true);
                Target target = new Target(0)) {
            while (simulation.count(event) < count) {
                showing.skipTick();
            }
            FrameMeter meter =
                    new FrameMeter(new FrameTimes(client, showing), size -> target.begin(size.x(), size.y(), 0));
            System.out.println(scene + "\t" + meter.measure());
        }
    }
}
