package dev.pcg.game.mode.raid.rules;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.data.Names;
import dev.pcg.director.Director;
import dev.pcg.game.combat.Supply;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.engine.ecs.StateHash;
import dev.pcg.game.engine.sim.Appearance;
import dev.pcg.game.engine.sim.Saved;
import dev.pcg.item.Item;
import dev.pcg.item.LootTable;
import dev.pcg.item.Request;
import dev.pcg.item.Roller;
import dev.pcg.param.ChoiceType;
import dev.pcg.param.IntType;
import dev.pcg.param.NumberType;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that is carried from level to level. Others may read it; only commands change it. */
public final class Career implements Saved {
    public static final int HOLD_SIZE = 14;
    public static final double MOST_ARMOUR = 100;

    private static final IntType COUNT = new IntType(0, Integer.MAX_VALUE);
    private static final NumberType POINTS = new NumberType(0, 1e9);

    public final List<Item> hold = new ArrayList<>();
    public Director director;
    public Slot weapon = Slot.PISTOL;
    public int scrap;

    /** For the display; it is not saved. */
    public @Nullable Item lastFound;

    /** In whole points between levels, so that a save holds them exactly. */
    public double hull;

    public double armour;

    final int[] rounds = new int[Slot.WEAPONS.size()];
    final int[] upgrades = new int[Upgrade.ALL.size()];
    int rerolls;

    private final @Nullable Item[] fitted = new Item[Slot.ALL.size()];
    private @Nullable Loadout loadout;

    private Career(Director director) {
        this.director = director;
    }

    /** With a plain pistol, ram, shield, engine and repair kit. */
    public static Career start(boolean adapts) {
        Career career = new Career(adapts ? Director.ADAPTIVE : Director.FIXED);
        Roller commons = LootTable.space().roller(new Request("", "common", 1, 0));
        Rng rng = new Rng(0);
        for (String base :
                List.of("slug-pistol", "impact-ram", "deflector-screen", "chemical-thruster", "repair-kit")) {
            career.take(Stream.generate(() -> commons.roll(rng))
                    .filter(item -> item.base().equals(base))
                    .findFirst()
                    .orElseThrow());
        }
        career.hull = career.loadout().hull();
        return career;
    }

    public static Career read(DataNode node) {
        Career career = new Career(Director.read(node.required("director")));
        node.required("fitted").items().stream().map(Item::read).forEach(item -> career.fit(Slot.of(item), item));
        node.required("hold").items().stream().map(Item::read).forEach(career.hold::add);
        career.weapon = new ChoiceType<>(Slot.WEAPONS).load(node.required("weapon"));
        career.scrap = COUNT.load(node.required("scrap"));
        career.rerolls = COUNT.load(node.required("rerolls"));
        career.hull = POINTS.load(node.required("hull"));
        career.armour = POINTS.load(node.required("armour"));
        Arrays.setAll(career.rounds, i -> COUNT.load(node.required("rounds").required(Names.of(Slot.WEAPONS.get(i)))));
        Arrays.setAll(
                career.upgrades, i -> COUNT.load(node.required("upgrades").required(Names.of(Upgrade.ALL.get(i)))));
        career.refit();
        if (career.fitted(career.weapon) == null || career.fitted(Slot.RAM) == null) {
            throw node.error("the chosen weapon and the ram must be among the fitted items");
        }
        return career;
    }

    @Override
    public void write(DataWriter out) {
        out.beginObject()
                .name("scrap")
                .value(scrap)
                .name("rerolls")
                .value(rerolls)
                .name("hull")
                .value(hull)
                .name("armour")
                .value(armour);
        out.name("weapon").constant(weapon).name("rounds").beginObject();
        Slot.WEAPONS.forEach(slot -> out.name(Names.of(slot)).value(rounds(slot)));
        out.endObject().name("upgrades").beginObject();
        Upgrade.ALL.forEach(upgrade -> out.name(Names.of(upgrade)).value(bought(upgrade)));
        director.write(out.endObject().name("director"));
        out.name("fitted")
                .list(Stream.of(fitted).filter(Objects::nonNull).toList(), Item::write)
                .name("hold")
                .list(hold, Item::write)
                .endObject();
    }

    public Career copy() {
        Career copy = new Career(director);
        copy.restore(this);
        return copy;
    }

    /** Makes it equal to another. */
    public void restore(Career other) {
        director = other.director;
        hold.clear();
        hold.addAll(other.hold);
        weapon = other.weapon;
        scrap = other.scrap;
        hull = other.hull;
        armour = other.armour;
        rerolls = other.rerolls;
        System.arraycopy(other.rounds, 0, rounds, 0, rounds.length);
        System.arraycopy(other.upgrades, 0, upgrades, 0, upgrades.length);
        System.arraycopy(other.fitted, 0, fitted, 0, fitted.length);
        loadout = null;
    }

    public @Nullable Item fitted(Slot slot) {
        return fitted[slot.ordinal()];
    }

    public int rounds(Slot slot) {
        return rounds[slot.ordinal()];
    }

    public int bought(Upgrade upgrade) {
        return upgrades[upgrade.ordinal()];
    }

    public Loadout loadout() {
        if (loadout == null) {
            loadout = Loadout.of(this);
        }
        return loadout;
    }

    /** Whether touching something would take it. What is of no use now is left for later. */
    public boolean wants(Appearance thing) {
        if (thing.look == RaidLook.ITEM) {
            return hold.size() < HOLD_SIZE || fitted[thing.model] == null;
        }
        return thing.look != RaidLook.PICKUP
                || switch (Supply.ALL.get(thing.variant)) {
                    case HEALTH -> hull < loadout().hull();
                    case ARMOUR -> armour < MOST_ARMOUR;
                    case AMMUNITION, SCRAP -> true;
                };
    }

    /** Fits it if its slot is empty, with a full magazine, or else stows it.  */
    void take(Item item) {
        Slot slot = Slot.of(item);
        if (fitted(slot) != null) {
            hold.add(item);
            refit();
            return;
        }
        fit(slot, item);
        if (slot.isWeapon()) {
            rounds[slot.ordinal()] = (int) item.stat("ammo");
        }
    }

    void fit(Slot slot, @Nullable Item item) {
        fitted[slot.ordinal()] = item;
        refit();
    }

    /** Call it when the stats may have changed. */
    void refit() {
        loadout = null;
        hull = Math.min(hull, loadout().hull());
    }

    public void addTo(StateHash hash) {
        hash.add(scrap)
                .add(hull)
                .add(armour)
                .add(weapon.ordinal())
                .add(hold.size())
                .add(rerolls)
                .add(loadout().power());
        for (int count : rounds) {
            hash.add(count);
        }
    }
}
