package dev.pcg.game.mode.drift.rules;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.game.engine.data.SaveFields;
import dev.pcg.game.engine.ecs.Entities;
import dev.pcg.game.engine.ecs.StateHash;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.Channel;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.Flight;
import dev.pcg.game.engine.sim.World;
import dev.pcg.space.Chunk;
import dev.pcg.space.Position;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The player in open space: a ship inside the field that holds all that it has absorbed. */
public final class DriftShip {
    /** In metres, and metres a second. They are far beyond what any run reaches. */
    private static final double MOST_RADIUS = 1e9;

    static final double MOST_SPEED = 1e9;

    /** It falls apart when its radius is down to this share of the most that it has had. */
    private static final double BREAKING_SHARE = 0.5;

    /** Each is a share of the speed that is changed in a second. */
    private static final double THRUST = 1.8;

    private static final double BENDING = 0.7;
    private static final double BRAKING = 2.4;
    private static final List<Channel> STEERING =
            List.of(Channel.PITCH, Channel.YAW, Channel.ROLL, Channel.NO_LEVELLING);

    /** From the middle of its chunk. */
    public final Transform pose = new Transform();

    public final Vector3d velocity = new Vector3d();

    private final Flight flight = new Flight();
    private final Command turning = new Command();
    private final Vector3d thrust = new Vector3d();
    private Chunk chunk = Chunk.ORIGIN;
    private int crossings;
    private Bulk bulk = new Bulk(Bulk.FIRST_RADIUS, Rank.PEBBLE);
    private double largest = Bulk.FIRST_RADIUS;

    public Chunk chunk() {
        return chunk;
    }

    public Bulk bulk() {
        return bulk;
    }

    /** The most that its radius has been. */
    public double largest() {
        return largest;
    }

    /** From 1 at its largest to 0 as it falls apart. */
    double soundness() {
        return Math.max(0, (bulk.radius() / largest - BREAKING_SHARE) / (1 - BREAKING_SHARE));
    }

    /** It changes with each chunk, so that nothing draws a blend of places in two of them. */
    int figureId() {
        return 1 + (crossings & 1) * Entities.MOST;
    }

    void multiplyMass(double factor) {
        resize(bulk.radius() * StrictMath.cbrt(factor));
    }

    void resize(double radius) {
        Rank rank = bulk.rank();
        while (radius >= rank.next().radius) {
            rank = rank.next();
        }
        bulk = new Bulk(radius, rank);
        largest = Math.max(largest, radius);
    }

    void ignite() {
        bulk = new Bulk(bulk.radius(), Rank.STAR);
    }

    /** It turns as in a level. Firing counts as aiming there, which stops the nose from levelling itself. */
    void turn(Command command) {
        for (int i = 0; i < STEERING.size(); i++) {
            turning.set(STEERING.get(i), command.get(STEERING.get(i)));
        }
        flight.step(turning.set(Channel.FIRE, 1), pose, thrust.zero());
    }

    /**
     * Nothing slows it but the brake. The engine bends its course at any speed, but cannot take it past cruising.
     *
     * @param rest the velocity of its surroundings, from which speed is reckoned
     */
    void fly(Command command, Vector3dc rest) {
        double speed = velocity.sub(rest).length();
        double forward = command.share(Channel.FORWARD);
        thrust.set(-command.share(Channel.RIGHT), command.share(Channel.UP), Math.max(0, forward));
        pose.rotation.transformUnit(thrust.div(Math.max(1, thrust.length())));
        double cruise = bulk.cruise();
        velocity.fma(Math.max(THRUST * cruise, BENDING * speed) * World.TICK_SECONDS, thrust);
        velocity.mul(Math.min(1, Math.max(cruise, speed) / Math.max(1e-9, velocity.length())));
        velocity.mul(1 + Math.min(0, forward) * BRAKING * World.TICK_SECONDS).add(rest);
    }

    /** Takes it into the next chunk if it has left its own, and returns whether it had. */
    boolean cross() {
        if (Math.abs(pose.position.get(pose.position.maxComponent())) <= Chunk.EDGE / 2) {
            return false;
        }
        Position carried = new Position(chunk, pose.position);
        chunk = carried.chunk();
        pose.position.set(carried.offset());
        crossings++;
        return true;
    }

    DriftShip set(DriftShip other) {
        pose.set(other.pose);
        velocity.set(other.velocity);
        flight.set(other.flight);
        chunk = other.chunk;
        bulk = other.bulk;
        largest = other.largest;
        return this;
    }

    static DriftShip read(DataNode node) {
        DriftShip ship = new DriftShip();
        ship.chunk = readChunk(node);
        ship.pose.position.set(SaveFields.vector(node, "position", Chunk.EDGE));
        double[] turn = SaveFields.numbers(node, "rotation", 4, 2);
        if (Math.abs(ship.pose.rotation.set(turn[0], turn[1], turn[2], turn[3]).lengthSquared() - 1) > 1e-3) {
            throw node.required("rotation").error("expected a quaternion of unit length");
        }
        ship.velocity.set(SaveFields.vector(node, "velocity", MOST_SPEED));
        ship.flight.set(Flight.read(node.required("flight")));
        ship.bulk = new Bulk(
                SaveFields.number(node, "radius", 0.1, MOST_RADIUS), SaveFields.choice(node, "rank", Rank.class));
        ship.largest = SaveFields.number(node, "largest", ship.bulk.radius(), MOST_RADIUS);
        return ship;
    }

    void write(DataWriter out) {
        writeChunk(out.beginObject(), chunk);
        SaveFields.writeVector(out.name("position"), pose.position);
        SaveFields.writeNumbers(
                out.name("rotation"), pose.rotation.x, pose.rotation.y, pose.rotation.z, pose.rotation.w);
        SaveFields.writeVector(out.name("velocity"), velocity);
        flight.write(out.name("flight"));
        out.name("radius").value(bulk.radius()).name("rank").constant(bulk.rank());
        out.name("largest").value(largest).endObject();
    }

    static Chunk readChunk(DataNode owner) {
        double[] place = SaveFields.numbers(owner, "chunk", 3, Integer.MAX_VALUE);
        return new Chunk((long) place[0], (long) place[1], (long) place[2]);
    }

    static void writeChunk(DataWriter out, Chunk chunk) {
        out.name("chunk")
                .beginList()
                .value(chunk.x())
                .value(chunk.y())
                .value(chunk.z())
                .endList();
    }

    void addTo(StateHash hash) {
        pose.addTo(
                hash.add(velocity).add(bulk.radius()).add(bulk.rank().ordinal()).add(largest));
        flight.addTo(hash.add(chunk.x()).add(chunk.y()).add(chunk.z()));
    }
}
