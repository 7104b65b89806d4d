package dev.pcg.game.mode.classic.rules;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.game.engine.data.SaveFields;
import dev.pcg.game.engine.sim.Flight;
import dev.pcg.game.engine.sim.Saved;

/** All that a classic run carries into a mine. */
public record ClassicSave(int health, long experience, Flight flight, double cooldownSeconds, boolean firedLeft)
        implements Saved {
    public static ClassicSave read(DataNode node) {
        return new ClassicSave(
                SaveFields.whole(node, "health", 1, ClassicRules.FULL_HEALTH),
                SaveFields.count(node, "experience"),
                Flight.read(node.required("flight")),
                SaveFields.number(node, "cooldown", 0, 1),
                node.required("firedLeft").truth());
    }

    @Override
    public void write(DataWriter out) {
        out.beginObject().name("health").value(health).name("experience").value(experience);
        out.name("cooldown").value(cooldownSeconds).name("firedLeft").value(firedLeft);
        flight.write(out.name("flight"));
        out.endObject();
    }
}
