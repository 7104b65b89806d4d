package dev.pcg.game.mode.campaign.rules;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.game.engine.data.SaveFields;

/**
 * An asteroid or a wreck.
 *
 * @param hasPart whether a raid there yields a part of the jump device
 */
record BeltBody(int id, BodyKind kind, boolean hasPart, Motion motion) {
    static BeltBody read(DataNode node, int lastId, double gravity, int tick) {
        BodyKind kind = SaveFields.choice(node, "kind", BodyKind.class);
        boolean hasPart = node.required("part").truth();
        if (hasPart && !kind.isSite()) {
            throw node.required("part").error("only a mine or a station can hold a part");
        }
        return new BeltBody(
                SaveFields.whole(node, "id", Ids.FIRST_BODY, lastId),
                kind,
                hasPart,
                SavedOrbit.read(node.required("course"), gravity).at(tick));
    }

    void write(DataWriter out) {
        out.beginObject().name("id").value(id).name("kind").constant(kind);
        motion.course().write(out.name("part").value(hasPart).name("course"));
        out.endObject();
    }

    BeltBody copy() {
        return new BeltBody(id, kind, hasPart, motion.copy());
    }
}
