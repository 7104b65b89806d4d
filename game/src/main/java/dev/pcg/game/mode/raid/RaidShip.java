package dev.pcg.game.mode.raid;

import dev.pcg.Seed;
import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.game.engine.data.SaveFields;
import dev.pcg.game.mode.raid.rules.content.ShipType;
import dev.pcg.game.mode.raid.rules.gear.Career;
import org.jspecify.annotations.Nullable;

/** The ship that another mode keeps for its raids, with all its gear. */
public final class RaidShip {
    /** Where it has set out for. */
    record Destination(Seed site, int level, boolean isStation) {
        private static final int DEEPEST = 100;

        static Destination read(DataNode node) {
            return new Destination(
                    node.required("site").convert(seed -> Seed.of(seed.text())),
                    SaveFields.whole(node, "level", 1, DEEPEST),
                    node.required("station").truth());
        }

        void write(DataWriter out) {
            out.beginObject().name("site").value(site.toString()).name("level").value(level);
            out.name("station").value(isStation).endObject();
        }
    }

    final Career career;

    /** Null while it is at home. */
    @Nullable
    Destination destination;

    private RaidShip(Career career, @Nullable Destination destination) {
        this.career = career;
        this.destination = destination;
    }

    public static RaidShip start(boolean adapts) {
        return new RaidShip(Career.start(ShipType.ALL.get(0), adapts), null);
    }

    public static RaidShip read(DataNode node) {
        return new RaidShip(
                Career.read(node),
                node.optional("destination").map(Destination::read).orElse(null));
    }

    public void write(DataWriter out) {
        career.writeFields(out.beginObject());
        if (destination != null) {
            destination.write(out.name("destination"));
        }
        out.endObject();
    }

    public RaidShip copy() {
        return new RaidShip(career.copy(), destination);
    }

    public boolean isAway() {
        return destination != null;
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
