package dev.pcg.game.mode.raid.rules;

import dev.pcg.Seed;
import dev.pcg.director.Encounter;
import dev.pcg.director.Population;
import dev.pcg.game.combat.Supply;
import dev.pcg.game.combat.enemy.Mind;
import dev.pcg.game.combat.enemy.Role;
import dev.pcg.game.engine.sim.Appearance;
import dev.pcg.game.engine.sim.World;
import dev.pcg.item.Item;
import dev.pcg.item.LootTable;
import dev.pcg.item.Request;
import dev.pcg.level.SpawnKind;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** What one level has to give, and what taking it does. */
final class Spoils implements Pickups.Collector {
    private static final int HEALTH_POINTS = 30;
    private static final int ARMOUR_POINTS = 40;
    private static final int AMMUNITION_PERCENT = 25;
    private static final double AMMUNITION_CHANCE = 0.3;
    private static final int CHEST_SCRAP = 12;
    private static final int BOSS_SCRAP = 120;

    /** A bit for each that is held. */
    int keys;

    private final World world;
    private final Career career;
    private final Systems systems;
    private final Arsenal arsenal;
    private final Pickups pickups;
    private final int itemLevel;
    private final double luck;

    Spoils(World world, Career career, Systems systems, Arsenal arsenal, Pickups pickups, int level, double luck) {
        this.world = world;
        this.career = career;
        this.systems = systems;
        this.arsenal = arsenal;
        this.pickups = pickups;
        itemLevel = RaidStages.itemLevel(level);
        this.luck = luck;
    }

    void populate(Population population) {
        List<Encounter> chests = population.of(SpawnKind.CHEST);
        for (int i = 0; i < chests.size(); i++) {
            Encounter chest = chests.get(i);
            List<Item> items = new ArrayList<>(LootTable.space().drop("chest", itemLevel, luck, chest.seed()));
            // So that every raid soon has a choice of weapons.
            if (i == 0) {
                items.add(LootTable.space()
                        .roller(new Request("weapon", "", itemLevel, luck))
                        .roll(chest.seed().child("weapon")));
            }
            pickups.place(new Vector3d(chest.spawn().position()), RaidLook.CHEST, 0, 0, 0, items);
        }
        List<Encounter> aid = population.of(SpawnKind.HEALTH);
        for (int i = 0; i < aid.size(); i++) {
            Vector3d at = new Vector3d(aid.get(i).spawn().position());
            pickups.drop(at, i % 3 == 1 ? Supply.ARMOUR : Supply.HEALTH, i % 3 == 1 ? ARMOUR_POINTS : HEALTH_POINTS);
            pickups.drop(at, Supply.AMMUNITION, AMMUNITION_PERCENT);
        }
    }

    void leaveWreck(Vector3dc at, Mind mind) {
        boolean boss = mind.role == Role.BOSS;
        pickups.drop(at, Supply.SCRAP, boss ? BOSS_SCRAP : 1 + mind.rank.number());
        if (boss || world.rng.chance(AMMUNITION_CHANCE)) {
            pickups.drop(at, Supply.AMMUNITION, AMMUNITION_PERCENT);
        }
        pickups.drop(
                at, LootTable.space().drop(boss ? "boss" : "enemy", itemLevel, luck, Seed.of(world.rng.nextLong())));
    }

    @Override
    public boolean wants(Appearance appearance) {
        return career.wants(appearance);
    }

    @Override
    public void collect(Appearance appearance, int amount, List<Item> items, Vector3dc at) {
        switch ((RaidLook) appearance.look) {
            case KEY -> {
                keys |= 1 << appearance.variant;
                world.announce(RaidEvent.KEY_TAKEN, at, appearance.variant);
            }
            case CHEST -> {
                pickups.drop(at, items);
                pickups.drop(at, Supply.SCRAP, CHEST_SCRAP);
                world.announce(RaidEvent.CHEST_OPENED, at, 0);
            }
            case ITEM -> {
                career.take(items.get(0));
                career.lastFound = items.get(0);
                world.announce(RaidEvent.ITEM_FOUND, at, appearance.variant);
            }
            default -> {
                world.announce(RaidEvent.PICKED_UP, at, appearance.variant);
                switch (Supply.ALL.get(appearance.variant)) {
                    case HEALTH -> systems.repair(amount);
                    case ARMOUR -> career.armour = Math.min(Career.MOST_ARMOUR, career.armour + amount);
                    case AMMUNITION -> arsenal.reload(amount / 100.0);
                    case SCRAP ->
                        career.scrap += (int) (amount * career.loadout().salvage() + world.rng.nextDouble());
                }
            }
        }
    }
}
