package dev.pcg.game.mode.drift.rules;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.game.engine.data.SaveFields;
import dev.pcg.game.engine.sim.Saved;
import dev.pcg.game.mode.raid.RaidShip;

/**
 * The whole state of a drift. Where each body is follows from the seed and the ticks, so it is small however long the run.
 *
 * @param ticks of flight in open space
 * @param objective the id of the body that the marker points at
 * @param system the index of the one that the ship is in, or -1
 */
record DriftSave(
        int ticks,
        int objective,
        int system,
        int derelictsCleared,
        boolean wasUsing,
        DriftShip ship,
        Tether.State tether,
        Encounters.State encounters,
        Bubble.State bubble,
        Journal.State journal,
        RaidShip raider)
        implements Saved {
    /** Over half a year. */
    private static final int MOST_TICKS = 1_000_000_000;

    static DriftSave read(DataNode node) {
        return new DriftSave(
                SaveFields.whole(node, "ticks", 0, MOST_TICKS),
                SaveFields.count(node, "objective"),
                SaveFields.whole(node, "system", -1, Integer.MAX_VALUE),
                SaveFields.whole(node, "derelictsCleared", 0, MOST_TICKS),
                node.required("wasUsing").truth(),
                DriftShip.read(node.required("ship")),
                Tether.State.read(node.required("tether")),
                Encounters.State.read(node.required("encounters")),
                Bubble.State.read(node.required("bubble")),
                Journal.State.read(node.required("journal")),
                RaidShip.read(node.required("raider")));
    }

    @Override
    public void write(DataWriter out) {
        out.beginObject()
                .name("ticks")
                .value(ticks)
                .name("objective")
                .value(objective)
                .name("system")
                .value(system);
        out.name("derelictsCleared").value(derelictsCleared).name("wasUsing").value(wasUsing);
        ship.write(out.name("ship"));
        tether.write(out.name("tether"));
        encounters.write(out.name("encounters"));
        bubble.write(out.name("bubble"));
        journal.write(out.name("journal"));
        raider.write(out.name("raider"));
        out.endObject();
    }
}
