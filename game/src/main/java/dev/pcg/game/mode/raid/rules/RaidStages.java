package dev.pcg.game.mode.raid.rules;

import dev.pcg.Recipe;
import dev.pcg.Seed;
import dev.pcg.data.Names;
import dev.pcg.game.combat.StageModels;
import dev.pcg.game.combat.enemy.Faction;
import dev.pcg.game.combat.enemy.Role;
import dev.pcg.game.engine.sim.StagePlan;
import dev.pcg.level.PinnedRoom;
import dev.pcg.level.grid.Grid;
import dev.pcg.level.tunnel.Tunnels;
import dev.pcg.ship.ShipClass;
import dev.pcg.ship.Ships;
import java.util.List;

/** A raid's levels: mines and stations in turn, which start small and flat, and grow deep. */
public final class RaidStages {
    public static final String REACTOR_ROOM = "reactor";
    public static final String BOSS_ROOM = "boss";

    private static final int BOSS_EVERY = 5;

    /** They stop growing here. */
    private static final int DEEPEST = 12;

    private RaidStages() {}

    public static StagePlan plan(Seed run, int number) {
        return plan(run, run, number, number % 2 == 0);
    }

    /** For the place with a seed of its own, as large and hard as the level with that number. The run gives the player's ship. */
    public static StagePlan plan(Seed run, Seed site, int number, boolean isStation) {
        int depth = Math.min(DEEPEST, number);
        boolean boss = number % BOSS_EVERY == 0;
        Recipe<?> level = (isStation ? station(depth, boss) : mine(depth, boss))
                .withSeed(site)
                .nth(number - 1);
        String faction = Names.of(Faction.of(level.seed()));
        List<Recipe<?>> models = StageModels.of(
                run,
                level.seed(),
                faction,
                Role.RAIDERS.stream().map(role -> role.shipClass).toList());
        if (boss) {
            models.add(Ships.recipe(0)
                    .withSeed(level.seed().child("boss"))
                    .with(Ships.FACTION, faction)
                    .with(Ships.CLASS, ShipClass.CAPITAL));
        }
        return new StagePlan(number, level, models);
    }

    /** The level of the items that are found on a level. */
    public static int itemLevel(int number) {
        return Math.min(100, 4 + 4 * number);
    }

    private static Recipe<?> mine(int depth, boolean boss) {
        PinnedRoom reactor = new PinnedRoom(REACTOR_ROOM, 6, 3, 6, PinnedRoom.Place.FINAL);
        return Biome.MINE
                .shape(Tunnels.recipe(0))
                .with(Tunnels.ROOMS, 7 + depth + (boss ? 1 : 0))
                .with(Tunnels.LOOPS, 1 + depth / 4)
                .with(Tunnels.KEYS, keys(depth))
                .with(Tunnels.VERTICALITY, Math.min(0.65, 0.08 * (depth - 1)))
                .with(
                        Tunnels.PINS,
                        boss
                                ? List.of(new PinnedRoom(BOSS_ROOM, 11, 6, 11, PinnedRoom.Place.FINAL), reactor)
                                : List.of(reactor));
    }

    private static Recipe<?> station(int depth, boolean boss) {
        int layers = 1 + depth / 4;
        int side = (layers == 1 ? 16 : 14) + (boss ? 6 : 0);
        PinnedRoom reactor = new PinnedRoom(REACTOR_ROOM, 4, 4, PinnedRoom.Place.FINAL);
        return Biome.STATION
                .shape(Grid.recipe(0))
                .with(Grid.LAYER_HEIGHT, boss ? 16.0 : 10.0)
                .with(Grid.WIDTH, side)
                .with(Grid.HEIGHT, side)
                .with(Grid.LAYERS, layers)
                .with(Grid.ROOMS, 7 + depth)
                .with(Grid.LOOPS, 1 + depth / 2)
                .with(Grid.KEYS, keys(depth))
                .with(
                        Grid.PINS,
                        boss
                                ? List.of(new PinnedRoom(BOSS_ROOM, 7, 7, PinnedRoom.Place.FINAL), reactor)
                                : List.of(reactor));
    }

    private static int keys(int depth) {
        return Math.min(4, 1 + depth / 3);
    }
}
