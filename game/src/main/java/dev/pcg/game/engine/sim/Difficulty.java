package dev.pcg.game.engine.sim;

import dev.pcg.data.DataNode;
import dev.pcg.game.engine.data.GameData;

/** The difficulty setting of raids and the campaign. */
public enum Difficulty {
    EASY,
    NORMAL,
    HARD;

    /** Multiples of the damage that the player takes, of enemies' hulls, and of the countdown. */
    public final double damage;

    public final double hull;
    public final double time;

    /** Mass that a base gathers in each unit of time. Most campaigns are lost for want of it; with some, nobody is stranded. */
    public final double dust;

    Difficulty() {
        DataNode entry = GameData.entry("difficulties", this, "damage", "hull", "time", "dust");
        damage = entry.required("damage").number();
        hull = entry.required("hull").number();
        time = entry.required("time").number();
        dust = entry.required("dust").number();
    }
}
