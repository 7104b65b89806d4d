package dev.pcg.game.engine.input;

import dev.pcg.game.engine.variable.Switch;
import dev.pcg.game.engine.variable.Variable;
import dev.pcg.game.engine.variable.Variables;

/** How the ship answers the player's hands. */
public final class Handling {
    public final Variables variables = new Variables();
    public final Variable<Double> mouse =
            variables.number("mouse-sensitivity", 0.1, 3.1, 1, "How far the mouse turns the ship");
    public final Variable<Double> stick =
            variables.number("stick-sensitivity", 0.2, 2.2, 1, "How fast sticks and keys turn the ship");
    public final Variable<Double> deadZone =
            variables.number("dead-zone", 0, 0.5, 0.15, "The share of a stick's travel that does nothing");
    public final Variable<Double> aimAssist =
            variables.number("aim-assist", 0, 20, 7, "Degrees by which the tether may miss a body and still take it");
    public final Variable<Switch> invertPitch = variables.flag("invert-pitch", Switch.OFF, "Push forward to dive");
    public final Variable<Switch> invertYaw = variables.flag("invert-yaw", Switch.OFF, "Swap turning left and right");
    public final Variable<Switch> levelling =
            variables.flag("auto-level", Switch.ON, "Ease the ship level with the nearest wall or floor");
}
