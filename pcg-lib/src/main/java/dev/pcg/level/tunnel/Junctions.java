package dev.pcg.level.tunnel;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.internal.IntList;
import dev.pcg.level.volume.carve.Cell;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The tunnel ends that open into each room. End {@code 2t} is the start of tunnel {@code t}, and {@code 2t + 1} its end. */
final class Junctions {
    private final List<Tunnel> tunnels;
    private final IntList[] ends;

    Junctions(Excavation excavation) {
        tunnels = excavation.tunnels();
        ends = new IntList[excavation.chambers().size()];
        Arrays.setAll(ends, room -> new IntList());
        for (int end = 0; end < 2 * tunnels.size(); end++) {
            ends[room(end).id()].add(end);
        }
    }

    IntList ends(int room) {
        return ends[room];
    }

    MineRoom room(int end) {
        return tunnels.get(end / 2).room(end % 2);
    }

    Cell mouth(int end) {
        return tunnels.get(end / 2).mouth(end % 2);
    }

    List<Cell> mouths(int room) {
        return IntStream.range(0, ends[room].size())
                .map(ends[room]::get)
                .mapToObj(this::mouth)
                .collect(toReadOnlyList());
    }
}
