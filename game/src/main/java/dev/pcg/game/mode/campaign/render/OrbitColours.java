package dev.pcg.game.mode.campaign.render;

import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.mode.campaign.rules.BaseModule;
import dev.pcg.game.mode.campaign.rules.BodyKind;
import dev.pcg.game.mode.campaign.rules.SnapshotChart;

/** What each colour means in a campaign, as {@code 0xAARRGGBB}. */
public final class OrbitColours {
    public static final int BASE = 0xFF5CF2C4;
    public static final int PLAN = 0xFFFFD24A;
    public static final int TARGET = 0xFF6CC4FF;
    public static final int DANGER = 0xFFFF4A55;
    public static final int SITE = 0xFFD890FF;
    public static final int ROCK = 0xFFA9B8D0;
    public static final int UNKNOWN = 0xFF5A78E8;
    public static final int MASS = 0xFFFFB070;
    public static final int ENERGY = 0xFFFFE66A;
    public static final int RESEARCH = 0xFF58A6FF;

    private OrbitColours() {}

    public static int of(Figure body) {
        BodyKind kind = SnapshotChart.kindOf(body);
        return kind == null ? UNKNOWN : kind == BodyKind.METEOR ? DANGER : kind.isSite() ? SITE : ROCK;
    }

    public static int of(BaseModule module) {
        return switch (module) {
            case EMPTY, SENSORS -> BASE;
            case ENGINE -> TARGET;
            case MASS_COLLECTOR, STORAGE -> MASS;
            case ENERGY_COLLECTOR, GENERATOR -> ENERGY;
            case RESEARCH -> RESEARCH;
            case DEFENCE -> DANGER;
            case JUMP_DEVICE -> SITE;
        };
    }
}
