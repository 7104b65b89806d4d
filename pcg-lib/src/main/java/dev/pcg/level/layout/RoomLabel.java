package dev.pcg.level.layout;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.level.CustomProperties;
import dev.pcg.level.DesignerNames;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a room is, said of the patch of floor that holds tile {@code x, y}.
 *
 * @param role what it is for, or null to have one from its keys and doors
 * @param spawns the names of things that stand somewhere in it
 */
public record RoomLabel(
        String name,
        int x,
        int y,
        @Nullable String role,
        boolean safe,
        @Nullable TemplateUse template,
        List<String> spawns,
        CustomProperties properties,
        int floor) {
    public RoomLabel {
        name = DesignerNames.check("room", name);
        role = role == null ? null : DesignerNames.role(role);
        spawns = spawns.isEmpty()
                ? List.of()
                : spawns.stream().map(DesignerNames::spawnKind).collect(toReadOnlyList());
    }

    /** A label on floor 0. */
    public RoomLabel(
            String name,
            int x,
            int y,
            @Nullable String role,
            boolean safe,
            @Nullable TemplateUse template,
            List<String> spawns,
            CustomProperties properties) {
        this(name, x, y, role, safe, template, spawns, properties, 0);
    }

    /** A room with only a name. */
    public static RoomLabel of(String name, int x, int y) {
        return new RoomLabel(name, x, y, null, false, null, List.of(), CustomProperties.NONE);
    }

    public RoomLabel withRole(@Nullable String other) {
        return new RoomLabel(name, x, y, other, safe, template, spawns, properties, floor);
    }

    public RoomLabel withSafe(boolean isSafe) {
        return new RoomLabel(name, x, y, role, isSafe, template, spawns, properties, floor);
    }

    public RoomLabel withProperties(CustomProperties others) {
        return new RoomLabel(name, x, y, role, safe, template, spawns, others, floor);
    }

    /** The same label on another tile. */
    public RoomLabel at(int otherX, int otherY) {
        return new RoomLabel(name, otherX, otherY, role, safe, template, spawns, properties, floor);
    }

    public RoomLabel onFloor(int other) {
        return new RoomLabel(name, x, y, role, safe, template, spawns, properties, other);
    }

    RoomLabel moved(int east, int south) {
        TemplateUse use = template == null
                ? null
                : new TemplateUse(template.id(), template.x() + east, template.y() + south, template.orientation());
        return new RoomLabel(name, x + east, y + south, role, safe, use, spawns, properties, floor);
    }
}
