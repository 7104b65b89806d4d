package dev.pcg.level.plan;

import dev.pcg.data.Names;
import dev.pcg.internal.IntList;
import dev.pcg.level.Key;
import dev.pcg.level.Room;
import dev.pcg.level.SpawnKind;
import dev.pcg.level.plan.format.TemplateDrawing;
import dev.pcg.random.Rng;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Gives the rooms of a plan their templates.
 *
 * <p>A room that names templates always takes one of them. Any other takes one that has its role, or else one from the
 * library that has no roles, for as long as one suits it and is left; otherwise it has none, and gets a generated shape.
 * A template suits a room if it has doors enough, free floor for the room's keys and spawns, and no enemy or trap where
 * the room is safe.
 */
public final class TemplateChoice {
    private final Plan plan;
    private final List<Template> templates;
    private final ToIntFunction<Template> doorCapacity;
    private final List<@Nullable Offer> offers;
    /** The templates that suit each room of those that it names. */
    private final int[][] named;

    /** What a template has for a room. */
    private record Offer(int doors, int freeTiles, boolean isHostile, List<TileMarker> markers) {
        /** How many markers of a kind are for one key, or with null for none in particular. */
        int count(SpawnKind kind, @Nullable String key) {
            int count = 0;
            for (TileMarker marker : markers) {
                Key own = marker.key();
                count += marker.kind() == kind && Objects.equals(own == null ? null : own.name(), key) ? 1 : 0;
            }
            return count;
        }
    }

    private TemplateChoice(Plan plan, List<Template> library, ToIntFunction<Template> doorCapacity) {
        this.plan = plan;
        this.doorCapacity = doorCapacity;
        Map<String, Integer> numbers = new HashMap<>();
        templates = new ArrayList<>();
        for (List<Template> source : List.of(plan.templates(), library)) {
            for (Template template : source) {
                if (numbers.putIfAbsent(template.id(), templates.size()) == null) {
                    templates.add(template);
                }
            }
        }
        offers = new ArrayList<>(Collections.nCopies(templates.size(), null));
        named = new int[plan.rooms().size()][];
        Arrays.setAll(named, room -> suitable(room, numbers));
    }

    /**
     * Refuses a plan in whose {@link Plan#largest()} some room cannot have a template that it names. A library never
     * makes a plan fail.
     *
     * @param doorCapacity how many links a template can take
     */
    public static void check(Plan plan, ToIntFunction<Template> doorCapacity) {
        try {
            new TemplateChoice(plan.largest(), List.of(), doorCapacity).assignNamed(null);
        } catch (PlanException fault) {
            throw plan.asWritten(fault);
        }
    }

    /** Whether {@link #check} passes; for {@link Plan#draw}, as leaving rooms out makes new neighbours. */
    public static boolean fits(Plan drawn, ToIntFunction<Template> doorCapacity) {
        try {
            check(drawn, doorCapacity);
            return true;
        } catch (PlanException fault) {
            return false;
        }
    }

    /**
     * Draws a template or none for each room, by weight. It succeeds whenever {@link #check} passes for the drawn plan.
     *
     * @param library templates besides the plan's own, which win where ids are the same
     */
    public static List<Optional<Template>> choose(
            Plan drawn, List<Template> library, ToIntFunction<Template> doorCapacity, Rng rng) {
        return choose(drawn, library, doorCapacity, room -> false, room -> null, rng);
    }

    /** The same, where some rooms keep what an earlier choice for this plan gave them: a template, or null for none. */
    public static List<Optional<Template>> choose(
            Plan drawn,
            List<Template> library,
            ToIntFunction<Template> doorCapacity,
            IntPredicate keeps,
            IntFunction<@Nullable Template> kept,
            Rng rng) {
        if (drawn.templates().isEmpty() && library.isEmpty()) {
            return Collections.nCopies(drawn.rooms().size(), Optional.empty());
        }
        TemplateChoice choice = new TemplateChoice(drawn, library, doorCapacity);
        for (int room = 0; room < choice.named.length; room++) {
            Template template = keeps.test(room) ? kept.apply(room) : null;
            if (template != null) {
                choice.named[room] = new int[] {choice.templates.indexOf(template)};
            }
        }
        Assignment assignment = choice.assignNamed(rng);
        choice.assignByRole(assignment, keeps, rng);
        List<Optional<Template>> chosen = new ArrayList<>();
        for (int room = 0; room < drawn.rooms().size(); room++) {
            int template = assignment.templateOf(room);
            chosen.add(template == Assignment.NONE ? Optional.empty() : Optional.of(choice.templates.get(template)));
        }
        return Collections.unmodifiableList(chosen);
    }

