package dev.pcg.level.plan;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.Names;
import dev.pcg.level.LinkKind;
import dev.pcg.level.graph.Crossings;
import dev.pcg.level.graph.LockGraph;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;

/** Words what the graph algorithms find wrong with a plan. */
final class PlanFaults {
    private static final int MOST_NAMED = 8;

    private PlanFaults() {}

    /** Judges a plan with no choices, and blames the rooms and links of the written one that it came from. */
    static void requireSound(Plan drawn, Plan written, IntUnaryOperator writtenRoom, IntUnaryOperator writtenLink) {
        LockGraph.Fault fault = drawn.locks().fault().orElse(null);
        if (fault instanceof LockGraph.Unreachable lost) {
            int room = writtenRoom.applyAsInt(lost.place());
            throw lost.edge() == LockGraph.NONE
                    ? PlanException.ofRoom(
                            written.rooms(), room, "cannot be reached: no links lead to it from the entrance")
                    : blocked(written, room, writtenLink.applyAsInt(lost.edge()));
        }
        if (fault instanceof LockGraph.Trap trap) {
            String when = trap.key() == LockGraph.NONE
                    ? "the exit may be out of reach"
                    : "a player without the key "
                            + Names.quote(drawn.keys().get(trap.key()).name()) + " cannot reach the exit";
            throw PlanException.ofLink(
                    written.links(), writtenLink.applyAsInt(trap.edge()), "is one-way, and after it " + when);
        }
    }

    private static PlanException blocked(Plan plan, int room, int number) {
        Link link = plan.links().get(number);
        String cause;
        if (link.kind() == LinkKind.ONE_WAY && plan.from(number) == room) {
            cause = "only leads out of it";
        } else if (link.kind() == LinkKind.SHORTCUT && plan.to(number) == room) {
            cause = "is a shortcut, which opens only from inside it";
        } else {
            String key = Objects.requireNonNull(link.key());
            String holder = plan.rooms().stream()
                    .filter(other -> other.holds().contains(key))
                    .findFirst()
                    .orElseThrow()
                    .id();
            cause = "needs the key " + Names.quote(key) + ", which no player can bring there from "
                    + Names.quote(holder);
        }
        return new PlanException(
                PlanException.Part.LINKS,
                number,
                "the room " + Names.quote(plan.rooms().get(room).id()) + " cannot be reached: the link "
                        + link.describe() + " " + cause);
    }

    static Optional<PlanException> crossing(Plan drawn) {
        return Crossings.of(drawn.graph()).map(crossings -> {
            int culprit = crossings.culprits().get(0);
            List<Integer> crossed = crossings.tangle().stream()
                    .filter(link ->
                            !touches(drawn, link, drawn.from(culprit)) && !touches(drawn, link, drawn.to(culprit)))
                    .collect(toReadOnlyList());
            String cure = crossings.culprits().size() == 1
                    ? "that link"
                    : "the links " + name(drawn, crossings.culprits()) + (crossings.isComplete() ? "" : " and more");
            return new PlanException(
                    PlanException.Part.LINKS,
                    culprit,
                    "the plan cannot lie flat: the link "
                            + drawn.links().get(culprit).describe() + " would cross one of the links "
                            + name(drawn, crossed) + ". It would fit without " + cure + ", or on several floors");
        });
    }

    private static boolean touches(Plan plan, int link, int room) {
        return plan.from(link) == room || plan.to(link) == room;
    }

    private static String name(Plan plan, List<Integer> links) {
        return links.stream()
                        .limit(MOST_NAMED)
                        .map(link -> plan.links().get(link).describe())
                        .collect(Collectors.joining(", "))
                + (links.size() > MOST_NAMED ? " and " + (links.size() - MOST_NAMED) + " more" : "");
    }
}
