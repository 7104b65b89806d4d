package dev.pcg.game.engine.client;

import dev.pcg.Listener;
import dev.pcg.game.engine.audio.CoreSounds;
import dev.pcg.game.engine.replay.CatchUp;
import dev.pcg.game.engine.replay.Feed;
import dev.pcg.game.engine.replay.Replay;
import dev.pcg.game.engine.replay.Timeline;
import dev.pcg.game.engine.replay.Track;
import dev.pcg.game.engine.sim.Event;
import dev.pcg.game.engine.sim.Mode;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.Stage;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.engine.ui.Cards;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A feed as it is seen and heard: live play, the title's demo, a replay and a screenshot all go through this. */
public final class Presenter implements AutoCloseable {

    /** Ticks that are not shown add to the map this far apart. It looks at figures in turns of four, so this is odd. */
    static final int TICKS_BETWEEN_LOOKS = 5;

    private final Client client;
    private final Timeline timeline;
    private final String seed;
    private final Mode mode;
    private final boolean isDemo;
    private @Nullable Loading loading;
    private @Nullable Stage stage;
    private @Nullable Scenery scenery;
    private float gameSeconds;

    /** A demo makes no sound but music, and shows no loading screen. */
    Presenter(Client client, Feed feed, Setup setup, boolean isDemo) {
        this.client = client;
        seed = setup.seed().toString();
        mode = setup.mode();
        this.isDemo = isDemo;
        timeline = new Timeline(feed);
    }

    public Snapshot view() {
        return timeline.view();
    }

    /** While it is, the feed belongs to another thread. */
    boolean isLoading() {
        return loading != null;
    }

    /** Whether the level that the feed is on is the one on view. */
    boolean isReady() {
        return !isLoading() && scenery != null && !timeline.feed().needsLoading();
    }

    boolean hasScenery() {
        return scenery != null;
    }

    void awaitLoading() {
        if (loading != null) {
            loading.await();
        }
    }

    boolean isOver() {
        return !isLoading() && scenery != null && timeline.feed().isOver();
    }

    /** Runs the game for some time, which may be none. */
    void advance(double seconds, Viewpoint viewpoint) {
        if (loading != null) {
            if (loading.isDoneAfter(client.frameSeconds())) {
                loading = null;
                cut();
            }
        } else if (timeline.feed().needsLoading() && !isDemo) {
            // Time that stands still at a level's last tick keeps that level on view.
            loading = seconds > 0 || scenery == null ? new Loading(timeline.feed()) : null;
        } else {
            loadNow();
            timeline.advance(seconds);
            gameSeconds += (float) seconds;
            scenery().advance(view(), seconds, viewpoint);
            if (viewpoint == Viewpoint.MAP && !client.hasMenu() && !client.consoleView.isOpen()) {
                zoom(client.controls.heldZoom(client.frameSeconds()));
            }
            for (int i = 0; i < view().events.size() && !isDemo; i++) {
                playSound(view().events.get(i));
            }
        }
    }

    /** Runs a tick with no effects, but keeps up the map. */
    void skipTick() {
        loadNow();
        timeline.advance(World.TICK_SECONDS);
        scenery().skip(view());
    }

    /** Takes a run back to where it was saved, for some time at most. Nothing is shown, but the map is kept up. */
    void catchUp(CatchUp catchUp, long nanos) {
        for (long start = System.nanoTime(); catchUp.ticksLeft() > 0 && System.nanoTime() - start < nanos; ) {
            for (int i = 0; i < TICKS_BETWEEN_LOOKS && catchUp.ticksLeft() > 0; i++) {
                timeline.feed().step();
            }
            timeline.cut();
            scenery().skip(view());
        }
    }

    /** Makes the map hold what a replay's pilot had seen by the tick that is on view. */
    void redrawMap(Replay replay) {
        if (stage != null && stage.isLevel()) {
            scenery().forgetMap();
            new Track(replay).review(view().tick, TICKS_BETWEEN_LOOKS, scenery()::skip);
            scenery().skip(view());
        }
    }

    /** Loads any level that is due, on this thread. */
    void loadNow() {
        if (scenery == null || timeline.feed().needsLoading()) {
            cut();
        }
    }

    /** Shows the feed as it now is, after a load or a seek. */
    @SuppressWarnings("ReferenceEquality")
    void cut() {
        timeline.feed().load(Listener.NONE);
        timeline.cut();
        if (scenery == null || stage != timeline.feed().stage()) {
            close();
            stage = timeline.feed().stage();
            ClientMode inCharge = ClientMode.of(mode.inChargeOf(stage));
            scenery = inCharge.scenery(client, stage, seed);
            client.audio.playMusic(stage.seed("music"), inCharge.musicStyle(view()));
        }
    }

    void draw(Viewpoint viewpoint, boolean withHud) {
        if (loading != null) {
            Cards.loading(client.renderer.overlay(), scenery == null ? "Seed " + seed : "Ascending", loading.phases());
        } else if (scenery != null) {
            scenery.draw(view(), viewpoint, withHud && client.settings.hud.isOn());
            client.ageParticles(gameSeconds);
            gameSeconds = 0;
        }
    }

    void zoom(double steps) {
        if (scenery != null) {
            scenery.zoom(steps);
        }
    }

    @Override
    public void close() {
        awaitLoading();
        if (scenery != null) {
            scenery.close();
            scenery = null;
        }
    }

    public Scenery scenery() {
        return Objects.requireNonNull(scenery);
    }

    private void playSound(Event event) {
        CoreSounds.play(event, client.audio);
        for (Mode each = mode; each != null; each = each.guest()) {
            ClientMode.of(each).playSound(event, client.audio);
        }
    }
}
