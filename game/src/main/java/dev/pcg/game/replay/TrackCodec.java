package dev.pcg.game.replay;

import dev.pcg.game.sim.Appearance;
import dev.pcg.game.sim.Event;
import dev.pcg.game.sim.EventKind;
import dev.pcg.game.sim.Figure;
import dev.pcg.game.sim.Gauge;
import dev.pcg.game.sim.Look;
import dev.pcg.game.sim.Snapshot;
import dev.pcg.game.sim.ecs.Entities;
import dev.pcg.game.sim.ecs.Pool;
import org.joml.Quaterniond;

/** Writes and reads the frames of a track: snapshots, rounded to less than the eye can tell. */
final class TrackCodec {
    private static final double STEPS_PER_METRE = 128;
    private static final double STEPS_PER_UNIT = 2048;
    private static final double STEPS_PER_SECOND = 6000;

    private final Deltas deltas = new Deltas();

    /** The next frame needs none before it. */
    void startBlock() {
        deltas.forget();
    }

    void write(Snapshot frame, Pool<Event> events, Numbers out) {
        deltas.startRow();
        deltas.put(out, frame.tick);
        deltas.put(out, Math.round(frame.clock * STEPS_PER_SECOND));
        for (int i = 0; i < Gauge.ALL.size(); i++) {
            deltas.put(out, frame.get(Gauge.ALL.get(i)));
        }
        deltas.put(out, frame.figures.size());
        for (int i = 0; i < frame.figures.size(); i++) {
            write(frame.figures.get(i), out);
        }
        out.put(events.size());
        for (int i = 0; i < events.size(); i++) {
            Event event = events.get(i);
            out.put(event.kind.ordinal());
            out.put(event.value);
            for (int axis = 0; axis < 3; axis++) {
                out.put(Math.round(event.position.get(axis) * STEPS_PER_METRE));
                out.put(Math.round(event.direction.get(axis) * STEPS_PER_METRE));
            }
        }
    }

    /** The file may be from when there were fewer gauges. */
    void read(Numbers in, int gauges, Snapshot frame) {
        frame.clear();
        deltas.startRow();
        frame.tick = (int) deltas.take(in);
        frame.clock = deltas.take(in) / STEPS_PER_SECOND;
        for (int i = 0; i < gauges; i++) {
            frame.set(Gauge.ALL.get(i), (int) deltas.take(in));
        }
        for (int left = Numbers.below(deltas.take(in), Entities.MOST); left > 0; left--) {
            read(in, frame.add((int) deltas.take(in)));
        }
        for (int left = in.takeBelow(Entities.MOST); left > 0; left--) {
            Event event = frame.events.add();
            event.kind = EventKind.ALL.get(in.takeBelow(EventKind.ALL.size()));
            event.value = (int) in.take();
            for (int axis = 0; axis < 3; axis++) {
                event.position.setComponent(axis, in.take() / STEPS_PER_METRE);
                event.direction.setComponent(axis, in.take() / STEPS_PER_METRE);
            }
        }
    }

    private void write(Figure figure, Numbers out) {
        Appearance appearance = figure.appearance;
        deltas.put(out, figure.id);
        deltas.put(out, appearance.look.ordinal());
        deltas.put(out, appearance.model);
        deltas.put(out, appearance.variant);
        deltas.put(out, appearance.glow);
        deltas.put(out, Math.round(appearance.scale * STEPS_PER_UNIT));
        for (int axis = 0; axis < 3; axis++) {
            deltas.put(out, Math.round(figure.pose.position.get(axis) * STEPS_PER_METRE));
        }
        Quaterniond rotation = figure.pose.rotation;
        deltas.put(out, Math.round(rotation.x * STEPS_PER_UNIT));
        deltas.put(out, Math.round(rotation.y * STEPS_PER_UNIT));
        deltas.put(out, Math.round(rotation.z * STEPS_PER_UNIT));
        deltas.put(out, Math.round(rotation.w * STEPS_PER_UNIT));
    }

    private void read(Numbers in, Figure figure) {
        Appearance appearance = figure.appearance;
        appearance.look = Look.ALL.get(Numbers.below(deltas.take(in), Look.ALL.size()));
        appearance.model = Numbers.below(deltas.take(in), Replay.MOST_MODELS);
        appearance.variant = Numbers.below(deltas.take(in), Integer.MAX_VALUE);
        appearance.glow = Numbers.below(deltas.take(in), Appearance.FULL_GLOW + 1);
        appearance.scale = deltas.take(in) / STEPS_PER_UNIT;
        for (int axis = 0; axis < 3; axis++) {
            figure.pose.position.setComponent(axis, deltas.take(in) / STEPS_PER_METRE);
        }
        figure.pose
                .rotation
                .set((double) deltas.take(in), (double) deltas.take(in), (double) deltas.take(in), (double)
                        deltas.take(in))
                .normalize();
    }
}
