package dev.pcg.level.cave.dig;

import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.level.cave.chamber.ChamberKind;
import dev.pcg.level.cave.chamber.Landmark;
import dev.pcg.level.cave.edit.ArrangedChamber;
import dev.pcg.level.cave.edit.PlannedChamber;
import dev.pcg.level.graph.Graph;
import dev.pcg.level.plan.Plan;
import dev.pcg.level.plan.PlanRoom;
import dev.pcg.param.ChoiceType;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import org.joml.Vector3d;

/** Gives each room of a plan its kind, landmark and size. Both are dealt from shuffled decks, so that neighbours differ. */
public final class ChamberChoice {
    /** The properties of a plan's room by which a designer chooses. */
    private static final String KIND_PROPERTY = "chamber";

    private static final String LANDMARK_PROPERTY = "landmark";

    private static final String BOSS = "boss";

    private static final double METRES_FOR_A_TILE = 2;
    private static final double SMALLEST_RADIUS = 5;
    private static final double BOSS_GROWTH = 1.3;

    /** Mouths are not placed evenly, so each is allowed this many times the wall that it needs. */
    private static final double WALL_FOR_A_MOUTH = 1.2;

    private static final double FLOOR_FOR_A_THING = 6;

    private final Plan plan;
    private final Graph graph;
    private final DigStyle style;
    private final Rng rng;

    ChamberChoice(Plan plan, Graph graph, DigStyle style, Rng rng) {
        this.plan = plan;
        this.graph = graph;
        this.style = style;
        this.rng = rng;
    }

    /** Refuses a room that asks for a kind or a landmark which there is not. */
    public static void check(PlanRoom room) {
        askedKind(room);
        asked(room, LANDMARK_PROPERTY, Landmark.class);
    }

    static PlannedChamber planned(Plan plan, int number) {
        PlanRoom room = plan.rooms().get(number);
        return new PlannedChamber(
                askedKind(room).orElse(null),
                asked(room, LANDMARK_PROPERTY, Landmark.class).orElse(null),
                room.size(),
                room.size() == null && BOSS.equals(room.role()),
                room.floor());
    }

    /**
     * A site for each room. One that is kept lies where it did, and the others at the origin.
     *
     * @param roominess 1, or more to leave more wall for each tunnel's mouth
     */
    List<ChamberSite> sites(double roominess, Map<Integer, ArrangedChamber> kept) {
        List<ChamberKind> kinds = deal(
                style.kinds(),
                room -> Optional.ofNullable(kept.get(room))
                        .map(ArrangedChamber::kind)
                        .or(() -> askedKind(plan.rooms().get(room))));
        List<Landmark> landmarks = deal(
                style.landmarks(),
                room -> Optional.ofNullable(kept.get(room))
                        .map(ArrangedChamber::landmark)
                        .or(() -> asked(plan.rooms().get(room), LANDMARK_PROPERTY, Landmark.class)));
        List<ChamberSite> sites = new ArrayList<>();
        for (int room = 0; room < kinds.size(); room++) {
            ArrangedChamber was = kept.get(room);
            double size = Math.max(was == null ? radiusOf(room) : was.size(), leastRadiusOf(room));
            Proportions body = Proportions.of(kinds.get(room), size);
            double wall = roominess * WALL_FOR_A_MOUTH * graph.degree(room) * style.spacing() - 4 * body.halfSpine();
            double least = Math.max(2 * style.core(), wall / (2 * Math.PI));
            body = body.atLeast(was == null ? least : Math.max(least, was.radius()), 2 * style.core() + 2);
            ChamberSite site = ChamberSite.of(kinds.get(room), landmarks.get(room), size, body, style);
            sites.add(
                    was == null
                            ? site
                            : site.placed(
                                    new Vector3d(was.x(), was.y(), was.z()),
                                    new Vector3d(was.alongX(), 0, was.alongZ())));
        }
        return sites;
    }

    private double radiusOf(int number) {
        PlanRoom room = plan.rooms().get(number);
        double drawn = style.chamberSize().draw(rng) * (plan.roleOf(number).equals(BOSS) ? BOSS_GROWTH : 1);
        double width =
                room.size() == null ? drawn : METRES_FOR_A_TILE * room.size().draw(rng);
        return width / 2;
    }

    private double leastRadiusOf(int number) {
        PlanRoom room = plan.rooms().get(number);
        int things = room.spawns().size() + room.holds().size();
        return Math.max(SMALLEST_RADIUS, Math.sqrt(things * FLOOR_FOR_A_THING / Math.PI));
    }

    private <T> List<T> deal(List<T> cards, IntFunction<Optional<T>> asked) {
        List<T> dealt = new ArrayList<>();
        List<T> deck = new ArrayList<>();
        for (int room = 0; room < graph.nodes(); room++) {
            if (deck.isEmpty()) {
                deck.addAll(cards);
                rng.shuffle(deck);
            }
            List<T> beside = new ArrayList<>();
            for (int i = 0; i < graph.degree(room); i++) {
                int other = graph.target(graph.half(room, i));
                (other < room ? Optional.of(dealt.get(other)) : asked.apply(other)).ifPresent(beside::add);
            }
            T card = asked.apply(room)
                    .or(() -> firstNotIn(deck, beside))
                    .or(() -> firstNotIn(cards, beside))
                    .orElse(deck.get(0));
            deck.remove(card);
            dealt.add(card);
        }
        return dealt;
    }

    private static <T> Optional<T> firstNotIn(List<T> cards, List<T> taken) {
        for (T card : cards) {
            if (!taken.contains(card)) {
                return Optional.of(card);
            }
        }
        return Optional.empty();
    }

    private static Optional<ChamberKind> askedKind(PlanRoom room) {
        return asked(room, KIND_PROPERTY, ChamberKind.class)
                .or(() -> Optional.ofNullable(room.shape()).flatMap(shape -> switch (shape) {
                    case RECTANGLE, ELL, CROSS, OCTAGON -> Optional.of(ChamberKind.HALL);
                    case ROUND -> Optional.of(ChamberKind.DOME);
                    case HALL -> Optional.of(ChamberKind.PILLARS);
                    case CAVE -> Optional.empty();
                }));
    }

    private static <E extends Enum<E>> Optional<E> asked(PlanRoom room, String property, Class<E> type) {
        try {
            return Optional.ofNullable(room.properties().values().get(property))
                    .map(value -> ChoiceType.of(type).parse(value.toString()));
        } catch (BadInputException fault) {
            throw new BadInputException(
                    "the " + property + " of " + Names.quote(room.id()) + ": " + fault.getMessage());
        }
    }
}
