package dev.pcg.game.mode.raid.bot;

import dev.pcg.game.combat.bot.Tactics;
import dev.pcg.game.combat.weapon.Gun;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.game.engine.ecs.Transform;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.CoreGauge;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.sim.World;
import dev.pcg.game.mode.raid.rules.Career;
import dev.pcg.game.mode.raid.rules.RaidGauge;
import dev.pcg.game.mode.raid.rules.RaidLook;
import dev.pcg.game.mode.raid.rules.RaidOrder;
import dev.pcg.game.mode.raid.rules.RaidRules;
import dev.pcg.game.mode.raid.rules.Upgrade;
import dev.pcg.item.Item;
import java.util.Comparator;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The bot's choices in a raid: what to fit, salvage, buy, use and fire. */
public final class RaidTactics implements Tactics {
    private static final int SPARE_SUPPLIES = 3;
    private static final int LOW_HEALTH = 45;
    private static final int HEALTH_WORTH_MINING = 60;
    private static final double MINE_RANGE = 18;
    private static final double GATE_DISTANCE = 7;

    private final RaidRules raid;
    private final Career career;
    private final World world;
    private final Vector3d local = new Vector3d();

    public RaidTactics(RaidRules raid, World world) {
        this.world = world;
        this.raid = raid;
        career = raid.career();
    }

    @Override
    public boolean manage(Command command) {
        int supplies = 0;
        for (int place = 0; place < career.hold.size(); place++) {
            Item item = career.hold.get(place);
            Item fitted = career.fitted(Slot.of(item));
            if (Slot.of(item) != Slot.SUPPLY || ++supplies > SPARE_SUPPLIES) {
                boolean better = Slot.of(item) != Slot.SUPPLY && (fitted == null || item.power() > fitted.power());
                command.order(better ? RaidOrder.EQUIP : RaidOrder.SALVAGE, place);
                return true;
            }
        }
        if (raid.isDocked()) {
            shop(command);
        }
        return raid.isDocked();
    }

    /** Uses a supply if it is hurt, or else takes the weapon that does most at a distance. */
    @Override
    public void arm(Command command, Snapshot view, double distance) {
        Slot best = Slot.RAM;
        double most = 0;
        for (int i = 0; i < Slot.WEAPONS.size(); i++) {
            Gun gun = career.loadout().gun(Slot.WEAPONS.get(i));
            if (gun != null
                    && raid.arsenal().canFire(gun)
                    && distance > 2 * gun.warhead().blastRadius()) {
                double worth = gun.damagePerSecond()
                        * (1 - distance / gun.range())
                        * (gun.slot() == Slot.SHOTGUN ? Math.min(1, 12 / distance) : 1);
                best = worth > most ? gun.slot() : best;
                most = Math.max(most, worth);
            }
        }
        if (view.get(CoreGauge.HEALTH) < LOW_HEALTH && view.get(RaidGauge.SUPPLY_CHARGES) > 0 && view.tick % 2 == 0) {
            command.order(RaidOrder.USE_SUPPLY, 0);
        } else if (best != career.weapon) {
            command.order(RaidOrder.CHOOSE_WEAPON, best.ordinal());
        }
    }

    private Gun gun() {
        return Objects.requireNonNull(career.loadout().gun(career.weapon));
    }

    @Override
    public double shotSpeed() {
        return gun().speed();
    }

    @Override
    public double range() {
        return gun().range();
    }

    @Override
    public boolean wantsCrystals(Snapshot view) {
        return view.get(CoreGauge.HEALTH) < HEALTH_WORTH_MINING;
    }

    @Override
    public boolean isToShoot(Figure figure) {
        return figure.appearance.look == RaidLook.MINE || figure.appearance.look == RaidLook.REACTOR;
    }

    @Override
    public double cost(Figure figure, double distance) {
        if (!(figure.appearance.look instanceof RaidLook look)) {
            return NEVER;
        }
        return switch (look) {
            case MINE -> distance < MINE_RANGE ? distance - 100 : NEVER;
            case PICKUP, ITEM, CHEST, KEY -> career.wants(figure.appearance) ? Tactics.ifNear(distance) : NEVER;
            default -> NEVER;
        };
    }

    @Override
    public boolean mustWait(Snapshot view, Transform ship, Vector3dc heading) {
        for (int i = 0; i < view.figures.size(); i++) {
            Figure gate = view.figures.get(i);
            if (gate.appearance.look == RaidLook.GATE && gate.appearance.glow > 0) {
                double ahead = gate.pose.position.sub(ship.position, local).dot(heading);
                if (ahead > 1.5 && local.length() < GATE_DISTANCE && world.canSee(ship.position, gate.pose.position)) {
                    return true;
                }
            }
        }
        return false;
    }

    private void shop(Command command) {
        Upgrade cheapest = Upgrade.ALL.stream()
                .filter(upgrade -> upgrade != Upgrade.ENGINE)
                .min(Comparator.comparingInt(career::bought))
                .orElseThrow();
        if (career.hull < 0.7 * career.loadout().hull() && career.scrap >= Upgrade.REPAIR_PRICE) {
            command.order(RaidOrder.REPAIR, 0);
        } else if (career.scrap >= Upgrade.price(career.bought(cheapest))) {
            command.order(RaidOrder.UPGRADE, cheapest.ordinal());
        } else {
            command.order(RaidOrder.LAUNCH, 0);
        }
    }
}
