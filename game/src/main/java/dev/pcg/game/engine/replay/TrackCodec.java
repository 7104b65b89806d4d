package dev.pcg.game.engine.replay;

import dev.pcg.game.engine.ecs.Entities;
import dev.pcg.game.engine.ecs.Pool;
import dev.pcg.game.engine.sim.Appearance;
import dev.pcg.game.engine.sim.CoreEvent;
import dev.pcg.game.engine.sim.CoreLook;
import dev.pcg.game.engine.sim.Event;
import dev.pcg.game.engine.sim.EventKind;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Look;
import dev.pcg.game.engine.sim.Protocol;
import dev.pcg.game.engine.sim.Snapshot;
import java.util.Optional;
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

    void write(Snapshot frame, Pool<Event> events, Protocol protocol, VarInts out) {
        deltas.startRow();
        deltas.put(out, frame.tick);
        deltas.put(out, Math.round(frame.clock * STEPS_PER_SECOND));
        for (int i = 0; i < protocol.gauges().size(); i++) {
            deltas.put(out, frame.get(protocol.gauges().get(i)));
        }
        deltas.put(out, frame.figures.size());
        for (int i = 0; i < frame.figures.size(); i++) {
            write(frame.figures.get(i), protocol, out);
        }
        out.put(events.size());
        for (int i = 0; i < events.size(); i++) {
            Event event = events.get(i);
            out.put(protocol.events().indexOf(event.kind));
            out.put(event.value);
            for (int axis = 0; axis < 3; axis++) {
                out.put(Math.round(event.position.get(axis) * STEPS_PER_METRE));
                out.put(Math.round(event.direction.get(axis) * STEPS_PER_METRE));
            }
        }
    }

    /** What the mode no longer has is left out. */
    void read(VarInts in, Legend legend, Snapshot frame) {
        frame.clear();
        deltas.startRow();
        frame.tick = (int) deltas.take(in);
        frame.clock = deltas.take(in) / STEPS_PER_SECOND;
        for (int i = 0; i < legend.gauges().size(); i++) {
            int value = (int) deltas.take(in);
            legend.gauges().get(i).ifPresent(gauge -> frame.set(gauge, value));
        }
        for (int left = VarInts.below(deltas.take(in), Entities.MOST); left > 0; left--) {
            int id = (int) deltas.take(in);
            Optional<Look> look = legend.looks()
                    .get(VarInts.below(deltas.take(in), legend.looks().size()));
            Figure figure = look.isPresent() ? frame.add(id) : new Figure();
            figure.appearance.look = look.orElse(CoreLook.PLAYER);
            read(in, figure);
        }
        for (int left = in.takeBelow(Entities.MOST); left > 0; left--) {
            Optional<EventKind> kind =
                    legend.events().get(in.takeBelow(legend.events().size()));
            Event event = kind.isPresent() ? frame.events.add() : new Event();
            event.kind = kind.orElse(CoreEvent.LEVEL_CLEARED);
            event.value = (int) in.take();
            for (int axis = 0; axis < 3; axis++) {
                event.position.setComponent(axis, in.take() / STEPS_PER_METRE);
                event.direction.setComponent(axis, in.take() / STEPS_PER_METRE);
            }
        }
    }

    private void write(Figure figure, Protocol protocol, VarInts out) {
        Appearance appearance = figure.appearance;
        deltas.put(out, figure.id);
        deltas.put(out, protocol.looks().indexOf(appearance.look));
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

    private void read(VarInts in, Figure figure) {
        Appearance appearance = figure.appearance;

        appearance.model = VarInts.below(deltas.take(in), Replay.MOST_MODELS);
        appearance.variant = VarInts.below(deltas.take(in), Integer.MAX_VALUE);
        appearance.glow = VarInts.below(deltas.take(in), Appearance.FULL_GLOW + 1);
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
