package dev.pcg.game.mode.raid.rules.gear;

import dev.pcg.Seed;
import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.data.Names;
import dev.pcg.director.Director;
import dev.pcg.game.combat.Supply;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.engine.data.SaveFields;
import dev.pcg.game.engine.ecs.StateHash;
import dev.pcg.game.engine.sim.Appearance;
import dev.pcg.game.mode.raid.rules.content.ShipType;
import dev.pcg.game.mode.raid.rules.content.Tuning;
import dev.pcg.game.mode.raid.rules.content.Upgrade;
import dev.pcg.game.mode.raid.rules.symbol.RaidLook;
import dev.pcg.game.mode.raid.rules.symbol.Secondary;
import dev.pcg.item.Item;
import dev.pcg.item.Pity;
import dev.pcg.param.ChoiceType;
import dev.pcg.param.IntType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The ship and its gear, as they are carried from level to level. Others may read it; only commands change it. */
public final class Career {
    public static final int HOLD_SIZE = 14;
    public static final double MOST_ARMOUR = 100;

    private static final IntType COUNT = new IntType(0, Integer.MAX_VALUE);
    private static final double MOST_POINTS = 1e9;
    private static final List<Slot> FIRING =
            Slot.ALL.stream().filter(Slot::fires).toList();
    private static final List<Upgrade> UPGRADES = Tuning.RUN.upgrades();

    /** Prizes and purchases go in even when it is full. */
    public final List<Item> hold = new ArrayList<>();

    public ShipType ship = ShipType.ALL.get(0);
    public Director director = Director.FIXED;
    public Slot weapon = Slot.PISTOL;
    public Secondary secondary = Secondary.MISSILE;
    public Pity pity = Pity.NONE;
    public int scrap;

    /** For the display; it is not saved. */
    public @Nullable Item lastFound;

    /** In whole points between levels, so that a save holds them exactly. */
    public double hull;

    public double armour;

    final int[] upgrades = new int[UPGRADES.size()];

    /** Each draws on a seed of its own. */
    int crafts;

    /** A bit for each item of this dock's shop that has been bought. */
    int sold;

    private final int[] rounds = new int[Slot.ALL.size()];
    private final @Nullable Item[] fitted = new Item[Slot.ALL.size()];
    private @Nullable Loadout loadout;

    private Career() {}

    public static Career start(ShipType ship, boolean adapts) {
        Career career = new Career();
        career.ship = ship;
        career.director = adapts ? Director.ADAPTIVE : Director.FIXED;
        List<Item> kit = RaidLoot.source(ship.id() + "-kit", 1).roll(Seed.of(0));
        kit.forEach(career::take);
        career.weapon = Slot.of(kit.get(0));
        career.secondary = career.fitted(Slot.MISSILES) == null ? Secondary.MINE : Secondary.MISSILE;
        career.hull = career.loadout().hull();
        return career;
    }

    /** Saves of the first release lack the optional fields, and may have more guns fitted than the ship has mounts. */
    public static Career read(DataNode node) {
        Career career = new Career();
        career.director = Director.read(node.required("director"));
        node.optional("ship").ifPresent(id -> career.ship = id.convert(name -> ShipType.named(name.text())));
        node.required("fitted").items().forEach(stored -> {
            Item item = readItem(stored);
            career.fitted[Slot.of(item).ordinal()] = item;
        });
        node.required("hold").items().stream().map(Career::readItem).forEach(career.hold::add);
        career.weapon = new ChoiceType<>(Slot.WEAPONS).load(node.required("weapon"));
        career.secondary = node.optional("secondary")
                .map(ChoiceType.of(Secondary.class)::load)
                .orElse(Secondary.FLARE);
        career.pity = node.optional("pity").map(Pity::read).orElse(Pity.NONE);
        career.scrap = COUNT.load(node.required("scrap"));
        career.crafts = COUNT.load(node.required("rerolls"));
        career.sold = node.optional("sold").map(COUNT::load).orElse(0);
        career.hull = SaveFields.number(node, "hull", 0, MOST_POINTS);
        career.armour = SaveFields.number(node, "armour", 0, MOST_POINTS);
        for (Slot slot : FIRING) {
            career.rounds[slot.ordinal()] = node.required("rounds")
                    .optional(Names.of(slot))
                    .map(COUNT::load)
                    .orElse(0);
        }
        Arrays.setAll(
                career.upgrades,
                i -> COUNT.load(
                        node.required("upgrades").required(UPGRADES.get(i).id())));
        career.refit();
        if (career.fitted(career.weapon) == null) {
            throw node.error("the chosen weapon must be among the fitted items");
        }
        return career;
    }

    public void write(DataWriter out) {
        writeFields(out.beginObject());
        out.endObject();
    }

