package dev.pcg.game.mode.raid;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.game.mode.raid.rules.content.ShipType;
import dev.pcg.game.mode.raid.rules.gear.Career;

/** The ship that another mode keeps for its raids, with all its gear. */
public final class RaidShip {
    final Career career;

    private RaidShip(Career career) {
        this.career = career;
    }

    public static RaidShip start(boolean adapts) {
        return new RaidShip(Career.start(ShipType.ALL.get(0), adapts));
    }

    public static RaidShip read(DataNode node) {
        return new RaidShip(Career.read(node));
    }

    public void write(DataWriter out) {
        career.write(out);
    }

    public RaidShip copy() {
        return new RaidShip(career.copy());
    }

    public int scrap() {
        return career.scrap;
    }

    public void addScrap(int more) {
        career.scrap += more;
    }

    /** Brings its armour up to so many points, if it has fewer. */
    public void plate(double points) {
        career.armour = Math.max(career.armour, points);
    }
}
