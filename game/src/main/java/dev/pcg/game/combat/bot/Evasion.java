package dev.pcg.game.combat.bot;

import dev.pcg.game.engine.ecs.Pool;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.Flight;
import dev.pcg.game.engine.sim.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Picks a thrust that keeps clear of the bullets in flight, and otherwise goes where the bot wants. */
public final class Evasion {
    private static final double FORESIGHT_SECONDS = 0.9;
    private static final double IN_VIEW = 0.7;
    private static final double SAFE_DISTANCE = 2;
    private static final double DANGER_WEIGHT = 6;

    private final Pool<Threat> threats = new Pool<>(Threat::new);
    private final Vector3d option = new Vector3d();
    private final Vector3d best = new Vector3d();
    private final Vector3d move = new Vector3d();
    private final Vector3d normal = new Vector3d();
    private final Vector3d miss = new Vector3d();

    /** Where a bullet will be, from the ship's place now, when it is nearest. */
    private static final class Threat {
        final Vector3d offset = new Vector3d();
        final Vector3d direction = new Vector3d();
        double seconds;
    }

    /** Changes a wanted thrust, in the world's axes and no longer than 1, to a safer one. */
    public void adjust(World world, Vector3d wanted) {
        if (threats.size() == 0) {
            return;
        }
        double least = cost(world, best.set(wanted), Double.POSITIVE_INFINITY);
        for (int i = 0; i < 27; i++) {
            option.set(i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1);
            double detour = option.div(Math.max(1, option.length())).distance(wanted);
            double cost = cost(world, option, least - detour) + detour;
            if (cost < least) {
                least = cost;
                best.set(option);
            }
        }
        wanted.set(best);
    }

    public void clear() {
        threats.clear();
    }

    /** Takes note of something in flight. Like a person, it dodges only what is on the screen. */
    public void notice(World world, Vector3dc position, Vector3dc velocity) {
        Transform ship = world.transforms.get(world.player);
        position.sub(ship.position, miss);
        double seconds = -miss.dot(velocity) / velocity.lengthSquared();
        if (seconds > 0 && seconds < FORESIGHT_SECONDS && miss.dot(ship.forward(normal)) > IN_VIEW * miss.length()) {
            Threat threat = threats.add();
            miss.fma(seconds, velocity, threat.offset);
            velocity.normalize(threat.direction);
            threat.seconds = seconds;
        }
    }

    /** It stops adding once it is past a limit, as each threat costs a sweep through the walls. */
    private double cost(World world, Vector3dc thrust, double limit) {
        double cost = 0;
        for (int i = 0; i < threats.size() && cost <= limit; i++) {
            Threat threat = threats.get(i);
            double coasting = threat.seconds / (1 + 0.7 * Flight.RESPONSE * threat.seconds);
            thrust.mul(Flight.TOP_SPEED * (threat.seconds - coasting), move)
                    .fma(coasting, world.velocity(world.player));
            move.mul(Math.min(1, world.walls().sweep(world.position(world.player), move, Flight.RADIUS, normal)));
            threat.offset.sub(move, miss);
            miss.fma(-miss.dot(threat.direction), threat.direction);
            cost += DANGER_WEIGHT * Math.max(0, 1 - miss.length() / SAFE_DISTANCE);
        }
        return cost;
    }
}
