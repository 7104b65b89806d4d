package dev.pcg.game.mode.raid.bot;

import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.mode.raid.rules.gear.Behaviours;
import dev.pcg.game.mode.raid.rules.gear.Gun;
import dev.pcg.item.Item;

/** What the bot thinks gear is worth. */
final class Appraisal {
    static final double FIGHTING_DISTANCE = 13;

    // What each behaviour is guessed to add, as a share of a gun's damage, for each point of it.
    private static final double HOMING = 0.008;
    private static final double RICOCHET = 0.05;
    private static final double CHAIN = 0.13;
    private static final double PIERCE = 0.05;
    private static final double SPLIT = 0.15;
    private static final double BURST = 0.12;
    private static final double SIPHON = 2;
    private static final double STUN = 0.3;

    /** The share of an enemy's hull that armour is guessed to be. */
    private static final double ARMOUR = 0.2;

    /** A spread of rays is all on the mark within so many metres. */
    private static final double POINT_BLANK = 14;

    /** A projectile loses this share of its worth for each second that it flies. */
    private static final double MISSES = 0.5;

    private static final double BLAST = 0.04;

    /** The share of a fight in which a ram is in reach. */
    private static final double RAM_TIME = 0.44;

    private Appraisal() {}

    static double worth(Item item) {
        if (!Slot.of(item).fires()) {
            return item.power();
        }
        Gun gun = Gun.of(item, 1, 0);
        return gun.slot() == Slot.RAM ? RAM_TIME * worth(gun, 0) : worth(gun, FIGHTING_DISTANCE);
    }

    /** Its damage in a second to something at a distance. */
    static double worth(Gun gun, double distance) {
        Behaviours does = gun.behaviours();
        double extras = 1
                + HOMING * does.homing()
                + RICOCHET * does.ricochet()
                + CHAIN * does.chain()
                + PIERCE * does.pierce()
                + SPLIT * does.split()
                + BURST * does.burst()
                + SIPHON * does.siphon()
                + STUN * does.stun()
                + BLAST * gun.blastRadius()
                + gun.criticalChance()
                + ARMOUR * gun.armourPiercing();
        double charging = does.charge() > 0 ? does.charge() / (1 + Behaviours.CHARGE_TIME * does.charge()) : 1;
        double reach = gun.speed() > 0
                ? 1 - MISSES * distance / gun.speed()
                : gun.slot() == Slot.RAM
                        ? (distance < gun.range() ? 1 : 0)
                        : gun.range() == 0 ? 1 : 1 - distance / gun.range();
        double spread = gun.type().rays() > 1 ? Math.min(1, POINT_BLANK / (distance + 1)) : 1;
        return gun.damagePerSecond() * extras * charging * Math.max(0, reach) * spread;
    }

    /** How far from its mark it keeps. */
    static double standOff(Gun gun) {
        return gun.slot() == Slot.RAM
                ? gun.range() / 2
                : gun.type().rays() > 1 ? POINT_BLANK * 0.6 : FIGHTING_DISTANCE + gun.blastRadius();
    }
}
