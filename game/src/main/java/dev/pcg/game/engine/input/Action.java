package dev.pcg.game.engine.input;

import java.util.List;
import java.util.stream.Stream;

/** What a control can be bound to, with the keys and then the pad control that it starts with. */
public enum Action {
    FORWARD("key:w pad:left-y-"),
    BACK("key:s pad:left-y+"),
    SLIDE_LEFT("key:a pad:left-x-"),
    SLIDE_RIGHT("key:d pad:left-x+"),
    RISE("key:space pad:a"),
    SINK("key:left-shift pad:left-trigger"),
    PITCH_UP("key:up pad:right-y-"),
    PITCH_DOWN("key:down pad:right-y+"),
    TURN_LEFT("key:left pad:right-x-"),
    TURN_RIGHT("key:right pad:right-x+"),
    ROLL_LEFT("key:q pad:left-bumper"),
    ROLL_RIGHT("key:e pad:right-bumper"),
    FIRE("mouse:left key:f pad:right-trigger"),
    BOOST("key:left-control pad:left-thumb"),
    FIRE_SECONDARY("mouse:right key:g pad:x"),
    NEXT_SECONDARY("key:t pad:right-thumb"),
    GUIDE("key:b pad:dpad-down"),
    /** It shares controls with the second trigger, as in open space there is none, and in a raid it only opens doors. */
    USE("mouse:right key:r pad:x"),
    NEXT_WEAPON("key:x pad:dpad-right"),
    PREVIOUS_WEAPON("key:z pad:dpad-left"),
    SUPPLY("key:h pad:dpad-up"),
    INVENTORY("key:i pad:b"),
    SLOW_MOTION("key:v mouse:middle pad:dpad-down"),
    MAP("key:tab pad:back"),
    CAMERA("key:c pad:y"),
    CONSOLE("key:grave-accent key:f1"),
    /** These and the rest are for a campaign's orbit, so they can share the pad's controls with flying. */
    PLAN("key:p pad:x"),
    COMMIT("key:enter pad:a"),
    CANCEL("key:backspace pad:b"),
    ARRIVAL("key:o pad:left-thumb"),
    WARP_UP("key:period pad:dpad-up"),
    WARP_DOWN("key:comma pad:dpad-down"),
    ZOOM_IN("key:equal pad:right-trigger"),
    ZOOM_OUT("key:minus pad:left-trigger");

    private final String usual;

    Action(String usual) {
        this.usual = usual;
    }

    List<Control> usual() {
        return Stream.of(usual.split(" ")).map(Control::named).toList();
    }
}
