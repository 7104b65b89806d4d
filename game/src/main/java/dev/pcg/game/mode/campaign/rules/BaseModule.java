package dev.pcg.game.mode.campaign.rules;

import java.util.List;

/** What a slot of the base can hold. Replays store them by position. */
public enum BaseModule {
    EMPTY(0, 0, "Nothing is built here"),
    ENGINE(5, 0, "Burns cost less mass, and can be 4 m/s stronger"),
    MASS_COLLECTOR(4, 0.1, "Catches from 5 m further, and 1.5 m/s faster"),
    ENERGY_COLLECTOR(6, 0, "0.4 energy a unit from the disc; more when nearer"),
    GENERATOR(5, 0, "1 energy a unit, for 0.4 mass"),
    STORAGE(3, 0, "Holds 3 more mass and 3 more energy"),
    RESEARCH(10, 0, "Turns 1 energy into 1 point a unit"),
    SENSORS(4, 0.1, "Shows mass, contents and paths 130 m further"),
    DEFENCE(6, 0.1, "Shoots rocks and raiders; armours your ship"),
    JUMP_DEVICE(18, 0.2, "The way out. It needs all three lost parts");

    public static final List<BaseModule> ALL = List.of(values());

    /** In mass. Demolishing it gives half back. */
    public final int cost;
    /** The energy that it drains in each unit of time. */
    public final double upkeep;

    public final String help;

    BaseModule(int cost, double upkeep, String help) {
        this.cost = cost;
        this.upkeep = upkeep;
        this.help = help;
    }

    public double refund() {
        return cost / 2.0;
    }
}
