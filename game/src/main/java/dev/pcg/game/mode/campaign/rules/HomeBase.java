package dev.pcg.game.mode.campaign.rules;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.game.engine.data.SaveFields;
import dev.pcg.game.engine.ecs.StateHash;
import dev.pcg.param.ChoiceType;
import java.util.List;
import org.joml.Vector3dc;

/** The player's asteroid: its orbit, its modules and its stores. */
public final class HomeBase {
    public static final double RADIUS = 6;
    public static final int FULL_HULL = 100;
    public static final int RESEARCH_NEEDED = 200;
    /** What one mass buys. */
    public static final int HULL_PER_MASS = 10;

    public static final int SCRAP_PER_MASS = 25;
    public static final int RAID_ENERGY = 2;
    /** To replace a ship that was wrecked in a raid. */
    public static final int SHIP_MASS = 4;

    private static final double FIRST_MASS = 9;
    /** Research and generators leave this much for the engines, besides what a plan needs. */
    private static final double ENERGY_RESERVE = 3;

    private static final double MASS_RESERVE = 2;
    private static final double COLLECTOR_YIELD = 0.4;
    private static final double GENERATOR_FUEL = 0.4;

    final Motion motion;
    Outfit outfit = Outfit.start();
    double mass = FIRST_MASS;
    double energy = 5;
    double hull = FULL_HULL;
    double research;
    int parts;
    /** For the display, in each unit of the far clock's time; they are not saved. */
    double energyFlow;

    double researchFlow;

    HomeBase(Motion motion) {
        this.motion = motion;
    }

    static HomeBase read(DataNode node, double gravity, int tick) {
        HomeBase base =
                new HomeBase(SavedOrbit.read(node.required("course"), gravity).at(tick));
        List<DataNode> slots = SaveFields.list(node, "slots", Outfit.MOST_SLOTS);
        if (slots.size() < Outfit.HOME_SLOTS || (slots.size() - Outfit.HOME_SLOTS) % Outfit.ANNEX_SLOTS != 0) {
            throw node.required("slots").error("expected 6, 9, 12 or 15 values, found " + slots.size());
        }
        base.outfit = new Outfit(
                slots.stream().map(ChoiceType.of(BaseModule.class)::load).toList());
        base.mass = SaveFields.number(node, "mass", 0, base.outfit.massCapacity());
        base.energy = SaveFields.number(node, "energy", 0, base.outfit.energyCapacity());
        base.hull = SaveFields.number(node, "hull", 0, FULL_HULL);
        base.research = SaveFields.number(node, "research", 0, RESEARCH_NEEDED);
        base.parts = SaveFields.whole(node, "parts", 0, Outfit.PARTS_NEEDED);
        return base;
    }

    void write(DataWriter out) {
        out.beginObject().name("mass").value(mass).name("energy").value(energy);
        out.name("hull")
                .value(hull)
                .name("research")
                .value(research)
                .name("parts")
                .value(parts);
        out.name("slots").list(outfit.slots(), (module, list) -> list.constant(module));
        motion.course().write(out.name("course"));
        out.endObject();
    }

    HomeBase copy() {
        HomeBase copy = new HomeBase(motion.copy());
        copy.outfit = outfit;
        copy.mass = mass;
        copy.energy = energy;
        copy.hull = hull;
        copy.research = research;
        copy.parts = parts;
        return copy;
    }

    /** Whether entering the hole would win. */
    boolean isReady() {
        return research >= RESEARCH_NEEDED && outfit.count(BaseModule.JUMP_DEVICE) > 0;
    }

    /** Adds or takes mass, within what can be held. */
    void gain(double moreMass) {
        mass = Math.max(0, Math.min(outfit.massCapacity(), mass + moreMass));
    }

    void charge(double moreEnergy) {
        energy = Math.max(0, Math.min(outfit.energyCapacity(), energy + moreEnergy));
    }

    void learn(double points) {
        research = Math.min(RESEARCH_NEEDED, research + points);
    }

    /** Why it could not pay for burns that add up to a change of speed, if it could not. */
    Refusal shortfall(double speed) {
        return speed * outfit.massPerSpeed() > mass
                ? Refusal.NO_MASS
                : speed * Outfit.ENERGY_PER_SPEED > energy ? Refusal.NO_ENERGY : Refusal.NONE;
    }

    void burn(Vector3dc change) {
        gain(-change.length() * outfit.massPerSpeed());
        charge(-change.length() * Outfit.ENERGY_PER_SPEED);
        motion.push(change);
    }

    /**
     * Runs the modules for one beat.
     *
     * @param brightness a multiple of the disc's usual light
     * @param insight points for each unit of energy that goes into research
     * @param plannedSpeed of the burns that are still to be paid for
     */
    void work(double brightness, double insight, double plannedSpeed) {
        double distance = motion.position.length();
        double farUnits = (double) Cosmos.BEAT / Cosmos.UNIT_TICKS;
        double units = farUnits * Cosmos.clockRate(distance);

        double stored = energy + units * freePower(brightness * Cosmos.light(distance));
        double wanted = research < RESEARCH_NEEDED ? units * outfit.count(BaseModule.RESEARCH) : 0;

        double spareMass = mass - MASS_RESERVE - plannedSpeed * outfit.massPerSpeed();
        double useful = Math.min(spareMass / GENERATOR_FUEL, outfit.energyCapacity() + wanted - stored);
        double generated = Math.max(0, Math.min(units * outfit.count(BaseModule.GENERATOR), useful));
        double spareEnergy = stored + generated - ENERGY_RESERVE - plannedSpeed * Outfit.ENERGY_PER_SPEED;
        double studied = Math.max(0, Math.min(wanted, spareEnergy));

        energyFlow = (stored + generated - wanted - energy) / farUnits;
        researchFlow = insight * studied / farUnits;
        gain(-generated * GENERATOR_FUEL);
        charge(stored + generated - studied - energy);
        learn(insight * studied);
    }

    /** The energy that it has for research in a unit of time, on its first orbit and with its generators fed. */
    double steadyPower() {
        return freePower(1) + outfit.count(BaseModule.GENERATOR);
    }

    private double freePower(double light) {
        return 1 + COLLECTOR_YIELD * outfit.count(BaseModule.ENERGY_COLLECTOR) * light - outfit.upkeep();
    }

    void addTo(StateHash hash) {
        motion.addTo(hash.add(mass).add(energy).add(hull).add(research).add(parts));
        for (int slot = 0; slot < outfit.slots().size(); slot++) {
            hash.add(outfit.slots().get(slot).ordinal());
        }
    }
}
