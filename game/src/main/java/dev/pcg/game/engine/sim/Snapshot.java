package dev.pcg.game.engine.sim;

import dev.pcg.game.engine.ecs.Entities;
import dev.pcg.game.engine.ecs.Pool;
import dev.pcg.game.engine.ecs.Transform;
import org.jspecify.annotations.Nullable;

/** All that can be seen and heard at one tick, in the same form for every mode, live or from a replay. */
public final class Snapshot {
    public final Pool<Figure> figures = new Pool<>(Figure::new);

    /** Since the snapshot before. */
    public final Pool<Event> events = new Pool<>(Event::new);

    public int tick;
    /** The time of the orbits, in seconds; 0 in a level. Unlike the tick, it is blended between snapshots. */
    public double clock;

    private final SymbolCounts gauges = new SymbolCounts();
    private final int[] placeBySlot = new int[Entities.MOST];

    public Figure add(int id) {
        placeBySlot[Entities.slot(id)] = figures.size();
        Figure figure = figures.add();
        figure.id = id;
        return figure;
    }

    public @Nullable Figure find(int id) {
        int place = placeBySlot[Entities.slot(id)];
        return place < figures.size() && figures.get(place).id == id ? figures.get(place) : null;
    }

    public int get(Gauge gauge) {
        return gauges.get(gauge);
    }

    public void set(Gauge gauge, int value) {
        gauges.set(gauge, value);
    }

    public void clear() {
        figures.clear();
        events.clear();
        clock = 0;
        gauges.clear();
    }

    /** Becomes the view a share of the way from one snapshot to a later one, but keeps its events. */
    public void setBetween(Snapshot from, Snapshot to, double share) {
        figures.clear();
        tick = to.tick;
        clock = from.clock + share * (to.clock - from.clock);
        gauges.set(to.gauges);
        for (int i = 0; i < to.figures.size(); i++) {
            Figure end = to.figures.get(i);
            Figure start = from.find(end.id);
            Figure between = add(end.id).set(end.id, end.pose, end.appearance);
            Transform pose = between.pose;
            if (start != null) {
                between.appearance.scale += (1 - share) * (start.appearance.scale - end.appearance.scale);
                start.pose.position.lerp(end.pose.position, share, pose.position);
                start.pose.rotation.nlerp(end.pose.rotation, share, pose.rotation);
            }
        }
    }

    /** Sets the outcome if an event is among this snapshot's. The first release recorded only the events. */
    public void endWith(EventKind ending, Outcome outcome) {
        for (int i = 0; i < events.size(); i++) {
            if (events.get(i).kind == ending) {
                set(CoreGauge.OUTCOME, outcome.ordinal());
            }
        }
    }

    /** The player's ship. */
    public @Nullable Figure player() {
        for (int i = 0; i < figures.size(); i++) {
            if (figures.get(i).appearance.look == CoreLook.PLAYER) {
                return figures.get(i);
            }
        }
        return null;
    }
}
