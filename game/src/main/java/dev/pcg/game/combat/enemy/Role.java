package dev.pcg.game.combat.enemy;

import dev.pcg.data.DataNode;
import dev.pcg.game.engine.data.GameData;
import dev.pcg.param.ChoiceType;
import dev.pcg.ship.ShipClass;
import java.util.List;

/** How an enemy fights. Replays store them by position, so new ones go last. */
public enum Role {
    /** The classic mode's enemy. */
    SENTRY,
    TURRET,
    SKIRMISHER,
    CHARGER,
    SNIPER,
    BOSS;

    public static final List<Role> RAIDERS = List.of(TURRET, SKIRMISHER, CHARGER, SNIPER);

    public final double hull;
    public final double armour;
    public final double damage;

    /** It tries to keep so many metres from the player. */
    public final double distance;

    /** It glows for this long before it attacks. */
    public final double warningSeconds;

    public final double range;

    public final ShipClass shipClass;

    Role() {
        DataNode entry = GameData.entry(
                "enemies", this, "shipClass", "hull", "armour", "damage", "distance", "warningSeconds", "range");
        shipClass = ChoiceType.of(ShipClass.class).load(entry.required("shipClass"));
        hull = entry.required("hull").number();
        armour = entry.required("armour").number();
        damage = entry.required("damage").number();
        distance = entry.required("distance").number();
        warningSeconds = entry.required("warningSeconds").number();
        range = entry.required("range").number();
    }

    /** A rank's skills, as this role of a faction has them. */
    public EnemyRank tune(EnemyRank rank, Faction faction) {
        double speed = faction.speed
                * switch (this) {
                    case SENTRY, TURRET -> 0;
                    case SKIRMISHER -> 4.5 + rank.number();
                    case CHARGER -> 6 + rank.number();
                    case SNIPER, BOSS -> 3;
                };
        double bulletSpeed = this == SNIPER ? 50 + 4 * rank.number() : 8 + rank.bulletSpeed();
        double rest = faction.rest
                * (this == SNIPER || this == CHARGER ? 1.4 + rank.restSeconds() : 0.4 + 0.6 * rank.restSeconds());
        return new EnemyRank(
                rank.number(),
                0,
                rest,
                0.7 * rank.shotSeconds(),
                speed,
                this == BOSS ? 0.9 : 0.8 + rank.turnRate(),
                bulletSpeed,
                rank.aimError() * (this == SNIPER ? 0.3 : 0.7),
                Math.max(0.2, rank.lead()));
    }
}
