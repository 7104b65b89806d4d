package dev.pcg.game.combat.view;

import dev.pcg.game.combat.CombatLook;
import dev.pcg.game.combat.weapon.Slot;
import dev.pcg.gl.render.Tint;
import java.util.List;
import java.util.stream.Stream;

/** The colours that carry meaning. */
public final class SignalColours {
    public static final Tint PLAYER_FIRE = Tint.of(0x46FFB4);
    public static final Tint HEADLIGHT = Tint.of(0xFFF2E0);
    public static final Tint FIRE = Tint.of(0xFF9A3C);
    private static final Tint PLASMA = Tint.of(0x3CA8FF);
    public static final Tint SMOKE = Tint.of(0xD8CFC8);

    /** From yellow for the mildest to violet for the worst. */
    private static final List<Tint> RANKS = Stream.of(0xFFC52E, 0xFF8A1F, 0xFF4A22, 0xFF2470, 0xD23CFF)
            .map(Tint::of)
            .toList();

    private SignalColours() {}

    static Tint ofWeapon(Slot slot) {
        return switch (slot) {
            case PLASMA, RAM -> PLASMA;
            case CHAINGUN, SHOTGUN, ROCKETS -> FIRE;
            default -> PLAYER_FIRE;
        };
    }

    /** Rank 0 is the player. Any role that goes with it is ignored. */
    public static Tint ofRank(int variant) {
        int rank = variant % CombatLook.ROLE_STEP;
        return rank <= 0 ? PLAYER_FIRE : RANKS.get(Math.min(rank, RANKS.size()) - 1);
    }
}
