package dev.pcg.game.engine.replay;

import dev.pcg.game.engine.sim.Event;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.World;

/** Turns frames of any length into whole ticks, and gives the view between the last two. */
public final class Timeline {
    /** Leaves less than a whole tick owed, once the one that was just run is paid. */
    private static final double ALMOST_TWO = 1.999;

    private final Feed feed;
    private final Snapshot view = new Snapshot();
    private Snapshot previous = new Snapshot();
    private Snapshot latest = new Snapshot();
    private double owedTicks;

    public Timeline(Feed feed) {
        this.feed = feed;
    }

    public Feed feed() {
        return feed;
    }

    /** Forgets the view before, as after loading a level or seeking. */
    public void cut() {
        feed.show(previous);
        feed.show(latest);
        owedTicks = 0;
        view.events.clear();
        view.setBetween(previous, latest, 1);
    }

    /** Stops early at the end of a level, and at an event that stops time warp. The view then has the events of all the ticks that were run. */
    public void advance(double seconds) {
        view.events.clear();
        for (owedTicks += seconds * World.TICKS_PER_SECOND; owedTicks >= 1 && isRunning(); owedTicks--) {
            Snapshot stale = previous;
            previous = latest;
            latest = stale;
            feed.step();
            feed.show(latest);
            Event.copy(latest.events, view.events);
            owedTicks = stopsWarp(latest) ? Math.min(owedTicks, ALMOST_TWO) : owedTicks;
        }
        owedTicks = Math.min(1, owedTicks);
        view.setBetween(previous, latest, owedTicks);
    }

    public Snapshot view() {
        return view;
    }

    /** Whether it has an event that stops time warp. */
    public static boolean stopsWarp(Snapshot snapshot) {
        for (int i = 0; i < snapshot.events.size(); i++) {
            if (snapshot.events.get(i).kind.stopsWarp()) {
                return true;
            }
        }
        return false;
    }

    private boolean isRunning() {
        return !feed.isOver() && !feed.needsLoading();
    }
}
