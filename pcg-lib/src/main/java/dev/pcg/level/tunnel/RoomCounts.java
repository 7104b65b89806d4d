package dev.pcg.level.tunnel;

import dev.pcg.Recipe;
import dev.pcg.param.IntRange;
import dev.pcg.param.ParamException;
import dev.pcg.param.Settings;
import dev.pcg.random.Rng;
import java.util.List;

/** How many rooms, loops and keys one mine has, and the rules that tie those numbers together. */
record RoomCounts(int rooms, int loops, int keys) {
    static void fit(Settings<TunnelLevel> settings) {
        fitRoomsToChoices(settings);
        int rooms = settings.get(Tunnels.ROOMS).min();
        if (!settings.isChosen(Tunnels.PINS)
                && rooms < roomsNeeded(settings, settings.get(Tunnels.PINS).size())) {
            settings.adjust(Tunnels.PINS, List.of());
        }
        int pins = settings.get(Tunnels.PINS).size();
        if (rooms < pins + 2) {
            throw new ParamException(
                    Tunnels.PINS,
                    pins + " pinned rooms, the entrance and the exit need " + (pins + 2)
                            + " rooms, but there may be only " + rooms + "; raise rooms");
        }
        double growth =
                Math.max(1, (double) rooms / settings.defaultOf(Tunnels.ROOMS).max());
        settings.adjust(Tunnels.LOOPS, settings.get(Tunnels.LOOPS).scaled(growth));
        settings.limit(
                Tunnels.KEYS,
                maxKeys(rooms, pins),
                () -> "in " + rooms + " rooms; lower keys, or raise rooms to "
                        + (settings.get(Tunnels.KEYS).min() + pins + 1));
        settings.limit(
                Tunnels.LOOPS,
                maxLoops(rooms),
                () -> "in " + rooms + " rooms; lower loops, or raise rooms to "
                        + (settings.get(Tunnels.LOOPS).min() + 1));
    }

    static RoomCounts draw(Recipe<TunnelLevel> recipe) {
        Rng rng = recipe.seed().child("counts").rng();
        int rooms = recipe.get(Tunnels.ROOMS).draw(rng);
        int loops = recipe.get(Tunnels.LOOPS).atMost(maxLoops(rooms)).draw(rng);
        int keys = recipe.get(Tunnels.KEYS)
                .atMost(maxKeys(rooms, recipe.get(Tunnels.PINS).size()))
                .draw(rng);
        return new RoomCounts(rooms, loops, keys);
    }

    /** Narrows a default range of rooms to the part that holds what the user asked for. */
    private static void fitRoomsToChoices(Settings<TunnelLevel> settings) {
        IntRange rooms = settings.get(Tunnels.ROOMS);
        int needed = roomsNeeded(settings, settings.get(Tunnels.PINS).size());
        settings.adjust(Tunnels.ROOMS, new IntRange(Math.min(rooms.max(), Math.max(rooms.min(), needed)), rooms.max()));
    }

    private static int roomsNeeded(Settings<TunnelLevel> settings, int pins) {
        int keys = settings.isChosen(Tunnels.KEYS) ? settings.get(Tunnels.KEYS).min() : 0;
        int loops =
                settings.isChosen(Tunnels.LOOPS) ? settings.get(Tunnels.LOOPS).min() : 0;
        return Math.max(Math.max(1, keys) + pins + 1, loops + 1);
    }

    /** Each key needs an ordinary room before its lock. */
    private static int maxKeys(int rooms, int pins) {
        return rooms - pins - 1;
    }

    /** If no other pair of rooms will do, every tunnel can be doubled, lock and all. */
    private static int maxLoops(int rooms) {
        return rooms - 1;
    }
}
