package dev.pcg.game.mode.raid.rules.enemy;

import dev.pcg.game.engine.ecs.Component;
import dev.pcg.game.engine.ecs.StateHash;
import dev.pcg.game.mode.raid.rules.content.Attack;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The attack of an enemy or of one of its parts, and how near it is to being made. */
final class Armament implements Component {
    /** Where a rail is pointed. */
    final Vector3d aim = new Vector3d();

    @Nullable
    Attack attack;

    int owner;
    int shotsLeft;
    int shotsMade;
    double secondsToShot;

    void set(@Nullable Attack newAttack, int newOwner, double delaySeconds) {
        attack = newAttack;
        owner = newOwner;
        shotsMade = 0;
        shotsLeft = newAttack == null ? 0 : newAttack.shots();
        secondsToShot = newAttack == null ? 0 : newAttack.warningSeconds() * (1 + delaySeconds);
        aim.set(0, 0, 1);
    }

    @Override
    public void addTo(StateHash hash) {
        hash.add(shotsLeft).add(secondsToShot);
    }
}
