package dev.pcg.game.engine.replay;

import dev.pcg.game.engine.sim.Channel;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.sim.Mode;
import dev.pcg.game.engine.sim.Order;
import java.util.List;

/** Stores commands as rows of changes: each channel, and then the order's position in the mode's list. */
final class CommandCodec {
    private final Deltas deltas = new Deltas();
    private final List<Order> orders;

    CommandCodec(Mode mode) {
        orders = mode.protocol().orders();
    }

    /** The next command is stored whole. */
    void forget() {
        deltas.forget();
    }

    void write(Command command, VarInts out) {
        deltas.startRow();
        for (int i = 0; i < Channel.ALL.size(); i++) {
            deltas.put(out, command.get(Channel.ALL.get(i)));
        }
        deltas.put(out, Math.max(0, orders.indexOf(command.order())));
    }

    /** From rows that have so many channels. */
    void read(VarInts in, int channels, Command command) {
        deltas.startRow();
        for (int i = 0; i < channels; i++) {
            command.set(Channel.ALL.get(i), (int) deltas.take(in));
        }
        command.order(orders.get(VarInts.below(deltas.take(in), orders.size())), command.get(Channel.ORDER_VALUE));
    }
}
