package dev.pcg.game.mode.raid.rules.enemy;

import dev.pcg.game.engine.ecs.Component;
import dev.pcg.game.engine.ecs.Entities;
import dev.pcg.game.engine.ecs.StateHash;
import dev.pcg.game.mode.raid.rules.content.FoeType;
import dev.pcg.game.mode.raid.rules.content.Phase;
import dev.pcg.game.mode.raid.rules.place.Waypoints;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One enemy's nature, and what it is doing. */
public final class Foe implements Component {
    public FoeType type = FoeType.ALL.get(0);
    public int rank;
    public int phaseIndex;
    public boolean awake;
    public boolean isCloaked;
    public double dashSeconds;

    /** It sleeps, and cannot be harmed, until the mission lets it be attacked. */
    public boolean isGuarded;

    /** What hatched it, or {@link Entities#NONE}. */
    public int parent;

    /** The set piece that it holds sealed, from 1; or 0. */
    public int wave;

    public int stolenScrap;
    public int stolenMissiles;
    public boolean hasStolen;

    final Vector3d home = new Vector3d();
    final Vector3d goal = new Vector3d();

    /** Its type's position. */
    int kind;

    int waypoint;
    int patient;
    int generators;
    boolean seesPlayer;
    boolean wasStunned;
    double rethinkSeconds;

    /** It is uncloaked, open or unshielded for so long yet. */
    double exposedSeconds;

    double dashSpeed;
    double dashDamage;
    double seconds;

    public Phase phase() {
        return type.phases().get(phaseIndex);
    }

    public boolean isCommon() {
        return type.tier() == FoeType.Tier.COMMON;
    }

    void set(FoeType newType, int newRank, Vector3dc at) {
        type = newType;
        kind = newType.position();
        rank = newRank;
        home.set(at);
        goal.set(at);
        phaseIndex = 0;
        parent = Entities.NONE;
        patient = Entities.NONE;
        waypoint = Waypoints.NONE;
        wave = 0;
        stolenScrap = 0;
        stolenMissiles = 0;
        generators = 0;
        awake = false;
        isCloaked = phase().cloaks();
        isGuarded = false;
        hasStolen = false;
        seesPlayer = false;
        wasStunned = false;
        dashSeconds = 0;
        rethinkSeconds = 0;
        exposedSeconds = 0;
        seconds = 0;
    }

    @Override
    public void addTo(StateHash hash) {
        hash.add(phaseIndex)
                .add(awake)
                .add(rethinkSeconds)
                .add(dashSeconds)
                .add(waypoint)
                .add(stolenScrap);
    }
}
