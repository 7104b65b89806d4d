package dev.pcg.game.mode.raid.rules.fight;

import dev.pcg.game.engine.ecs.Component;
import dev.pcg.game.engine.ecs.Entities;
import dev.pcg.game.engine.ecs.StateHash;
import dev.pcg.game.mode.raid.rules.gear.Gun;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** One of the player's shots, or a ray while it is traced. */
public final class Shot implements Component {
    /** A near miss counts. */
    static final double RADIUS = 0.2;

    final Vector3d direction = new Vector3d();

    @Nullable
    Gun gun;

    double share;
    double speed;
    double flown;
    double seconds;
    int bounces;
    int pierces;
    int quarry;
    int lastHit;
    int hitBefore;

    Shot set(Gun newGun, double newShare, Vector3dc newDirection) {
        gun = newGun;
        share = newShare;
        direction.set(newDirection);
        speed = newGun.speed();
        flown = 0;
        seconds = 0;
        bounces = newGun.behaviours().ricochet();
        pierces = newGun.behaviours().pierce();
        quarry = Entities.NONE;
        lastHit = Entities.NONE;
        hitBefore = Entities.NONE;
        return this;
    }

    Gun gun() {
        return Objects.requireNonNull(gun);
    }

    boolean ignores(int id, Target target) {
        return id == lastHit
                || id == hitBefore
                || (target.isCover && gun().behaviours().pierce() > 0);
    }

    @Override
    public void addTo(StateHash hash) {
        hash.add(share).add(bounces).add(pierces).add(quarry);
    }
}
