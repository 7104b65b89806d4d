package dev.pcg.game.engine.sim;

import java.util.Arrays;

/** All that a player does in one tick, as small whole numbers. A new one does nothing. */
public final class Command {
    public static final int FULL = 100;
    public static final double RADIANS_PER_UNIT = 1e-4;
    public static final int MOST_TURN = 3000;
    /** In centimetres a second. */
    public static final int MOST_BURN = 9900;

    private final int[] values = new int[Channel.ALL.size()];
    private Order order = CoreOrder.NONE;

    public int get(Channel channel) {
        return values[channel.ordinal()];
    }

    /** Values beyond the channel's range are taken as its limit, so no source of commands can outfly another. */
    public Command set(Channel channel, int value) {
        int most = switch (channel) {
            case RIGHT, UP, FORWARD, ROLL -> FULL;
            case PITCH, YAW -> MOST_TURN;
            case FIRE, FIRE_SECONDARY, NO_LEVELLING, BOOST, USE -> 1;
            case TETHER -> Integer.MAX_VALUE;
            case PROGRADE, RADIAL -> MOST_BURN;

            case CHEAT -> Cheat.ALL.size() - 1;
            case CHEAT_VALUE, ORDER_VALUE -> 1_000_000;
        };
        boolean isSigned =
                channel.compareTo(Channel.FIRE) < 0 || channel == Channel.PROGRADE || channel == Channel.RADIAL;
        values[channel.ordinal()] = Math.max(isSigned ? -most : 0, Math.min(most, value));
        return this;
    }

    /** From -1 to 1. */
    public double share(Channel channel) {
        return get(channel) / (double) FULL;
    }

    public Command setShare(Channel channel, double share) {
        return set(channel, (int) Math.round(share * FULL));
    }

    public double radians(Channel channel) {
        return get(channel) * RADIANS_PER_UNIT;
    }

    public Command setRadians(Channel channel, double radians) {
        return set(channel, (int) Math.round(radians / RADIANS_PER_UNIT));
    }

    public Command cheat(Cheat cheat, int value) {
        return set(Channel.CHEAT, cheat.ordinal()).set(Channel.CHEAT_VALUE, value);
    }

    public Command order(Order newOrder, int value) {
        order = newOrder;
        return set(Channel.ORDER_VALUE, value);
    }

    public Order order() {
        return order;
    }

    public Command clear() {
        Arrays.fill(values, 0);
        order = CoreOrder.NONE;
        return this;
    }
}