    /** The seedless answer is the one that {@link #check} finds, and stands in if a seed's search gives up. */
    private Assignment assignNamed(@Nullable Rng rng) {
        Assignment matched = new Assignment(plan, templates, rng);
        matched.match(named);
        if (!matched.hasLikeNeighbours()) {
            return matched;
        }
        Assignment apart = new Assignment(plan, templates, rng);
        int stuck = new NeighbourSearch(apart, plan.graph(), named).run();
        if (stuck == Assignment.NONE) {
            return apart;
        }
        if (rng != null) {
            return assignNamed(null);
        }
        throw PlanException.ofRoom(
                plan.rooms(),
                stuck,
                "and its neighbours have too few templates to keep them apart; let them name more");
    }

    private void assignByRole(Assignment assignment, IntPredicate keeps, Rng rng) {
        IntList options = new IntList();
        for (int room : Assignment.order(named.length, rng)) {
            PlanRoom asked = plan.rooms().get(room);
            if (named[room].length > 0 || keeps.test(room) || asked.shape() != null || asked.size() != null) {
                continue;
            }
            String role = plan.roleOf(room);
            options.clear();
            for (int pass = 0; pass < 2 && options.isEmpty(); pass++) {
                for (int template = pass * plan.templates().size(); template < templates.size(); template++) {
                    List<String> roles = templates.get(template).roles();
                    boolean isMeant = pass == 0 ? roles.contains(role) : roles.isEmpty();
                    if (isMeant && assignment.admits(room, template) && misfit(room, template) == null) {
                        options.add(template);
                    }
                }
            }
            if (!options.isEmpty()) {
                assignment.set(room, assignment.takeOne(options, rng));
            }
        }
    }

    private int[] suitable(int room, Map<String, Integer> numbers) {
        List<String> ids = plan.rooms().get(room).templates();
        int[] suitable = new int[ids.size()];
        int count = 0;
        for (String id : ids) {
            suitable[count] = Objects.requireNonNull(numbers.get(id));
            count += misfit(room, suitable[count]) == null ? 1 : 0;
        }
        if (count == 0 && !ids.isEmpty()) {
            int first = Objects.requireNonNull(numbers.get(ids.get(0)));
            throw PlanException.ofRoom(
                    plan.rooms(),
                    room,
                    describe(room, first) + (ids.size() > 1 ? ", and its other templates do not suit it either" : ""));
        }
        return count == suitable.length ? suitable : Arrays.copyOf(suitable, count);
    }

    private enum Misfit {
        DOORS,
        FLOOR,
        ENEMIES
    }

    private @Nullable Misfit misfit(int room, int template) {
        Offer offer = offerOf(template);
        if (offer.doors < plan.degree(room)) {
            return Misfit.DOORS;
        }
        if (offer.freeTiles < tilesNeeded(room, offer)) {
            return Misfit.FLOOR;
        }
        return offer.isHostile && plan.rooms().get(room).barsEnemies() ? Misfit.ENEMIES : null;
    }

    private String describe(int room, int template) {
        Offer offer = offerOf(template);
        String but = ", but its template " + Names.quote(templates.get(template).id()) + " has ";
        return switch (Objects.requireNonNull(misfit(room, template))) {
            case DOORS ->
                "has " + plan.degree(room) + " links" + but + "places for only " + offer.doors + " of their doors";
            case FLOOR ->
                "needs " + tilesNeeded(room, offer) + " free tiles for its keys and spawns" + but + offer.freeTiles;
            case ENEMIES -> "is safe" + but + "an enemy or a trap";
        };
    }

    /** For what stands in the room and has no marker of its own. */
    private int tilesNeeded(int room, Offer offer) {
        PlanRoom asked = plan.rooms().get(room);
        boolean needsPlayer = Room.ENTRANCE.equals(asked.role()) && offer.count(SpawnKind.PLAYER, null) == 0;
        boolean needsExit = Room.EXIT.equals(asked.role()) && offer.count(SpawnKind.EXIT, null) == 0;
        int keys = 0;
        for (String key : asked.holds()) {
            keys += offer.count(SpawnKind.KEY, key) == 0 ? 1 : 0;
        }
        return asked.spawns().size()
                + (keys == 0 ? 0 : Math.max(0, keys - offer.count(SpawnKind.KEY, null)))
                + (needsPlayer || needsExit ? 1 : 0);
    }

    private Offer offerOf(int number) {
        Offer offer = offers.get(number);
        if (offer == null) {
            Template template = templates.get(number);
            int floor = 0;
            for (String row : template.rows()) {
                for (int x = 0; x < row.length(); x++) {
                    floor += row.charAt(x) == TemplateDrawing.FLOOR ? 1 : 0;
                }
            }
            List<TileMarker> markers = template.markers();
            boolean isHostile =
                    markers.stream().anyMatch(marker -> marker.kind().isHostile());
            offer = new Offer(doorCapacity.applyAsInt(template), floor - markers.size(), isHostile, markers);
            offers.set(number, offer);
        }
        return offer;
    }
}
