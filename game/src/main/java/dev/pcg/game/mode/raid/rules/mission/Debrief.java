package dev.pcg.game.mode.raid.rules.mission;

import dev.pcg.data.DataWriter;
import dev.pcg.game.combat.weapon.Slot;
import java.util.List;

/**
 * How a level went.
 *
 * @param accuracy in percent
 * @param hurtMostBy the name of a cause, or empty
 * @param scrap all that was earned, with the bonuses and the prize
 * @param bestWeapon the slot that did the most damage
 */
public record Debrief(
        int level,
        String site,
        int seconds,
        int secondsSpared,
        int kills,
        int enemies,
        int secretsFound,
        int secrets,
        int accuracy,
        int damageTaken,
        String hurtMostBy,
        int items,
        int scrap,
        Slot bestWeapon,
        String prize,
        List<Bonus> bonuses) {
    /** Scrap that was paid for doing well. */
    public record Bonus(String name, int scrap) {}

    public void write(DataWriter out) {
        out.beginObject().name("level").value(level).name("site").value(site);
        out.name("seconds").value(seconds).name("secondsSpared").value(secondsSpared);
        out.name("kills").value(kills).name("enemies").value(enemies);
        out.name("secretsFound").value(secretsFound).name("secrets").value(secrets);
        out.name("accuracy")
                .value(accuracy)
                .name("damageTaken")
                .value(damageTaken)
                .name("hurtMostBy")
                .value(hurtMostBy);
        out.name("items").value(items).name("scrap").value(scrap);
        out.name("bestWeapon").constant(bestWeapon).name("prize").value(prize);
        out.name("bonuses")
                .list(
                        bonuses,
                        (bonus, each) -> each.beginObject()
                                .name("name")
                                .value(bonus.name)
                                .name("scrap")
                                .value(bonus.scrap)
                                .endObject());
        out.endObject();
    }
}
