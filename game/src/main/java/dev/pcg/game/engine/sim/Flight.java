package dev.pcg.game.engine.sim;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.game.engine.data.SaveFields;
import dev.pcg.game.engine.ecs.Directions;
import dev.pcg.game.engine.ecs.StateHash;
import dev.pcg.game.engine.ecs.Transform;
import org.joml.Vector3d;

/** How the player's ship answers a command. */
public final class Flight {
    public static final double RADIUS = 0.85;
    public static final double TOP_SPEED = 14;

    /** The share of the difference from the wanted speed that is made up in a second. */
    public static final double RESPONSE = 4.5;

    private static final double ROLL_RATE = 2.6;
    private static final double ROLL_RESPONSE = 12;
    private static final double LEVELLING_RATE = 2.5;

    /** The nose is left where the pilot put it for this long, or aiming would be a struggle. */
    private static final int AIM_TICKS = World.TICKS_PER_SECOND;

    private final Vector3d forward = new Vector3d();
    private final Vector3d up = new Vector3d();
    private final Vector3d right = new Vector3d();
    private final Vector3d axis = new Vector3d();
    private final Vector3d thrust = new Vector3d();
    private double rollRate;
    private int ticksSinceAiming;

    public void step(Command command, Transform ship, Vector3d velocity) {
        step(command, ship, velocity, 1, 1);
    }

    /** With multiples of the usual top speed, and of how quickly it rolls and changes course. */
    public void step(Command command, Transform ship, Vector3d velocity, double speed, double agility) {
        boolean levelling = command.get(Channel.NO_LEVELLING) == 0;
        Directions.nearestAxis(ship.up(up), axis);
        ship.turn(levelling ? axis : up, -command.radians(Channel.YAW));
        ship.turn(ship.right(right), command.radians(Channel.PITCH));
        rollRate += (command.share(Channel.ROLL) * ROLL_RATE * agility - rollRate) * ROLL_RESPONSE * World.TICK_SECONDS;
        ship.turn(ship.forward(forward), rollRate * World.TICK_SECONDS);

        boolean aiming = (command.get(Channel.PITCH) | command.get(Channel.FIRE) | command.get(Channel.FORWARD)) != 0;
        ticksSinceAiming = aiming ? 0 : Math.min(2 * AIM_TICKS, ticksSinceAiming + 1);
        if (levelling && command.get(Channel.ROLL) == 0) {
            double ease = LEVELLING_RATE * World.TICK_SECONDS;
            Directions.nearestAxis(ship.up(up), axis);
            ship.turn(forward, ease * ship.right(right).dot(axis));
            ship.turn(right, -ease * forward.dot(axis) * Math.max(0, ticksSinceAiming - AIM_TICKS) / AIM_TICKS);
        }

        thrust.set(-command.share(Channel.RIGHT), command.share(Channel.UP), command.share(Channel.FORWARD));
        ship.rotation.transformUnit(thrust.mul(speed * TOP_SPEED / Math.max(1, thrust.length())));
        velocity.lerp(thrust, agility * RESPONSE * World.TICK_SECONDS);
    }

    /** Takes on another's roll, and its time since aiming. */
    public Flight set(Flight other) {
        rollRate = other.rollRate;
        ticksSinceAiming = other.ticksSinceAiming;
        return this;
    }

    public static Flight read(DataNode node) {
        Flight flight = new Flight();
        flight.rollRate = SaveFields.number(node, "rollRate", -2 * ROLL_RATE, 2 * ROLL_RATE);
        flight.ticksSinceAiming = SaveFields.whole(node, "ticksSinceAiming", 0, 2 * AIM_TICKS);
        return flight;
    }

    public void write(DataWriter out) {
        SaveFields.writeNumber(out.beginObject().name("rollRate"), rollRate);
        out.name("ticksSinceAiming").value(ticksSinceAiming).endObject();
    }

    public void addTo(StateHash hash) {
        hash.add(rollRate).add(ticksSinceAiming);
    }
}
