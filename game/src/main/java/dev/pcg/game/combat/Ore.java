package dev.pcg.game.combat;

/** What a shard of each colour gives. */
public enum Ore {
    BLUE(0x2F7BFF, 10, 0),
    RED(0xFF2A3C, 0, 1);

    public final int colour;
    public final int experience;

    /** In percent. */
    public final int health;

    Ore(int colour, int experience, int health) {
        this.colour = colour;
        this.experience = experience;
        this.health = health;
    }
}
