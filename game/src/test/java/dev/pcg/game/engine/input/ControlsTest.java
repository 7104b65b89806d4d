package dev.pcg.game.engine.input;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_AXIS_LEFT_TRIGGER;
import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_AXIS_LEFT_X;
import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_AXIS_LEFT_Y;
import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER;
import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_AXIS_RIGHT_Y;
import static org.lwjgl.glfw.GLFW.GLFW_GAMEPAD_BUTTON_A;
import static org.lwjgl.glfw.GLFW.GLFW_PRESS;

import dev.pcg.game.engine.sim.Channel;
import dev.pcg.game.engine.sim.Command;
import dev.pcg.game.engine.variable.Switch;
import dev.pcg.gl.Input;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFWGamepadState;

class ControlsTest {
    private final Bindings bindings = new Bindings();
    private final Handling handling = new Handling();
    private final Controls controls = new Controls(new Input(), bindings);
    private final GLFWGamepadState pad = GLFWGamepadState.create()
            .axes(GLFW_GAMEPAD_AXIS_LEFT_TRIGGER, -1)
            .axes(GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER, -1);

    @Test
    void sticksAreAnalogBeyondARoundDeadZone() {
        pad.axes(GLFW_GAMEPAD_AXIS_LEFT_X, 0.1f).axes(GLFW_GAMEPAD_AXIS_LEFT_Y, -0.1f);
        assertTrue(Channel.ALL.stream().allMatch(channel -> command().get(channel) == 0));
        pad.axes(GLFW_GAMEPAD_AXIS_LEFT_X, 0).axes(GLFW_GAMEPAD_AXIS_LEFT_Y, -0.575f);
        assertEquals(50, command().get(Channel.FORWARD));
        pad.axes(GLFW_GAMEPAD_AXIS_LEFT_X, -0.1f).axes(GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER, 1);
        assertTrue(command().get(Channel.RIGHT) < 0);
        assertEquals(1, command().get(Channel.FIRE));
    }

    @Test
    void sensitivityAndInversionApply() {
        pad.axes(GLFW_GAMEPAD_AXIS_RIGHT_Y, -1);
        int usual = command().get(Channel.PITCH);
        assertTrue(usual > 0);
        handling.stick.set(2.0);
        handling.invertPitch.set(Switch.ON);
        assertEquals(-2 * usual, command().get(Channel.PITCH), 1);
    }

    @Test
    void rebindingMovesAControlAndKeepsTheOtherDevice() {
        assertEquals(List.of(Action.RISE), bindings.conflicts(Action.FIRE, Control.named("pad:a")));
        bindings.replace(Action.RISE, Control.named("pad:a"), null);
        bindings.bind(Action.FIRE, Bindings.Place.PAD, Control.named("pad:a"));
        pad.buttons(GLFW_GAMEPAD_BUTTON_A, (byte) GLFW_PRESS);
        Command command = command();
        assertTrue(controls.wasPressed(Action.FIRE) && controls.wasPressed(MenuKey.CHOOSE));
        assertEquals(List.of(1, 0), List.of(command.get(Channel.FIRE), command.get(Channel.UP)));
        assertEquals(
                List.of("mouse:left", "key:f", "pad:a"),
                bindings.of(Action.FIRE).stream().map(Control::name).toList());
        command();
        assertFalse(controls.wasPressed(Action.FIRE));
    }

    @Test
    void rebindingOnePlaceKeepsTheOthers() {
        bindings.bind(Action.FIRE, Bindings.Place.FIRST, Control.named("key:j"));
        assertEquals(List.of("key:j", "key:f", "pad:right-trigger"), names(Action.FIRE));
        bindings.bind(Action.FIRE, Bindings.Place.FIRST, Control.named("key:f"));
        assertEquals(List.of("key:f", "key:j", "pad:right-trigger"), names(Action.FIRE));
        bindings.bind(Action.RISE, Bindings.Place.SECOND, Control.named("mouse:4"));
        assertEquals(List.of("key:space", "mouse:4", "pad:a"), names(Action.RISE));
    }

    @Test
    void theUsualControlsHaveNoConflict() {
        for (Action action : Action.values()) {
            bindings.of(action)
                    .forEach(control -> assertEquals(List.of(), bindings.conflicts(action, control), control.name()));
        }
        assertEquals(List.of(Action.NEXT_WEAPON), bindings.conflicts(Action.SUPPLY, Control.named("wheel:down")));
    }

    private List<String> names(Action action) {
        return bindings.of(action).stream().map(Control::name).toList();
    }

    private Command command() {
        controls.pad.take(pad, handling.deadZone.get());
        controls.advance();
        Command command = new Command();
        new PlayerInput(controls, handling).steer(command);
        return command;
    }
}
