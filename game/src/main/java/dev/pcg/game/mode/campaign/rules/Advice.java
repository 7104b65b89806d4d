package dev.pcg.game.mode.campaign.rules;

import java.util.List;

/** The next thing to do, which guides the first rendezvous and then the whole campaign. Replays store them by position. */
public enum Advice {
    CHOOSE_TARGET,
    ASK_COMPUTER,
    COMMIT,
    WARP,
    BUILD_RESEARCH,
    GATHER,
    ADD_POWER,
    ADD_SLOTS,
    FIND_PARTS,
    FLY_IN,
    ADD_RESEARCH,
    BUILD_DEVICE,
    WAIT_FOR_RESEARCH,
    ENTER,
    HOLD_ON,
    TAKE_SHELTER,
    FEED_GENERATORS,
    FETCH_PART;

    public static final List<Advice> ALL = List.of(values());

    /** Research may go short of this much energy before more power is better than another module. */
    private static final double POWER_SLACK = 0.5;

    private static final double LOW_MASS = 3;

    /** Whether it is a step of the guided rendezvous. */
    public boolean isLesson() {
        return compareTo(WARP) <= 0;
    }

    static Advice of(Voyage voyage) {
        HomeBase base = voyage.base;
        Conic orbit = base.motion.course().conic();
        if (base.isReady()) {
            return orbit.periapsis() < Cosmos.HOLE_RADIUS ? HOLD_ON : ENTER;
        }
        if (voyage.moored != Ids.NONE) {
            return FLY_IN;
        }
        boolean isExposed = orbit.periapsis() < 1.5 * Cosmos.HOLE_RADIUS
                || orbit.apoapsis() > Cosmos.safeRadius(voyage.tick + FlightComputer.FORESIGHT_TICKS / 2);
        if (isExposed && !voyage.plan.isUnderWay()) {
            return TAKE_SHELTER;
        }
        if (voyage.catches > 0) {
            return forBuilding(voyage);
        }
        return switch (voyage.plan.phase()) {
            case NONE -> voyage.find(voyage.target) == null ? CHOOSE_TARGET : ASK_COMPUTER;
            case DRAFT -> COMMIT;
            case WAITING, COASTING -> WARP;
        };
    }

    private static Advice forBuilding(Voyage voyage) {
        HomeBase base = voyage.base;
        int labs = base.outfit.count(BaseModule.RESEARCH);
        double toLearn = HomeBase.RESEARCH_NEEDED - base.research;
        boolean hasDevice = base.outfit.count(BaseModule.JUMP_DEVICE) > 0;
        // The last sixth of the time is too cramped to count on.
        double unitsLeft = (voyage.ticksLeft() - Cosmos.END_TICK / 6.0) / Cosmos.UNIT_TICKS;
        double power = base.steadyPower();
        boolean isBehind = toLearn > 0 && toLearn > Math.min(labs, power) * unitsLeft;
        if (labs == 0 && toLearn > 0 && base.outfit.count(BaseModule.EMPTY) > 0) {
            return base.mass >= BaseModule.RESEARCH.cost ? BUILD_RESEARCH : GATHER;
        }
        if (base.outfit.count(BaseModule.EMPTY) == 0 && base.outfit.canGrow() && (isBehind || !hasDevice)) {
            return ADD_SLOTS;
        }
        if (base.parts < Outfit.PARTS_NEEDED
                && voyage.bodies.stream().anyMatch(body -> body.hasPart() && voyage.knows(body))) {
            return FETCH_PART;
        }
        if (isBehind) {
            return power < labs - POWER_SLACK ? ADD_POWER : ADD_RESEARCH;
        }
        if (toLearn > 0 && base.outfit.count(BaseModule.GENERATOR) > 0 && base.mass < LOW_MASS) {
            return FEED_GENERATORS;
        }
        return base.parts < Outfit.PARTS_NEEDED ? FIND_PARTS : hasDevice ? WAIT_FOR_RESEARCH : BUILD_DEVICE;
    }
}
