package dev.pcg.game.engine.input;

import dev.pcg.game.engine.sim.Channel;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.Pilot;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.engine.variable.Switch;
import dev.pcg.game.engine.variable.Variable;

/** Turns what the player does between ticks into commands. No turn or quick shot is lost, whatever the frame rate. */
public final class PlayerInput implements Pilot {
    private static final double RADIANS_PER_POINT = 0.0022;
    private static final double RADIANS_PER_SECOND = 2.5;

    private final Controls controls;
    private final Handling handling;
    private double yaw;
    private double pitch;
    private boolean tapped;
    private boolean tappedSecondary;
    private boolean usedOnce;
    private double ticksToSpread = 1;

    public PlayerInput(Controls controls, Handling handling) {
        this.controls = controls;
        this.handling = handling;
    }

    /** Call it after each {@link Controls#advance} while they are flying. */
    public void gather() {
        yaw += controls.input.motion().x() * RADIANS_PER_POINT * handling.mouse.get();
        pitch -= controls.input.motion().y() * RADIANS_PER_POINT * handling.mouse.get();
        tapped |= controls.wasPressed(Action.FIRE);
        tappedSecondary |= controls.wasPressed(Action.FIRE_SECONDARY);
        usedOnce |= controls.wasPressed(Action.USE);
    }

    /** Shares the mouse's movement among the ticks of a frame, so that a slow frame still turns smoothly. */
    public void expect(double seconds) {
        ticksToSpread = Math.floor(seconds * World.TICKS_PER_SECOND);
    }

    @Override
    public void steer(Command command) {
        command.setShare(Channel.RIGHT, controls.axis(Action.SLIDE_LEFT, Action.SLIDE_RIGHT))
                .setShare(Channel.UP, controls.axis(Action.SINK, Action.RISE))
                .setShare(Channel.FORWARD, controls.axis(Action.BACK, Action.FORWARD))
                .setShare(Channel.ROLL, controls.axis(Action.ROLL_LEFT, Action.ROLL_RIGHT))
                .set(Channel.FIRE, tapped || controls.value(Action.FIRE) > 0 ? 1 : 0)
                .set(Channel.FIRE_SECONDARY, tappedSecondary || controls.value(Action.FIRE_SECONDARY) > 0 ? 1 : 0)
                .set(Channel.USE, usedOnce || controls.value(Action.USE) > 0 ? 1 : 0)
                .set(Channel.BOOST, controls.value(Action.BOOST) > 0 ? 1 : 0)
                .set(Channel.NO_LEVELLING, handling.levelling.isOn() ? 0 : 1);
        tapped = false;
        tappedSecondary = false;
        usedOnce = false;
        double share = 1 / Math.max(1, ticksToSpread--);
        yaw -= turn(
                command,
                Channel.YAW,
                yaw * share,
                controls.axis(Action.TURN_LEFT, Action.TURN_RIGHT),
                handling.invertYaw);
        pitch -= turn(
                command,
                Channel.PITCH,
                pitch * share,
                controls.axis(Action.PITCH_DOWN, Action.PITCH_UP),
                handling.invertPitch);
    }

    /** Returns how much of the mouse's turn fitted into the command. A stick's is squared, for fine aim near its middle. */
    private double turn(Command command, Channel channel, double mouse, double stick, Variable<Switch> inverted) {
        double used = command.setRadians(channel, mouse).radians(channel);
        double held = stick * Math.abs(stick) * RADIANS_PER_SECOND * handling.stick.get() * World.TICK_SECONDS;
        command.setRadians(channel, (inverted.isOn() ? -1 : 1) * (used + held));
        return used;
    }
}
