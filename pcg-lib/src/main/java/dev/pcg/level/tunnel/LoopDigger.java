package dev.pcg.level.tunnel;

import dev.pcg.Progress;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Adds tunnels that close loops. They stay within one zone or copy a lock, so none leads round a door. */
final class LoopDigger {
    /** The order in which tunnels are best doubled. */
    static final Comparator<Tunnel> PLAIN_FIRST =
            Comparator.comparingInt(tunnel -> (tunnel.to().isSealed() ? 2 : 0) + (tunnel.key() != null ? 1 : 0));

    private final Excavation excavation;
    private final List<MineRoom> rooms;
    private final Digger digger;
    private final Rng rng;
    private final Progress progress;

    LoopDigger(Excavation excavation, Digger digger, Rng rng, Progress progress) {
        this.excavation = excavation;
        this.rooms = excavation.chambers();
        this.digger = digger;
        this.rng = rng;
        this.progress = progress;
    }

    /** Digs exactly so many; false if they do not fit. */
    boolean dig(int loops) {
        int wanted = excavation.tunnels().size() + loops;
        joinNearRooms(loops);
        doubleTunnels(wanted);
        return excavation.tunnels().size() == wanted;
    }

    /** Digs up to so many, each between two rooms that are not yet joined. */
    void joinNearRooms(int loops) {
        if (loops == 0) {
            return;
        }
        int wanted = excavation.tunnels().size() + loops;
        NearPairs pairs = new NearPairs(excavation, rng);
        boolean[] dug = new boolean[pairs.count()];
        int[] loopsAt = new int[rooms.size()];
        // The first round spreads the loops over different rooms, and only the last gives up the mine's style.
        for (int round = 0; round < 3; round++) {
            for (int i = 0; i < pairs.count() && excavation.tunnels().size() < wanted; i++) {
                int from = pairs.from(i);
                int to = pairs.to(i);
                boolean crowded = round == 0 && loopsAt[from] + loopsAt[to] > 0;
                if (!dug[i] && !crowded && digger.dig(rooms.get(from), rooms.get(to), null, round == 2)) {
                    dug[i] = true;
                    loopsAt[from]++;
                    loopsAt[to]++;
                    progress.report(loops - (wanted - excavation.tunnels().size()), loops);
                }
            }
        }
    }

    /** The last resort: a second tunnel beside a first, with the same lock. */
    private void doubleTunnels(int wanted) {
        if (excavation.tunnels().size() == wanted) {
            return;
        }
        List<Tunnel> firsts = new ArrayList<>(excavation.tunnels().subList(0, rooms.size() - 1));
        rng.shuffle(firsts);
        firsts.sort(PLAIN_FIRST);
        for (int i = 0; i < firsts.size() && excavation.tunnels().size() < wanted; i++) {
            digger.dig(firsts.get(i).from(), firsts.get(i).to(), firsts.get(i).key(), true);
        }
    }
}
