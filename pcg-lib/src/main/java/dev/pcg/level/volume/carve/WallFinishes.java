package dev.pcg.level.volume.carve;

import dev.pcg.level.DesignerNames;
import dev.pcg.level.Room;
import dev.pcg.level.Side;
import dev.pcg.mesh.Colours;
import dev.pcg.mesh.Material;

/** The materials of one section.  */
record WallFinishes(Material floor, Material wall, Material ceiling) {
    static final WallFinishes PASSAGE = of("passage", 0x7C8593);

    private static final WallFinishes ROOM = of("room", 0xA9A395);
    private static final WallFinishes ENTRANCE = of(Room.ENTRANCE, 0x7FB592);
    private static final WallFinishes EXIT = of(Room.EXIT, 0x7FA3CC);
    private static final WallFinishes TREASURE = of(Room.TREASURE, 0xC9AE72);
    private static final int PINNED_COLOUR = 0xB97B77;
    private static final Material DOOR_FRAME = Material.matte("door_frame", 0x3D434D);

    static WallFinishes forRole(String role) {
        return switch (role) {
            case Room.ENTRANCE -> ENTRANCE;
            case Room.EXIT -> EXIT;
            case Room.TREASURE, Room.KEY -> TREASURE;
            case Room.COMBAT, Room.HUB -> ROOM;
            default -> of("pinned_" + DesignerNames.identifier(role), PINNED_COLOUR);
        };
    }

    /** The material of a cell's face on the given side. */
    Material of(int finish, Side side) {
        if (finish == Cavity.PLAIN) {
            return side == Side.DOWN ? floor : side == Side.UP ? ceiling : wall;
        }
        if (finish == Cavity.DOOR_FRAME) {
            return DOOR_FRAME;
        }
        return Locks.materialOf(Locks.COLOURS.get(finish - Cavity.LOCK_FRAME));
    }

    private static WallFinishes of(String name, int colour) {
        return new WallFinishes(
                Material.matte(name + "_floor", Colours.shade(colour, 0.65)),
                Material.matte(name + "_wall", colour),
                Material.matte(name + "_ceiling", Colours.shade(colour, 0.85)));
    }
}