    public void writeFields(DataWriter out) {
        out.name("ship")
                .value(ship.id())
                .name("scrap")
                .value(scrap)
                .name("rerolls")
                .value(crafts)
                .name("sold")
                .value(sold);
        out.name("hull").value(hull).name("armour").value(armour);
        out.name("weapon")
                .constant(weapon)
                .name("secondary")
                .constant(secondary)
                .name("rounds")
                .beginObject();
        FIRING.forEach(slot -> out.name(Names.of(slot)).value(rounds(slot)));
        out.endObject().name("upgrades").beginObject();
        UPGRADES.forEach(upgrade -> out.name(upgrade.id()).value(bought(upgrade)));
        director.write(out.endObject().name("director"));
        pity.write(out.name("pity"));
        out.name("fitted").list(Stream.of(fitted).filter(Objects::nonNull).toList(), Item::write);
        out.name("hold").list(hold, Item::write);
    }

    public Career copy() {
        Career copy = new Career();
        copy.restore(this);
        return copy;
    }

    /** Makes it equal to another. */
    public void restore(Career other) {
        ship = other.ship;
        director = other.director;
        hold.clear();
        hold.addAll(other.hold);
        weapon = other.weapon;
        secondary = other.secondary;
        pity = other.pity;
        scrap = other.scrap;
        hull = other.hull;
        armour = other.armour;
        crafts = other.crafts;
        sold = other.sold;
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

    public void addRounds(Slot slot, int more) {
        rounds[slot.ordinal()] += more;
    }

    /** Fills a share of the magazines of one trigger. */
    public void reload(double share, boolean primary) {
        for (int i = 0; i < FIRING.size(); i++) {
            Slot slot = FIRING.get(i);
            if (slot.isWeapon() == primary) {
                addRounds(slot, Math.min(missingRounds(slot), (int) Math.ceil(share * magazine(slot))));
            }
        }
    }

    public int bought(Upgrade upgrade) {
        return upgrades[UPGRADES.indexOf(upgrade)];
    }

    public Loadout loadout() {
        if (loadout == null) {
            loadout = Loadout.of(this);
        }
        return loadout;
    }

    /** Whether an item for the slot could be fitted without taking any other off. */
    public boolean hasRoomFor(Slot slot) {
        int guns = 0;
        for (int i = 0; i < Slot.WEAPONS.size(); i++) {
            guns += fitted[i] == null ? 0 : 1;
        }
        return fitted(slot) == null && (!slot.isWeapon() || guns < ship.mounts());
    }

    /** What an item is best compared with: that of its slot, or for a gun that finds no mount, the chosen one. */
    public @Nullable Item rivalOf(Item item) {
        Slot slot = Slot.of(item);
        return fitted(fitted(slot) != null || hasRoomFor(slot) ? slot : weapon);
    }

    /** Whether touching something would take it. What is of no use now is left for later. */
    public boolean wants(Appearance thing) {
        if (thing.look == RaidLook.ITEM) {
            return hold.size() < HOLD_SIZE || hasRoomFor(Slot.ALL.get(thing.model));
        }
        return thing.look != RaidLook.PICKUP
                || switch (Supply.ALL.get(thing.variant)) {
                    case HEALTH -> hull < loadout().hull();
                    case ARMOUR -> armour < MOST_ARMOUR;
                    case ORDNANCE -> missingRounds(Slot.MISSILES) + missingRounds(Slot.MINES) > 0;
                    case AMMUNITION, SCRAP -> true;
                };
    }

    /** Fits it if there is room, with a full magazine, or else stows it. */
    public void take(Item item) {
        Slot slot = Slot.of(item);
        if (hasRoomFor(slot)) {
            fit(slot, item);
        } else {
            hold.add(item);
            refit();
        }
        if (fitted(slot) == null || item.equals(fitted(slot))) {
            rounds[slot.ordinal()] = Math.max(rounds(slot), (int) item.stat("ammo"));
        }
    }

    public void fit(Slot slot, @Nullable Item item) {
        fitted[slot.ordinal()] = item;
        refit();
    }

    public void repair(double points) {
        hull = Math.min(loadout().hull(), hull + points);
    }

    /** Rounds off what a save holds in whole points, fills the magazines, and opens a new shop. */
    public void dock() {
        hull = Math.ceil(hull);
        armour = Math.ceil(armour);
        sold = 0;
        reload(1, true);
    }

    /** Call it when the stats may have changed. */
    void refit() {
        loadout = null;
        hull = Math.min(hull, loadout().hull());
    }

    public void addTo(StateHash hash) {
        hash.add(scrap).add(hull).add(armour).add(weapon.ordinal()).add(secondary.ordinal());
        hash.add(hold.size()).add(crafts).add(loadout().power());
        for (int count : rounds) {
            hash.add(count);
        }
    }

    private int magazine(Slot slot) {
        Gun gun = loadout().gun(slot);
        return gun == null ? 0 : gun.magazine();
    }

    /** A laser leaves the rounds of its slot for the next gun that takes them. */
    private int missingRounds(Slot slot) {
        return Math.max(0, magazine(slot) - rounds(slot));
    }

    private static Item readItem(DataNode node) {
        Item item = Item.read(node);
        node.convert(stored -> Slot.of(item));
        // The dock asks this of any item, and cannot go on with one whose base or rarity is unknown.
        node.convert(stored -> RaidLoot.tableOf(item).crafting().canAdd(item));
        return item;
    }
}
