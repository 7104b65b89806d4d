package dev.pcg.game.engine.input;

import dev.pcg.data.Names;
import dev.pcg.gl.Keyboard;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.system.APIUtil;

/**
 * A key, a button, or one direction of a stick.
 *
 * @param name as it is stored, such as {@code key:left-shift} or {@code pad:right-x+}
 */
public record Control(Kind kind, int code, String name) {
    /** Where its value comes from. */
    public enum Kind {
        KEY,
        MOUSE,
        /** Its code is 1 for away from the user, and -1 for toward. */
        WHEEL,
        PAD_BUTTON,
        STICK_FORWARD,
        STICK_BACK,
        TRIGGER
    }

    public static final List<Control> ALL = list();

    public static Control named(String name) {
        return Names.find("control", name, ALL, Control::name);
    }

    public boolean isOnPad() {
        return kind != Kind.KEY && kind != Kind.MOUSE && kind != Kind.WHEEL;
    }

    /** As it is shown: for a key, what the user's own keyboard has at its place. */
    public String label() {
        return kind == Kind.KEY ? Keyboard.localName(code).orElseGet(this::usLabel) : usLabel();
    }

    private String usLabel() {
        String own = name.substring(name.indexOf(':') + 1);
        String words = switch (kind) {
            case KEY, TRIGGER -> own;
            case MOUSE -> own.length() == 1 ? "mouse " + own : own + " click";
            case WHEEL -> "wheel " + own;
            case PAD_BUTTON -> "pad " + (own.length() == 1 ? own.toUpperCase(Locale.ROOT) : own);
            case STICK_FORWARD -> own.replace("x+", "stick right").replace("y+", "stick down");
            case STICK_BACK -> own.replace("x-", "stick left").replace("y-", "stick up");
        };
        return Character.toUpperCase(words.charAt(0)) + words.substring(1).replace('-', ' ');
    }

    private static List<Control> list() {
        List<Control> all = new ArrayList<>();
        constants("GLFW_KEY_").forEach((name, code) -> all.add(new Control(Kind.KEY, code, "key:" + name)));
        List<String> buttons = List.of("left", "right", "middle", "4", "5");
        buttons.forEach(name -> all.add(new Control(Kind.MOUSE, buttons.indexOf(name), "mouse:" + name)));
        all.add(new Control(Kind.WHEEL, 1, "wheel:up"));
        all.add(new Control(Kind.WHEEL, -1, "wheel:down"));
        constants("GLFW_GAMEPAD_BUTTON_")
                .forEach((name, code) -> all.add(new Control(Kind.PAD_BUTTON, code, "pad:" + name)));
        constants("GLFW_GAMEPAD_AXIS_").forEach((name, code) -> {
            if (name.endsWith("trigger")) {
                all.add(new Control(Kind.TRIGGER, code, "pad:" + name));
            } else {
                all.add(new Control(Kind.STICK_FORWARD, code, "pad:" + name + "+"));
                all.add(new Control(Kind.STICK_BACK, code, "pad:" + name + "-"));
            }
        });
        return List.copyOf(all);
    }

    /** GLFW's own names, less those that are other names for the same thing. */
    private static Map<String, Integer> constants(String prefix) {
        Map<String, Integer> codes = new TreeMap<>();
        APIUtil.apiClassTokens(
                        (field, code) ->
                                field.getName().matches(prefix + "(?!(LAST|UNKNOWN|CROSS|CIRCLE|SQUARE|TRIANGLE)$).*"),
                        null,
                        GLFW.class)
                .forEach((code, name) -> codes.put(
                        name.substring(prefix.length()).toLowerCase(Locale.ROOT).replace('_', '-'), code));
        return codes;
    }
}
