package dev.pcg.game.sim.raid;

import dev.pcg.Seed;
import dev.pcg.game.content.RaidStages;
import dev.pcg.game.content.StagePlan;
import dev.pcg.game.sim.Command;
import dev.pcg.game.sim.EventKind;
import dev.pcg.game.sim.Order;
import dev.pcg.game.sim.Rules;
import dev.pcg.game.sim.Setup;
import dev.pcg.game.sim.World;
import dev.pcg.game.sim.ecs.Entities;
import dev.pcg.game.sim.ecs.StateHash;
import java.util.Objects;
import java.util.function.Consumer;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Single raids, flown from another mode and back. What is found in a cleared one is kept, and the hull is mended
 * after each. While it {@link #isOn is on}, that mode passes on each call of its {@link Rules}.
 */
public final class Excursion {
    /** Time to see the wreck. */
    private static final int MOURNING_TICKS = 3 * World.TICKS_PER_SECOND / 2;

    /** How a raid ended. */
    public enum Ending {
        CLEARED,
        LEFT,
        WRECKED
    }

    private final World world;
    private final Setup setup;
    private final RaidRules raid;
    private final Consumer<Ending> onReturn;
    private @Nullable StagePlan plan;
    private Career onSettingOut;
    private int ticksWrecked;

    /** The career is changed as raids are flown. */
    public Excursion(World world, Setup setup, Career career, Consumer<Ending> onReturn) {
        this.world = world;
        this.setup = setup;
        this.onReturn = onReturn;
        raid = new RaidRules(world, setup, career);
        onSettingOut = career.copy();
    }

    public RaidRules raid() {
        return raid;
    }

    public boolean isOn() {
        return plan != null;
    }

    /** Sets out for a place that is as hard as the raid level with a number. The step must return what this does. */
    public Rules.Standing begin(Seed site, int number, boolean isStation) {
        plan = RaidStages.plan(setup.seed(), site, number, isStation);
        onSettingOut = raid.career().copy();
        ticksWrecked = 0;
        world.announce(EventKind.RAID_ENTERED, new Vector3d(), 0);
        return Rules.Standing.MOVED;
    }

    public StagePlan plan() {
        return Objects.requireNonNull(plan, "no raid is on");
    }

    public Rules.Standing step(Command command) {
        if (ticksWrecked > 0) {
            return ticksWrecked++ < MOURNING_TICKS ? Rules.Standing.PAUSED : end(Ending.WRECKED);
        }
        if (command.order() == Order.LEAVE) {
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
        plan = null;
        if (ending != Ending.CLEARED) {
            // The site will be whole again next time, so its chests could otherwise be emptied over and over.
            raid.career().restore(onSettingOut);
        }
        raid.recover();
        world.announce(EventKind.RAID_LEFT, world.position(world.player), ending.ordinal());
        onReturn.accept(ending);
        return ending == Ending.CLEARED ? Rules.Standing.LEVEL_CLEARED : Rules.Standing.MOVED;
    }
}
