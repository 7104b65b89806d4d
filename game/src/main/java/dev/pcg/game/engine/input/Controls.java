package dev.pcg.game.engine.input;

import dev.pcg.gl.Input;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Every device at once, read as actions. */
public final class Controls {
    private static final float PRESSED = 0.5f;

    public final Input input;
    public final Gamepad pad = new Gamepad();

    private final Bindings bindings;
    private final boolean[] down = new boolean[Control.ALL.size()];
    private final List<Control> pressed = new ArrayList<>();

    public Controls(Input input, Bindings bindings) {
        this.input = input;
        this.bindings = bindings;
    }

    /** Moves on to the next press or release. */
    public void advance() {
        input.advance();
        pressed.clear();
        for (int i = 0; i < down.length; i++) {
            boolean now = value(Control.ALL.get(i)) > PRESSED;
            // A key can come up and go down again within one frame.
            if (Control.ALL.get(i).kind() == Control.Kind.KEY
                    ? Control.ALL.get(i).code() == input.struck()
                    : now && !down[i]) {
                pressed.add(Control.ALL.get(i));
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

    private float value(Control control) {
        return switch (control.kind()) {
            case KEY -> input.isKeyDown(control.code()) ? 1 : 0;
            case MOUSE -> input.isButtonDown(control.code()) ? 1 : 0;
            case PAD_BUTTON -> pad.isDown(control.code()) ? 1 : 0;
            case STICK_FORWARD, TRIGGER -> Math.max(0, pad.axis(control.code()));
            case STICK_BACK -> Math.max(0, -pad.axis(control.code()));
        };
    }
}
