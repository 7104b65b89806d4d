package dev.pcg.level.cave.edit;

import dev.pcg.Seed;
import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.level.cave.CaveLevel;
import dev.pcg.param.Values;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * The kind, size and place of each chamber of a cave. A recipe that holds one leaves them there, as far as its plan
 * allows. Under another seed or other {@code params}, only the chambers that the recipe locks stay.
 *
 * @param seed that of the level from which it was taken
 * @param planSeed the seed that made the choices of that level's plan, and the grain of its rock
 * @param params that level's values of the parameters that shape chambers and tunnels
 * @param variation another number gives other chambers for the rooms that it lacks
 * @param tunnels in the order in which they were dug
 */
public record CaveArrangement(
        Seed seed,
        Seed planSeed,
        Values<CaveLevel> params,
        int variation,
        List<ArrangedChamber> chambers,
        List<ArrangedTunnel> tunnels) {
    /** No arrangement: every chamber is placed afresh. */
    public static final CaveArrangement NONE =
            new CaveArrangement(Seed.of(0), Seed.of(0), Values.none(), 0, List.of(), List.of());

    public CaveArrangement {
        chambers = List.copyOf(chambers);
        tunnels = List.copyOf(tunnels);
        Set<String> ids = new HashSet<>();
        for (ArrangedChamber chamber : chambers) {
            if (!ids.add(chamber.id())) {
                throw new BadInputException("the room " + Names.quote(chamber.id()) + " is listed twice");
            }
        }
    }

    /** Whether it is {@link #NONE}. */
    public boolean isEmpty() {
        return chambers.isEmpty();
    }

    /** The chamber of an id; an unknown one is bad input. */
    public ArrangedChamber chamber(String id) {
        return Names.find("room", id, chambers, ArrangedChamber::id);
    }

    /** The same arrangement, for a plan whose rooms have other ids. */
    public CaveArrangement renamed(UnaryOperator<String> newId) {
        List<ArrangedChamber> renamed = new ArrayList<>(chambers);
        renamed.replaceAll(chamber -> chamber.withId(newId.apply(chamber.id())));
        List<ArrangedTunnel> ways = new ArrayList<>(tunnels);
        ways.replaceAll(
                way -> new ArrangedTunnel(newId.apply(way.from()), newId.apply(way.to()), way.nth(), way.seed()));
        return new CaveArrangement(seed, planSeed, params, variation, renamed, ways);
    }

    /** With one chamber some metres away. */
    public CaveArrangement moved(String id, double east, double south) {
        List<ArrangedChamber> changed = new ArrayList<>(chambers);
        changed.set(chambers.indexOf(chamber(id)), chamber(id).moved(east, south));
        return new CaveArrangement(seed, planSeed, params, variation, changed, tunnels);
    }

    /** Without one chamber, which is then made anew, and otherwise than the last time. */
    public CaveArrangement without(String id) {
        List<ArrangedChamber> rest = new ArrayList<>(chambers);
        rest.remove(chamber(id));
        return new CaveArrangement(seed, planSeed, params, variation + 1, rest, tunnels);
    }

    @Override
    public String toString() {
        return isEmpty() ? "none" : "(" + chambers.size() + " rooms in place)";
    }
}
