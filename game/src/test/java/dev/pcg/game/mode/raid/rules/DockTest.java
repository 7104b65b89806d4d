package dev.pcg.game.mode.raid.rules;

import static dev.pcg.game.mode.raid.rules.Range.item;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pcg.Listener;
import dev.pcg.Seed;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.engine.sim.Cheat;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.Order;
import dev.pcg.game.engine.sim.Outcome;
import dev.pcg.game.mode.raid.menu.UnlockedShips;
import dev.pcg.game.mode.raid.rules.content.FoeType;
import dev.pcg.game.mode.raid.rules.content.RaidBiome;
import dev.pcg.game.mode.raid.rules.content.ShipType;
import dev.pcg.game.mode.raid.rules.content.Site;
import dev.pcg.game.mode.raid.rules.content.Tuning;
import dev.pcg.game.mode.raid.rules.gear.Career;
import dev.pcg.game.mode.raid.rules.gear.Offer;
import dev.pcg.game.mode.raid.rules.gear.RaidLoot;
import dev.pcg.game.mode.raid.rules.symbol.RaidEvent;
import dev.pcg.game.mode.raid.rules.symbol.RaidGauge;
import dev.pcg.game.mode.raid.rules.symbol.RaidOrder;
import dev.pcg.item.Item;
import dev.pcg.item.LootTable;
import dev.pcg.item.Request;
import dev.pcg.random.Rng;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DockTest {
    private final Range range = new Range();
    private final Career career = range.career;

    @Test
    void scrapIsSpentOnlyAtTheDockAndOnlyWhatThereIs() {
        career.scrap = 60;
        assertEquals(60, range.order(RaidOrder.UPGRADE, 0).career.scrap);
        assertEquals("Only at the dock", range.raid.workshop().services().get(1).refusal());
        dock(2).order(RaidOrder.UPGRADE, 0).order(RaidOrder.UPGRADE, 0);
        assertEquals(List.of(5, 120.0), List.of(career.scrap, career.hull));
        career.hull = 50;
        range.order(RaidOrder.REPAIR, 0);
        assertEquals(List.of(0, 60.0), List.of(career.scrap, career.hull));
        assertFalse(range.raid.workshop().services().stream().anyMatch(Offer::isAvailable));
    }

    @Test
    void theShopSellsEachItemOnce() {
        dock(2).career.scrap = 1000;
        Offer offer = range.raid.workshop().shop().get(0);
        range.order(RaidOrder.BUY, 0).order(RaidOrder.BUY, 0);
        assertEquals(1000 - offer.price(), career.scrap);
        assertTrue(career.hold.contains(offer.item()) || offer.item().equals(career.fitted(Slot.of(offer.item()))));
    }

    @Test
    void craftingRaisesAddsRerollsAndMerges() {
        dock(5).career.scrap = 10_000;
        range.order(RaidOrder.RAISE_RARITY, 0).order(RaidOrder.RAISE_RARITY, 0);
        assertEquals("rare", career.fitted(Slot.PISTOL).rarity());
        IntStream.range(0, 4).forEach(again -> range.order(RaidOrder.ADD_AFFIX, 0));
        Item full = career.fitted(Slot.PISTOL);
        assertEquals(4, full.affixes().size());
        Item rerolled =
                range.order(RaidOrder.REROLL, RaidOrder.pair(3, 0)).career.fitted(Slot.PISTOL);
        assertNotEquals(full, rerolled);
        assertEquals(full.affixes().subList(0, 3), rerolled.affixes().subList(0, 3));
        career.take(item("slug-pistol"));
        Item merged = range.order(RaidOrder.MERGE, 0).career.fitted(Slot.PISTOL);
        assertEquals(List.of(5, 4, 0), List.of(merged.level(), merged.affixes().size(), career.hold.size()));
    }

    @Test
    void aThirdGunTakesTheMountOfTheOneThatIsNamed() {
        career.take(item("chaingun"));
        career.take(item("flak-cannon"));
        assertNull(career.fitted(Slot.SHOTGUN));
        range.order(RaidOrder.EQUIP, RaidOrder.pair(0, Slot.CHAINGUN.ordinal() + 1));
        assertEquals(
                List.of("chaingun", Slot.PISTOL), List.of(career.hold.get(0).base(), career.weapon));
        range.order(RaidOrder.EQUIP, 0);
        assertEquals(
                List.of("slug-pistol", Slot.CHAINGUN),
                List.of(career.hold.get(0).base(), career.weapon));
        assertTrue(range.order(RaidOrder.SALVAGE, 0).career.scrap > 0 && career.hold.isEmpty());
    }

    @Test
    void aRepairKitMendsOverTime() {
        career.hull = 20;
        range.order(RaidOrder.USE_SUPPLY, 0).idle(300);
        assertEquals(20 + 40 * 4 / 3.0, career.hull, 0.5);
        assertEquals(0, range.gauge(RaidGauge.SUPPLY_CHARGES));
    }

    @Test
    void aShipIsChosenOnlyBeforeTheFirstTick() {
        assertEquals(Slot.SHOTGUN, range.order(RaidOrder.CHOOSE_SHIP, 1).career.weapon);
        assertEquals(
                "bulldog",
                range.idle(1).order(RaidOrder.CHOOSE_SHIP, 2).career.ship.id());
        for (ShipType ship : ShipType.ALL) {
            assertEquals(List.of(), Career.start(ship, true).hold);
            assertFalse(ship.isEarnedBy(0, 0, 1));
        }
    }

    @Test
    void unlockedShipsAreKeptAndSharedBetweenGames(@TempDir Path folder) {
        UnlockedShips one = new UnlockedShips(folder, Assertions::fail);
        assertEquals(ShipType.ALL.subList(0, 1), one.available());
        new UnlockedShips(folder, Assertions::fail).add(ShipType.ALL.get(2));
        one.add(ShipType.ALL.get(1));
        assertEquals(ShipType.ALL.subList(0, 3), new UnlockedShips(folder, Assertions::fail).available());
    }

    @Test
    void aFrozenListOfShipsUnlocksThem(@TempDir Path folder) throws IOException {
        Files.copy(Path.of("src/test/resources/format-1.ships.json"), folder.resolve("ships.json"));
        assertEquals(
                List.of("kestrel", "bulldog", "wraith", "paladin"),
                new UnlockedShips(folder, Assertions::fail)
                        .available().stream().map(ShipType::id).toList());
    }

    @Test
    void launchingLoadsTheSiteThatWasChosen() {
        Site site = dock(2).raid.sites().get(2);
        assertTrue(range.order(RaidOrder.LAUNCH, 3).raid.isDocked());
        assertEquals(site, range.order(RaidOrder.LAUNCH, 2).sortie.ground().site);
        assertEquals(site.seed(), range.simulation.stage().level().recipe().seed());
    }

    @Test
    void onlyAShipThatIsPastTheLastLevelCanRetire() {
        assertFalse(dock(12).order(RaidOrder.RETIRE, 0).simulation.isOver());
        assertEquals(Outcome.WON, dock(13).order(RaidOrder.RETIRE, 0).simulation.outcome());
    }

    @Test
    void anItemIsComparedWithWhatItWouldReplace() {
        assertNull(career.rivalOf(item("chaingun")));
        career.take(item("flak-cannon"));
        assertEquals(career.fitted(Slot.PISTOL), career.rivalOf(item("chaingun")));
        assertEquals(career.fitted(Slot.SHOTGUN), career.rivalOf(item("shard-thrower")));
    }

    @Test
    void everyFamilyOfGunDropsAsOftenAsAnotherAndHasTwoUniques() {
        Map<Slot, List<Item>> guns = IntStream.range(0, 3000)
                .mapToObj(seed -> RaidLoot.source("weapon-prize", 8).roll(Seed.of(seed)))
                .flatMap(List::stream)
                .collect(Collectors.groupingBy(Slot::of));
        for (Slot family : Slot.WEAPONS) {
            assertEquals(1000, guns.get(family).size(), 120, family.name());
            assertEquals(
                    2,
                    guns.get(family).stream()
                            .filter(gun -> gun.rarity().equals("unique"))
                            .map(Item::name)
                            .distinct()
                            .count());
        }
    }

    @Test
    void everyRunCrossesFourBiomesAndMeetsThreeBosses() {
        for (int seed = 0; seed < 40; seed++) {
            Rng rng = new Rng(seed);
            List<RaidBiome> biomes = new ArrayList<>();
            List<String> bosses = new ArrayList<>();
            for (int level = 1; level <= Tuning.RUN.lastLevel(); level++) {
                List<Site> offers = Itinerary.offers(Seed.of(seed), level, biomes);
                assertEquals(
                        level == 1 ? 1 : 3,
                        offers.stream().map(Site::name).distinct().count());
                assertEquals(
                        level == 4 ? 2 : 1,
                        offers.stream().map(Site::biome).distinct().count());
                Site site = rng.pick(offers);
                site.boss().ifPresent(boss -> bosses.add(boss.id()));
                if (!biomes.contains(site.biome())) {
                    biomes.add(site.biome());
                }
            }
            assertEquals(List.of(4, List.of("excavator", "matriarch", "overseer")), List.of(biomes.size(), bosses));
        }
    }

    @Test
    void everyLayoutIsAValidRecipeAndEveryEnemyIsMetSomewhere() {
        RaidBiome.ALL.forEach(biome ->
                biome.sites().forEach(layout -> layout.recipe(Seed.of(1)).check()));
        assertEquals(
                FoeType.ALL.stream()
                        .filter(type -> type.tier() == FoeType.Tier.COMMON)
                        .map(FoeType::id)
                        .sorted()
                        .toList(),
                RaidBiome.ALL.stream()
                        .flatMap(biome -> biome.roster().stream())
                        .map(RaidBiome.Recruit::enemy)
                        .distinct()
                        .sorted()
                        .toList());
    }

    @Test
    void anyOrderWithAnyValueIsSafeAlsoOnTheItemsOfOlderSaves() {
        Rng rng = new Rng(1);
        List<Order> orders = Stream.of(RaidOrder.values())
                .filter(order -> order != RaidOrder.LAUNCH)
                .<Order>map(order -> order)
                .toList();
        dock(6);
        for (int i = 0; i < 1500; i++) {
            career.scrap += 30;
            if (career.hold.size() < 4) {
                career.take((rng.chance(0.5) ? LootTable.space() : RaidLoot.TABLE)
                        .roller(Request.atLevel(rng.between(1, 60)))
                        .roll(rng));
            }
            range.run(
                    new Command()
                            .order(
                                    rng.pick(orders),
                                    RaidOrder.pair(rng.below(12), rng.chance(0.7) ? 0 : rng.below(14))),
                    1);
            assertTrue(career.scrap >= 0
                    && career.hull > 0
                    && career.hull <= career.loadout().hull());
            assertTrue(career.fitted(career.weapon) != null
                    && Integer.bitCount(range.gauge(RaidGauge.WEAPONS)) <= career.ship.mounts());
        }
        assertTrue(range.count(RaidEvent.CRAFTED) > 20);
    }

    private Range dock(int level) {
        range.run(new Command().cheat(Cheat.SET_LEVEL, level), 1).simulation.load(Listener.NONE);
        return range;
    }
}
