package dev.pcg.game.engine.input;

import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;

/** What a control can be bound to: where it works, and the keys and then the pad control that it starts with. */
public enum Action {
    FORWARD(Scope.EVERYWHERE, "key:w pad:left-y-"),
    BACK(Scope.EVERYWHERE, "key:s pad:left-y+"),
    SLIDE_LEFT(Scope.EVERYWHERE, "key:a pad:left-x-"),
    SLIDE_RIGHT(Scope.EVERYWHERE, "key:d pad:left-x+"),
    RISE(Scope.FLIGHT, "key:space pad:a"),
    SINK(Scope.FLIGHT, "key:left-shift pad:left-trigger"),
    PITCH_UP(Scope.EVERYWHERE, "key:up pad:right-y-"),
    PITCH_DOWN(Scope.EVERYWHERE, "key:down pad:right-y+"),
    TURN_LEFT(Scope.EVERYWHERE, "key:left pad:right-x-"),
    TURN_RIGHT(Scope.EVERYWHERE, "key:right pad:right-x+"),
    ROLL_LEFT(Scope.EVERYWHERE, "key:q pad:left-bumper"),
    ROLL_RIGHT(Scope.EVERYWHERE, "key:e pad:right-bumper"),
    BOOST(Scope.LEVEL, "key:left-control pad:left-thumb"),
    SLOW_MOTION(Scope.SPACE, "key:v mouse:middle pad:dpad-down"),

    FIRE(Scope.FLIGHT, "mouse:left key:f pad:right-trigger"),
    FIRE_SECONDARY(Scope.LEVEL, "mouse:right key:g pad:x"),
    NEXT_SECONDARY(Scope.LEVEL, "key:t pad:right-thumb"),
    NEXT_WEAPON(Scope.LEVEL, "key:x wheel:down pad:dpad-right"),
    PREVIOUS_WEAPON(Scope.LEVEL, "key:z wheel:up pad:dpad-left"),
    WEAPON_1(Scope.LEVEL, "key:1"),
    WEAPON_2(Scope.LEVEL, "key:2"),
    WEAPON_3(Scope.LEVEL, "key:3"),
    WEAPON_4(Scope.LEVEL, "key:4"),
    WEAPON_5(Scope.LEVEL, "key:5"),
    WEAPON_6(Scope.LEVEL, "key:6"),
    SUPPLY(Scope.LEVEL, "key:h pad:dpad-up"),
    USE(Scope.FLIGHT, "mouse:right key:r pad:x"),

    GUIDE(Scope.LEVEL, "key:b pad:dpad-down"),
    INVENTORY(Scope.FLIGHT, "key:i pad:b"),
    MAP(Scope.EVERYWHERE, "key:tab pad:back"),
    ZOOM_IN(Scope.FROM_AFAR, "key:equal wheel:up pad:right-trigger"),
    ZOOM_OUT(Scope.FROM_AFAR, "key:minus wheel:down pad:left-trigger"),
    CAMERA(Scope.EVERYWHERE, "key:c pad:y"),
    CONSOLE(Scope.EVERYWHERE, "key:grave-accent key:f1"),

    NEXT_TARGET(Scope.ORBIT, "key:x pad:dpad-right"),
    PREVIOUS_TARGET(Scope.ORBIT, "key:z pad:dpad-left"),
    PLAN(Scope.ORBIT, "key:p pad:x"),
    COMMIT(Scope.ORBIT, "key:enter pad:a"),
    CANCEL(Scope.ORBIT, "key:backspace pad:b"),
    ARRIVAL(Scope.ORBIT, "key:o pad:left-thumb"),
    WARP_UP(Scope.ORBIT, "key:period pad:dpad-up"),
    WARP_DOWN(Scope.ORBIT, "key:comma pad:dpad-down");

    public static final List<Action> WEAPONS = between(WEAPON_1, WEAPON_6);

    /** Where an action works, with a bit for each of a level, open space, an orbit and a map. */
    private enum Scope {
        LEVEL(0b1000),
        SPACE(0b0100),
        ORBIT(0b0010),
        FLIGHT(0b1100),
        FROM_AFAR(0b0011),
        EVERYWHERE(0b1111);

        private final int places;

        Scope(int places) {
            this.places = places;
        }
    }

    private final Scope scope;
    private final String usual;

    Action(Scope scope, String usual) {
        this.scope = scope;
        this.usual = usual;
    }

    /** Both are included. */
    public static List<Action> between(Action first, Action last) {
        return List.copyOf(EnumSet.range(first, last));
    }

    /** Whether one control for both would do two things at once. A shot opens a door anyway, so using may go with one. */
    public boolean clashesWith(Action other) {
        return other != this
                && (scope.places & other.scope.places) != 0
                && !EnumSet.of(this, other).equals(EnumSet.of(USE, FIRE_SECONDARY));
    }

    /** Whether it does nothing unless it is held, which a step of the wheel cannot be. */
    public boolean needsHolding() {
        return compareTo(SLOW_MOTION) <= 0;
    }

    List<Control> usual() {
        return Stream.of(usual.split(" ")).map(Control::named).toList();
    }
}
