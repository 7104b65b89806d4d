package dev.pcg.game.engine.bot;

import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.Channel;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.Skill;
import dev.pcg.game.engine.sim.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Turns directions in the world into a command. */
public final class Steering {
    /** The share of the angle left that is turned in a second. */
    public static final double TURN_RESPONSE = 9;

    private final Skill skill;
    private final Vector3d local = new Vector3d();

    public Steering(Skill skill) {
        this.skill = skill;
    }

    public void thrust(Command command, Transform ship, Vector3dc thrust) {
        ship.rotation.transformInverseUnit(thrust, local);
        command.setShare(Channel.RIGHT, -local.x).setShare(Channel.UP, local.y).setShare(Channel.FORWARD, local.z);
    }

    /** Turns toward a unit direction, and returns the cosine of the angle to it. */
    public double turn(Command command, Transform ship, Vector3dc aim) {
        ship.rotation.transformInverseUnit(aim, local);
        command.setRadians(Channel.YAW, step(StrictMath.atan2(-local.x, Math.max(local.z, local.z > 0 ? 0.5 : -1))));
        command.setRadians(
                Channel.PITCH, step(StrictMath.atan2(local.y, Math.sqrt(local.x * local.x + local.z * local.z))));
        return local.z;
    }

    private double step(double error) {
        return Math.max(-skill.turnRate, Math.min(skill.turnRate, error * TURN_RESPONSE)) * World.TICK_SECONDS;
    }
}
