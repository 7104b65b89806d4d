package dev.pcg.game.mode.raid.bot;

import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.engine.sim.Channel;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.raid.rules.fight.Battlefield;
import dev.pcg.game.mode.raid.rules.gear.Career;
import dev.pcg.game.mode.raid.rules.gear.Gun;
import dev.pcg.game.mode.raid.rules.mission.Sortie;
import dev.pcg.game.mode.raid.rules.symbol.RaidOrder;
import dev.pcg.game.mode.raid.rules.symbol.Secondary;
import org.jspecify.annotations.Nullable;

/** The bot's hands on the weapons: which gun, which launcher, and when to fire or use a supply. */
final class Gunner {
    private static final double LOW_HEALTH = 0.45;
    private static final double MINE_RANGE = 10;
    private static final double NEAREST_MISSILE = 9;
    private static final int MISSILES_KEPT = 2;
    private static final int FLARE_EVERY_TICKS = 2 * World.TICKS_PER_SECOND;

    /** It changes guns only for one that is so much better. */
    private static final double WORTH_SWAPPING = 1.1;

    private final World world;
    private final Sortie sortie;
    private final Battlefield field;
    private final Career career;
    private @Nullable Secondary wanted;
    private int lastFlare = -FLARE_EVERY_TICKS;

    Gunner(World world, Sortie sortie) {
        this.world = world;
        this.sortie = sortie;
        field = sortie.field;
        career = field.career;
    }

    Gun gun() {
        return field.arsenal.gun();
    }

    /** Gives at most one order. The target may be none. */
    void prepare(Command command, int target, double distance, int tick) {
        Slot best = career.weapon;
        double most = WORTH_SWAPPING * worth(gun(), distance);
        for (int i = 0; i < Slot.WEAPONS.size(); i++) {
            Gun gun = career.loadout().gun(Slot.WEAPONS.get(i));
            if (gun != null && worth(gun, distance) > most) {
                most = worth(gun, distance);
                best = gun.slot();
            }
        }
        wanted = secondaryFor(target, distance, tick);
        if (career.hull < LOW_HEALTH * career.loadout().hull()
                && career.loadout().supplyCharges() > 0
                && tick % 2 == 0) {
            command.order(RaidOrder.USE_SUPPLY, 0);
        } else if (wanted != null && wanted != career.secondary) {
            command.order(RaidOrder.CHOOSE_SECONDARY, wanted.ordinal());
        } else if (best != career.weapon) {
            command.order(RaidOrder.CHOOSE_WEAPON, best.ordinal());
        }
    }

    /** A charging gun is held until it is both full and on the mark. */
    void fire(Command command, boolean isOnTheMark, boolean hasTarget, int tick) {
        boolean holds = gun().behaviours().charge() > 0
                ? hasTarget && !(isOnTheMark && field.arsenal.charge() == 1)
                : isOnTheMark;
        boolean launches = wanted == career.secondary && (isOnTheMark || wanted != Secondary.MISSILE);
        command.set(Channel.FIRE, holds ? 1 : 0).set(Channel.FIRE_SECONDARY, launches ? 1 : 0);
        if (launches) {
            lastFlare = wanted == Secondary.FLARE ? tick : lastFlare;
            wanted = null;
        }
    }

    private double worth(Gun gun, double distance) {
        boolean isSafe = distance > 1.2 * gun.blastRadius() || gun.blastRadius() == 0;
        return field.arsenal.canFire(gun) ? (isSafe ? 1 : 0.3) * Appraisal.worth(gun, distance) : 0;
    }

    private @Nullable Secondary secondaryFor(int target, double distance, int tick) {
        int boss = sortie.mission().boss;
        boolean bossHides = sortie.foes.all.has(boss) && sortie.foes.all.get(boss).isCloaked;
        if ((field.enemyFire.incoming() > 0 || bossHides)
                && tick - lastFlare > FLARE_EVERY_TICKS
                && field.arsenal.canFire(Secondary.FLARE)) {
            return Secondary.FLARE;
        }
        int owner = sortie.foes.ownerOf(target);
        if (!sortie.foes.all.has(owner) || !field.harm.targets.get(target).isVulnerable()) {
            return null;
        }
        if (distance < MINE_RANGE && field.arsenal.canFire(Secondary.MINE) && crowd() > 1 && tick % 4 == 0) {
            return Secondary.MINE;
        }
        Gun missile = field.arsenal.launcher(Secondary.MISSILE);
        boolean isWorthOne = missile != null
                && field.harm.targets.get(target).points > 0.7 * missile.damage()
                && career.rounds(Slot.MISSILES) > (sortie.foes.all.get(owner).isCommon() ? MISSILES_KEPT : 0);
        return isWorthOne && distance > NEAREST_MISSILE ? Secondary.MISSILE : null;
    }

    private int crowd() {
        int count = 0;
        for (int place = 0; place < sortie.foes.all.size(); place++) {
            count += sortie.foes.all.at(place).awake
                            && world.position(sortie.foes.all.id(place)).distance(world.position(world.player))
                                    < 1.5 * MINE_RANGE
                    ? 1
                    : 0;
        }
        return count;
    }
}
