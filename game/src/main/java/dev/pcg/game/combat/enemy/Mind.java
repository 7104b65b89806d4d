package dev.pcg.game.combat.enemy;

import dev.pcg.game.combat.weapon.Warhead;
import dev.pcg.game.engine.ecs.Component;
import dev.pcg.game.engine.ecs.StateHash;
import org.joml.Vector3d;

/** One enemy's nature, and what it is doing. */
public final class Mind implements Component {
    public EnemyRank rank = EnemyRank.ALL.get(0);
    public FirePattern pattern = FirePattern.SINGLE;
    public Warhead warhead = new Warhead(1, 0);
    public int sequenceLength;
    public int room;
    public boolean awake;

    public final Vector3d goal = new Vector3d();
    int shotsLeft;
    public boolean seesPlayer;
    double secondsToShot;
    public double secondsToNewGoal;

    @Override
    public void addTo(StateHash hash) {
        hash.add(rank.number())
                .add(pattern.ordinal())
                .add(sequenceLength)
                .add(room)
                .add(awake);
        hash.add(goal).add(shotsLeft).add(secondsToShot).add(secondsToNewGoal);
    }
}
