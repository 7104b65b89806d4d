package dev.pcg.game.mode.raid.rules;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.game.engine.sim.Saved;
import dev.pcg.game.mode.raid.rules.gear.Career;

/** All that a raid carries into a stage. Whatever happens there follows from this and the commands. */
public record RaidSave(Career career, RaidProgress progress) implements Saved {
    /** Saves of the first release have no progress, and so go on from the dock. */
    public static RaidSave read(DataNode node) {
        return new RaidSave(
                Career.read(node),
                node.optional("progress").map(RaidProgress::read).orElse(RaidProgress.START));
    }

    @Override
    public void write(DataWriter out) {
        career.writeFields(out.beginObject());
        progress.write(out.name("progress"));
        out.endObject();
    }
}
