package dev.pcg.game.sim;

import dev.pcg.Seed;
import dev.pcg.data.DataNode;
import dev.pcg.data.Names;
import dev.pcg.game.sim.campaign.CampaignRules;
import dev.pcg.game.sim.campaign.Voyage;
import dev.pcg.game.sim.raid.Career;
import dev.pcg.game.sim.raid.RaidRules;
import dev.pcg.game.sim.space.DriftRules;

/** The ways to play. */
public enum Mode {
    CLASSIC("Clear each mine of its enemies, for as long as you live"),
    RAID("Find the keycards, destroy the reactor and get out, with better gear each time"),
    DRIFT("Swing through an endless universe on a tether, and grow until you can swallow a star"),
    CAMPAIGN("Build a base on an asteroid, raid for a jump device, and escape through the last black hole");

    /** Raised whenever the same commands would play out differently, so that an older replay can say why it differs. */
    public static final int RULES_REVISION = 1;

    public final String summary;

    Mode(String summary) {
        this.summary = summary;
    }

    Rules rules(World world, Setup setup) {
        return switch (this) {
            case CLASSIC -> new ClassicRules(world, setup);
            case RAID -> new RaidRules(world, setup);
            case DRIFT -> new DriftRules(world, setup);
            case CAMPAIGN -> new CampaignRules(world, setup);
        };
    }

    Saved read(DataNode state, Seed seed) {
        return switch (this) {
            case RAID -> Career.read(state);
            case CAMPAIGN -> Voyage.read(state, seed);
            case CLASSIC, DRIFT -> throw state.error("a run of the mode " + Names.of(this) + " cannot be suspended");
        };
    }
}
