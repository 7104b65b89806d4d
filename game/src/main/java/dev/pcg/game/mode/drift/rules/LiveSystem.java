package dev.pcg.game.mode.drift.rules;

import dev.pcg.space.Belt;
import dev.pcg.space.Galaxy;
import dev.pcg.space.Satellite;
import dev.pcg.space.StarSystem;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A system that touches the bubble, with its bodies. */
public final class LiveSystem {
    /** Asteroids join a few at a time, so that arriving costs no tick much. */
    static final int ROCKS_PER_UPDATE = 48;

    public final int index;
    public final StarSystem system;
    public final SpaceBody star;
    /** The star, then the satellites in their order. */
    public final List<SpaceBody> worlds = new ArrayList<>();

    public final List<SpaceBody> rocks = new ArrayList<>();

    private final BitSet gone;
    private int belt;
    private int inBelt;

    /** The set has a bit for the place of each body that is gone, and is kept up to date. */
    LiveSystem(Galaxy galaxy, int index, BitSet gone) {
        this.index = index;
        this.gone = gone;
        system = galaxy.system(index).generate();
        star = SpaceBody.star(SpaceBody.idOf(index, 0), system.star(), galaxy.position(index));
        add(worlds, star);
        for (Satellite satellite : system.satellites()) {
            add(
                    worlds,
                    SpaceBody.satellite(
                            SpaceBody.idOf(index, worlds.size()), satellite, worlds.get(satellite.parent() + 1)));
        }
    }

    public BitSet gone() {
        return gone;
    }

    public void remove(int place) {
        gone.set(place);
        SpaceBody body = at(place);
        if (body != null) {
            body.isGone = true;
        }
    }

    boolean isWhole() {
        return belt == system.belts().size();
    }

    @Nullable
    SpaceBody at(int place) {
        List<SpaceBody> list = place < SpaceBody.FIRST_ROCK ? worlds : rocks;
        int within = place < SpaceBody.FIRST_ROCK ? place : place - SpaceBody.FIRST_ROCK;
        return within < list.size() ? list.get(within) : null;
    }

    void admitRocks() {
        admitRocks(ROCKS_PER_UPDATE);
    }

    void admitRocks(int count) {
        for (int left = count; left > 0 && !isWhole(); left--) {
            Belt next = system.belts().get(belt);
            add(rocks, SpaceBody.rock(SpaceBody.idOf(index, SpaceBody.FIRST_ROCK + rocks.size()), next, inBelt, star));
            if (++inBelt == next.size()) {
                belt++;
                inBelt = 0;
            }
        }
    }

    private void add(List<SpaceBody> list, SpaceBody body) {
        body.isGone = gone.get(SpaceBody.placeOf(body.id));
        list.add(body);
    }
}
