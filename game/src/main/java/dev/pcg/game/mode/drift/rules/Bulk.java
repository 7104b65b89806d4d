package dev.pcg.game.mode.drift.rules;

/** What the player's size lets them do. Every limit grows with it, so each scale plays alike. */
public record Bulk(double radius, Rank rank) {
    public static final double FIRST_RADIUS = 6;
    /** Beyond this a body might not be in the bubble. */
    private static final double LONGEST_TETHER = 95_000;
    /** A comet's coma reaches this many of its radii, and harms whatever is smaller than that. */
    public static final double COMA = 3;

    private static final double TONNES_PER_CUBED_METRE = 10;

    public static double tonnesOf(double radius) {
        return TONNES_PER_CUBED_METRE * radius * radius * radius;
    }

    /** The most that the engine gives, in metres a second. */
    public double cruise() {
        return 22 * StrictMath.pow(radius, 0.6);
    }

    /** How far it has grown toward its next rank, from 0 to 1. The last rank but one ends at about twice its first radius. */
    public double growth() {
        if (rank == Rank.STAR) {
            return 1;
        }
        double floor = Math.max(FIRST_RADIUS, rank.radius);
        double ceiling = rank.next() == Rank.STAR ? 2 * floor : rank.next().radius;
        return Math.min(1, StrictMath.log(Math.max(1, radius / floor)) / StrictMath.log(ceiling / floor));
    }

    public boolean absorbs(SpaceBody body) {
        return switch (body.kind) {
            case CORE -> rank == Rank.STAR;
            case DERELICT -> false;
            case RELIC -> true;
            case COMET -> COMA * body.radius < radius;
            case STAR, PLANET, MOON, ROCK -> body.radius < radius;
        };
    }

    /** Too small to aim at or to point out. It is still absorbed. */
    public boolean overlooks(SpaceBody body) {
        return body.radius < radius / 8 && !body.kind.isSecret();
    }

    /** How far from a body's middle the tether can take it. */
    public double reachFor(SpaceBody body) {
        return body.kind == SpaceBody.Kind.CORE
                ? 12 * body.radius
                : Math.min(LONGEST_TETHER, 17 * body.radius + 45 * radius);
    }
}
