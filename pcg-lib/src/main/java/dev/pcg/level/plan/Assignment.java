package dev.pcg.level.plan;

import dev.pcg.data.Names;
import dev.pcg.internal.IntList;
import dev.pcg.level.graph.Graph;
import dev.pcg.random.Rng;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Which template each room has so far, by their numbers. It draws by weight, or with no stream takes the first. */
final class Assignment {
    static final int NONE = -1;

    private static final int MOST_NAMED = 8;

    private final Plan plan;
    private final List<Template> templates;
    private final @Nullable Rng rng;
    private final int[] templateOf;
    private final int[] usesLeft;

    Assignment(Plan plan, List<Template> templates, @Nullable Rng rng) {
        this.plan = plan;
        this.templates = templates;
        this.rng = rng;
        templateOf = new int[plan.rooms().size()];
        Arrays.fill(templateOf, NONE);
        usesLeft = new int[templates.size()];
        Arrays.setAll(
                usesLeft,
                template -> plan.reuse() == TemplateReuse.NEVER
                        ? 1
                        : templates.get(template).most());
    }

    /** Shuffled, so that no room always has first call on a scarce template. */
    static int[] order(int rooms, @Nullable Rng rng) {
        int[] order = new int[rooms];
        for (int room = 0; room < rooms; room++) {
            int place = rng == null ? room : rng.below(room + 1);
            order[room] = order[place];
            order[place] = room;
        }
        return order;
    }

    int templateOf(int room) {
        return templateOf[room];
    }

    void set(int room, int template) {
        if (templateOf[room] != NONE) {
            usesLeft[templateOf[room]]++;
        }
        templateOf[room] = template;
        if (template != NONE) {
            usesLeft[template]--;
        }
    }

    boolean admits(int room, int template) {
        return usesLeft[template] > 0 && !isBeside(room, template);
    }

    /** Whether templates must be apart, and two linked rooms have the same one. */
    boolean hasLikeNeighbours() {
        for (int room = 0; room < templateOf.length; room++) {
            if (templateOf[room] != NONE && isBeside(room, templateOf[room])) {
                return true;
            }
        }
        return false;
    }

    /** Removes one of some templates from their list, and returns it. */
    int takeOne(IntList options) {
        return rng == null ? options.take(0) : takeOne(options, rng);
    }

    int takeOne(IntList options, Rng stream) {
        double total = 0;
        for (int i = 0; i < options.size(); i++) {
            total += templates.get(options.get(i)).weight();
        }
        double rest = stream.nextDouble() * total;
        int chosen = 0;
        while (chosen < options.size() - 1
                && (rest -= templates.get(options.get(chosen)).weight()) >= 0) {
            chosen++;
        }
        return options.take(chosen);
    }

    /** Gives each room that has options one of them, if the templates' limits allow that at all. Neighbours may be alike. */
    void match(int[][] options) {
        IntList open = new IntList();
        for (int room : order(options.length, rng)) {
            open.clear();
            for (int template : options[room]) {
                if (usesLeft[template] > 0) {
                    open.add(template);
                }
            }
            if (!open.isEmpty()) {
                set(room, takeOne(open));
            } else if (options[room].length > 0) {
                augment(room, options);
            }
        }
    }

    /** Finds a chain of rooms that can each pass its template on to the one before, the last taking one that is left. */
    private void augment(int start, int[][] options) {
        int[] wantedBy = new int[usesLeft.length];
        int[] firstUser = new int[usesLeft.length];
        int[] nextUser = new int[templateOf.length];
        Arrays.fill(wantedBy, NONE);
        Arrays.fill(firstUser, NONE);
        for (int room = 0; room < templateOf.length; room++) {
            if (templateOf[room] != NONE) {
                nextUser[room] = firstUser[templateOf[room]];
                firstUser[templateOf[room]] = room;
            }
        }
        IntList rooms = new IntList();
        rooms.add(start);
        // A return from within both loops would crash the optimiser of TeaVM 0.16.
        int free = NONE;
        for (int head = 0; head < rooms.size() && free == NONE; head++) {
            for (int template : options[rooms.get(head)]) {
                if (wantedBy[template] != NONE) {
                    continue;
                }
                wantedBy[template] = rooms.get(head);
                if (usesLeft[template] > 0) {
                    free = template;
                    break;
                }
                for (int user = firstUser[template]; user != NONE; user = nextUser[user]) {
                    rooms.add(user);
                }
            }
        }
        if (free == NONE) {
            throw shortage(start, rooms.size(), wantedBy);
        }
        passOn(free, wantedBy);
    }

    private void passOn(int free, int[] wantedBy) {
        for (int template = free; template != NONE; ) {
            int given = templateOf[wantedBy[template]];
            set(wantedBy[template], template);
            template = given;
        }
    }

    private PlanException shortage(int room, int rooms, int[] wantedBy) {
        String names = IntStream.range(0, wantedBy.length)
                .filter(template -> wantedBy[template] != NONE)
                .limit(MOST_NAMED)
                .mapToObj(template -> Names.quote(templates.get(template).id()))
                .collect(Collectors.joining(", "));
        return PlanException.ofRoom(
                plan.rooms(),
                room,
                "has no template left: " + rooms + " rooms need " + names + ", but "
                        + (plan.reuse() == TemplateReuse.NEVER ? "\"reuse\": \"never\"" : "\"most\"") + " allows "
                        + (rooms - 1));
    }

    private boolean isBeside(int room, int template) {
        Graph graph = plan.graph();
        for (int i = 0; i < graph.degree(room) && plan.reuse() == TemplateReuse.APART; i++) {
            if (templateOf[graph.target(graph.half(room, i))] == template) {
                return true;
            }
        }
        return false;
    }
}
