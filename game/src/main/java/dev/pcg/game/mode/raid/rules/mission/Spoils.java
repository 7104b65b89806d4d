package dev.pcg.game.mode.raid.rules.mission;

import dev.pcg.Seed;
import dev.pcg.director.Encounter;
import dev.pcg.director.Population;
import dev.pcg.game.combat.Supply;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.engine.ecs.Entities;
import dev.pcg.game.engine.sim.Appearance;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.raid.rules.content.FoeType;
import dev.pcg.game.mode.raid.rules.content.Tuning;
import dev.pcg.game.mode.raid.rules.enemy.Foe;
import dev.pcg.game.mode.raid.rules.fight.Battlefield;
import dev.pcg.game.mode.raid.rules.gear.Career;
import dev.pcg.game.mode.raid.rules.gear.RaidLoot;
import dev.pcg.game.mode.raid.rules.symbol.RaidEvent;
import dev.pcg.game.mode.raid.rules.symbol.RaidLook;
import dev.pcg.item.DropSource;
import dev.pcg.item.Item;
import dev.pcg.item.Loot;
import dev.pcg.level.Spawn;
import dev.pcg.level.SpawnKind;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** What one level has to give, and what taking it does. */
final class Spoils implements Pickups.Collector {
    // Health and ammunition in percent of the whole, and armour in points.
    private static final int HEALTH = 22;
    private static final int ARMOUR = 35;
    private static final int AMMUNITION = 25;
    private static final int ORDNANCE = 33;

    private static final double AMMUNITION_CHANCE = 0.25;
    private static final double ORDNANCE_CHANCE = 0.1;
    private static final int ELITE_RANK = 4;
    private static final double PICKUP_ROOM = 1.2;
    private static final double LEAST_LUCK = -0.9;

    private final World world;
    private final Battlefield field;
    private final Career career;
    private final Pickups pickups;
    private final Ground ground;
    private final double luck;

    Spoils(World world, Battlefield field, Pickups pickups, Ground ground, double luck) {
        this.world = world;
        this.field = field;
        this.pickups = pickups;
        this.ground = ground;
        this.luck = Math.max(LEAST_LUCK, luck + ground.site.twist().luck());
        career = field.career;
    }

    void populate(Population population) {
        List<Encounter> chests = population.of(SpawnKind.CHEST);
        for (int i = 0; i < chests.size(); i++) {
            List<Item> items = source("chest")
                    .when(i == 0 ? List.of("first") : List.of())
                    .roll(chests.get(i).seed());
            pickups.place(ground.afloat(chests.get(i).spawn(), PICKUP_ROOM), RaidLook.CHEST, 0, 0, 0, items);
        }
        List<Encounter> aid = population.of(SpawnKind.HEALTH);
        for (int i = 0; i < aid.size(); i++) {
            Vector3d at = ground.afloat(aid.get(i).spawn(), PICKUP_ROOM);
            leave(at, i % 3 == 1 ? Supply.ARMOUR : Supply.HEALTH);
            leave(at, i % 2 == 1 ? Supply.ORDNANCE : Supply.AMMUNITION);
        }
    }

    int leaveKey(Spawn spawn) {
        int colour = Objects.requireNonNull(spawn.key()).ordinal();
        return pickups.place(ground.afloat(spawn, PICKUP_ROOM), RaidLook.KEY, 0, colour, 0, List.of());
    }

    void leave(Vector3dc at, Supply supply) {
        int amount = switch (supply) {
            case HEALTH -> HEALTH;
            case ARMOUR -> ARMOUR;
            case AMMUNITION -> AMMUNITION;
            case ORDNANCE -> ORDNANCE;
            case SCRAP -> Tuning.RUN.pay().chest();
        };
        pickups.drop(at, supply, amount);
    }

    /** A rich one. What it holds is rolled when it is opened, so that only a chest that is found counts against bad luck. */
    void leaveChest(Vector3dc at, String drop) {
        pickups.place(at, RaidLook.CHEST, 0, 1, RaidLoot.positionOf(drop), List.of());
    }

    /** What was hatched leaves nothing, or a hive could be farmed. */
    void leaveWreck(Vector3dc at, Foe foe) {
        if (foe.parent != Entities.NONE || foe.type.tier() == FoeType.Tier.REACTOR) {
            return;
        }
        field.harm.tally.kills++;
        pickups.drop(at, Supply.SCRAP, foe.type.scrap());
        if (foe.hasStolen) {
            career.scrap += 2 * foe.stolenScrap;
            career.addRounds(Slot.MISSILES, foe.stolenMissiles);
            world.announce(RaidEvent.RECOVERED, at, 2 * foe.stolenScrap);
        }
        if (world.rng.below(foe.type.pack()) > 0) {
            return;
        }
        if (!foe.isCommon() || world.rng.chance(AMMUNITION_CHANCE)) {
            leave(at, Supply.AMMUNITION);
        }
        if (!foe.isCommon() || world.rng.chance(ORDNANCE_CHANCE)) {
            leave(at, Supply.ORDNANCE);
        }
        DropSource wreck = source(foe.isCommon() ? "wreck" : "boss");
        pickups.drop(at, roll(foe.rank >= ELITE_RANK ? wreck.when("elite") : wreck));
    }

    List<Item> rollPrize() {
        String drop = ground.site.prize().drop();
        return drop.isEmpty() ? List.of() : roll(source(drop));
    }

    @Override
    public boolean wants(Appearance appearance) {
        return career.wants(appearance);
    }

    @Override
    public void collect(Appearance appearance, int amount, List<Item> items, Vector3dc at) {
        if (appearance.look == RaidLook.KEY) {
            field.doors.keys |= 1 << appearance.variant;
            world.announce(RaidEvent.KEY_TAKEN, at, appearance.variant);
        } else if (appearance.look == RaidLook.CHEST) {
            pickups.drop(at, appearance.variant == 0 ? items : roll(source(RaidLoot.dropAt(amount))));
            leave(at, Supply.SCRAP);
            world.announce(RaidEvent.CHEST_OPENED, at, appearance.variant);
        } else if (appearance.look == RaidLook.ITEM) {
            career.take(items.get(0));
            career.lastFound = items.get(0);
            field.harm.tally.items++;
            world.announce(RaidEvent.ITEM_FOUND, at, appearance.variant);
        } else {
            take(Supply.ALL.get(appearance.variant), amount);
            world.announce(RaidEvent.PICKED_UP, at, appearance.variant);
        }
    }

    private void take(Supply supply, int amount) {
        switch (supply) {
            case HEALTH -> career.repair(amount * career.loadout().hull() / 100);
            case ARMOUR -> career.armour = Math.min(Career.MOST_ARMOUR, career.armour + amount);
            case AMMUNITION, ORDNANCE -> career.reload(amount / 100.0, supply == Supply.AMMUNITION);
            case SCRAP -> {
                double worth =
                        career.loadout().salvage() * (1 + ground.site.twist().scrap());
                career.scrap += (int) (amount * worth + world.rng.nextDouble());
            }
        }
    }

    private DropSource source(String drop) {
        return RaidLoot.source(drop, ground.site.level()).withLuck(luck);
    }

    private List<Item> roll(DropSource source) {
        Loot loot = source.roll(Seed.of(world.rng.nextLong()), career.pity);
        career.pity = loot.pity();
        return loot.items();
    }
}
