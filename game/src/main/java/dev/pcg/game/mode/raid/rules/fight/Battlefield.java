package dev.pcg.game.mode.raid.rules.fight;

import dev.pcg.game.combat.weapon.Hull;
import dev.pcg.game.engine.ecs.StateHash;
import dev.pcg.game.engine.ecs.Store;
import dev.pcg.game.engine.sim.Difficulty;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.raid.rules.content.Tuning;
import dev.pcg.game.mode.raid.rules.gear.Career;
import dev.pcg.game.mode.raid.rules.place.Doors;
import dev.pcg.level.Level;

/** The ship's systems and all that flies, burns and explodes in a level, joined together. */
public final class Battlefield {
    public final Career career;
    public final Doors doors;
    public final Systems systems;
    public final Harm harm;
    public final Flares flares;
    public final EnemyFire enemyFire;
    public final Hazards hazards;
    public final Arsenal arsenal;

    private final Shots shots;

    /** The crystals are those that the player's shots can break. */
    public Battlefield(World world, Career career, Difficulty difficulty, Store<Hull> crystals) {
        this.career = career;
        doors = new Doors(world);
        systems = new Systems(career);
        harm = new Harm(world, doors, career, systems, difficulty);
        flares = new Flares(world, doors, harm);
        enemyFire = new EnemyFire(world, doors, harm, flares);
        hazards = new Hazards(world, doors, harm);
        shots = new Shots(world, doors, harm, crystals);
        arsenal = new Arsenal(world, career, systems, shots, flares, harm);
    }

    public void enter(Level level, int number) {
        doors.populate(level);
        systems.charge();
        harm.clear();
        arsenal.clear();
        hazards.strength = Tuning.RUN.growth().damage(number);
    }

    /** Moves everything that is in flight, and takes its toll. */
    public void step() {
        shots.step();
        flares.step();
        enemyFire.step();
        hazards.step();
        harm.step();
    }

    public void addTo(StateHash hash) {
        doors.addTo(hash);
        systems.addTo(hash);
        arsenal.addTo(hash);
    }
}
