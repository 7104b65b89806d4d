package dev.pcg.game.engine.input;

import dev.pcg.gl.Input;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Every device at once, read as actions. */
public final class Controls {
    private static final float PRESSED = 0.5f;
    private static final double ZOOM_STEPS_PER_SECOND = 7;

    public final Input input;
    public final Gamepad pad = new Gamepad();

    private final Bindings bindings;
    private final boolean[] down = new boolean[Control.ALL.size()];
    private final List<Control> pressed = new ArrayList<>();

    /** What the wheel has turned short of a whole step, as a touchpad turns it by less. */
    private float wheel;

    public Controls(Input input, Bindings bindings) {
        this.input = input;
        this.bindings = bindings;
    }

    /** Moves on to the next press or release. */
    public void advance() {
        input.advance();
        pressed.clear();
        wheel = (wheel * input.scroll() < 0 ? 0 : wheel) + input.scroll();
        int step = (int) Math.signum((float) (int) wheel);
        wheel %= 1;
        for (int i = 0; i < down.length; i++) {
            Control control = Control.ALL.get(i);
            boolean now = value(control) > PRESSED;
            boolean isPressed = switch (control.kind()) {
                // A key can come up and go down again within one frame.
                case KEY -> control.code() == input.struck();
                case WHEEL -> control.code() == step;
                default -> now && !down[i];
            };
            if (isPressed) {
                pressed.add(control);
            }
            down[i] = now;
        }
    }

    /** From 0 to 1. */
    public float value(Action action) {
        float most = 0;
        for (Control control : bindings.of(action)) {
            most = Math.max(most, value(control));
        }
        return most;
    }

    /** From -1 to 1. */
    public float axis(Action negative, Action positive) {
        return value(positive) - value(negative);
    }

    /** Steps of zoom from the wheel's last turn, if it is bound to zoom. */
    public float wheelZoom() {
        return turned(Action.ZOOM_IN) - turned(Action.ZOOM_OUT);
    }

    /** Steps of zoom from whatever is held for some time. */
    public double heldZoom(double seconds) {
        return ZOOM_STEPS_PER_SECOND * seconds * axis(Action.ZOOM_OUT, Action.ZOOM_IN);
    }

    public boolean wasPressed(Action action) {
        return !Collections.disjoint(pressed, bindings.of(action));
    }

    public boolean wasPressed(MenuKey key) {

        return (key.repeats() ? input.key() : input.struck()) == key.key
                || pressed.stream().anyMatch(control -> key.isOnPad(control.name()));
    }

    public Optional<Control> anyPressed() {
        return pressed.stream().findFirst();
    }

    private float turned(Action action) {
        float steps = 0;
        for (Control control : bindings.of(action)) {
            steps += control.kind() == Control.Kind.WHEEL ? Math.max(0, control.code() * input.scroll()) : 0;
        }
        return steps;
    }

    private float value(Control control) {
        return switch (control.kind()) {
            case KEY -> input.isKeyDown(control.code()) ? 1 : 0;
            case MOUSE -> input.isButtonDown(control.code()) ? 1 : 0;
            case WHEEL -> 0;
            case PAD_BUTTON -> pad.isDown(control.code()) ? 1 : 0;
            case STICK_FORWARD, TRIGGER -> Math.max(0, pad.axis(control.code()));
            case STICK_BACK -> Math.max(0, -pad.axis(control.code()));
        };
    }
}
