package dev.pcg.game.mode.campaign.rules;

import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Snapshot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The base's slots, and what their modules add up to. It never changes. */
public final class Outfit {
    public static final int HOME_SLOTS = 6;
    /** For each asteroid that is docked. */
    public static final int ANNEX_SLOTS = 3;

    public static final int MOST_SLOTS = HOME_SLOTS + 3 * ANNEX_SLOTS;
    public static final int PARTS_NEEDED = 3;
    static final double ENERGY_PER_SPEED = 0.2;

    private final List<BaseModule> slots;
    private final int[] counts = new int[BaseModule.ALL.size()];

    Outfit(List<BaseModule> slots) {
        this.slots = List.copyOf(slots);
        slots.forEach(module -> counts[module.ordinal()]++);
    }

    static Outfit start() {
        return new Outfit(Collections.nCopies(HOME_SLOTS, BaseModule.EMPTY)).with(0, BaseModule.ENGINE);
    }

    /** As a snapshot shows it. */
    public static Outfit of(Snapshot view) {
        List<BaseModule> slots = new ArrayList<>();
        for (int slot = 0; slot < MOST_SLOTS; slot++) {
            Figure figure = view.find(Ids.FIRST_SLOT + slot);
            if (figure != null) {
                slots.add(BaseModule.ALL.get(figure.appearance.variant % BaseModule.ALL.size()));
            }
        }
        return new Outfit(slots);
    }

    public List<BaseModule> slots() {
        return slots;
    }

    public int count(BaseModule module) {
        return counts[module.ordinal()];
    }

    public boolean canGrow() {
        return slots.size() < MOST_SLOTS;
    }

    public int massCapacity() {
        return 15 + 3 * count(BaseModule.STORAGE);
    }

    public int energyCapacity() {
        return 8 + 3 * count(BaseModule.STORAGE);
    }

    /** The most by which one burn can change the velocity, in metres a second. */
    public double topThrust() {
        return count(BaseModule.ENGINE) == 0 ? 0 : 6 + 4 * count(BaseModule.ENGINE);
    }

    /** The mass that a change of one metre a second takes. */
    public double massPerSpeed() {
        return 0.9 / (0.6 + 0.4 * count(BaseModule.ENGINE));
    }

    /** From the base's middle to the surface of a body that it meets. */
    public double reach() {
        return 14 + 5 * count(BaseModule.MASS_COLLECTOR);
    }

    /** An asteroid that is met any faster shatters. */
    public double catchSpeed() {
        return 2.5 + 1.5 * count(BaseModule.MASS_COLLECTOR);
    }

    /** Why a module cannot be built in a free slot, if it cannot. */
    public Refusal refusal(BaseModule module, double mass, int parts) {
        if (module == BaseModule.JUMP_DEVICE && (count(module) > 0 || parts < PARTS_NEEDED)) {
            return count(module) > 0 ? Refusal.ONE_IS_ENOUGH : Refusal.NO_PARTS;
        }
        return module.cost > massCapacity() ? Refusal.NO_ROOM : module.cost > mass ? Refusal.NO_MASS : Refusal.NONE;
    }

    double sensorRange() {
        return 120 + 130 * count(BaseModule.SENSORS);
    }

    double upkeep() {
        double sum = 0;
        for (int i = 0; i < counts.length; i++) {
            sum += counts[i] * BaseModule.ALL.get(i).upkeep;
        }
        return sum;
    }

    Outfit with(int slot, BaseModule module) {
        List<BaseModule> changed = new ArrayList<>(slots);
        changed.set(slot, module);
        return new Outfit(changed);
    }

    Outfit withAnnex() {
        List<BaseModule> more = new ArrayList<>(slots);
        more.addAll(Collections.nCopies(ANNEX_SLOTS, BaseModule.EMPTY));
        return new Outfit(more);
    }
}
