package dev.pcg.game.mode.raid;

import dev.pcg.Seed;
import dev.pcg.game.combat.CombatProtocol;
import dev.pcg.game.engine.ecs.Entities;
import dev.pcg.game.engine.ecs.StateHash;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.Mode;
import dev.pcg.game.engine.sim.Protocol;
import dev.pcg.game.engine.sim.Rules;
import dev.pcg.game.engine.sim.Setup;
import dev.pcg.game.engine.sim.Stage;
import dev.pcg.game.engine.sim.StagePlan;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.raid.rules.Itinerary;
import dev.pcg.game.mode.raid.rules.RaidRules;
import dev.pcg.game.mode.raid.rules.content.LevelChoice;
import dev.pcg.game.mode.raid.rules.content.RaidBiome;
import dev.pcg.game.mode.raid.rules.gear.Career;
import dev.pcg.game.mode.raid.rules.symbol.RaidEvent;
import dev.pcg.game.mode.raid.rules.symbol.RaidGauge;
import dev.pcg.game.mode.raid.rules.symbol.RaidLook;
import dev.pcg.game.mode.raid.rules.symbol.RaidOrder;
import java.util.Objects;
import java.util.function.Consumer;
import org.joml.Vector3d;

/**
 * Single raids, flown from another mode and back. What is found in a cleared one is kept, and the hull is mended
 * after each. While it {@link #isOn is on}, that mode passes on each call of its {@link Rules}.
 */
public final class Excursion {
    static final String MODE = "raid";

    /** A mode that flies raids adds its own symbols to these. */
    public static final Protocol PROTOCOL =
            CombatProtocol.SHARED.with(RaidGauge.values(), RaidEvent.values(), RaidLook.values(), RaidOrder.values());

    /** Time to see the wreck. */
    private static final int MOURNING_TICKS = 3 * World.TICKS_PER_SECOND / 2;

    /** How a raid ended. */
    public enum Ending {
        CLEARED,
        LEFT,
        WRECKED
    }

    private final World world;
    private final RaidRules raid;
    private final Consumer<Ending> onReturn;
    private final RaidShip ship;
    private Career onSettingOut;
    private int ticksWrecked;

    /** The ship is changed as raids are flown. */
    public Excursion(World world, Setup setup, RaidShip ship, Consumer<Ending> onReturn) {
        this.world = world;
        this.onReturn = onReturn;
        this.ship = ship;
        raid = new RaidRules(world, setup, ship.career);
        onSettingOut = ship.career.copy();
    }

    /** For a host's {@link Mode#guest}. */
    public static Mode mode() {
        return Mode.named(MODE);
    }

    public Rules rules() {
        return raid;
    }

    public boolean isOn() {
        return ship.isAway();
    }

    /** Sets out for a place that is as hard as the raid level with a number. The step must return what this does. */
    public Rules.Standing begin(Seed site, int number, boolean isStation) {
        ship.destination = new RaidShip.Destination(site, number, isStation);
        world.announce(RaidEvent.RAID_ENTERED, new Vector3d(), 0);
        return Rules.Standing.MOVED;
    }

    public StagePlan plan() {
        RaidShip.Destination to = Objects.requireNonNull(ship.destination, "no raid is on");
        RaidBiome biome = RaidBiome.named(to.isStation() ? "station" : "mine");
        return raid.plan(Itinerary.plain(to.site(), to.level(), biome, LevelChoice.Place.MIDDLE));
    }

    /** The host passes on every stage. Its own lets the last raid's level go. */
    public void populate(Stage stage) {
        if (isOn()) {
            onSettingOut = raid.career().copy();
            ticksWrecked = 0;
            raid.populate(stage);
        } else {
            raid.leave();
        }
    }

    public Rules.Standing step(Command command) {
        if (ticksWrecked > 0) {
            return ticksWrecked++ < MOURNING_TICKS ? Rules.Standing.PAUSED : end(Ending.WRECKED);
        }
        if (command.order() == RaidOrder.LEAVE) {
            return end(Ending.LEFT);
        }
        Rules.Standing standing = raid.step(command);
        if (standing == Rules.Standing.LOST) {
            ticksWrecked = 1;
            return Rules.Standing.PLAYING;
        }
        return standing == Rules.Standing.LEVEL_CLEARED ? end(Ending.CLEARED) : standing;
    }

    public void addTo(StateHash hash) {
        if (isOn() && world.player != Entities.NONE) {
            raid.addTo(hash.add(ticksWrecked));
        } else {
            raid.career().addTo(hash);
        }
    }

    private Rules.Standing end(Ending ending) {
        ship.destination = null;
        if (ending != Ending.CLEARED) {
            // The site will be whole again next time, so its chests could otherwise be emptied over and over.
            raid.career().restore(onSettingOut);
        }
        raid.recover();
        world.announce(RaidEvent.RAID_LEFT, world.position(world.player), ending.ordinal());
        onReturn.accept(ending);
        return ending == Ending.CLEARED ? Rules.Standing.LEVEL_CLEARED : Rules.Standing.MOVED;
    }
}
