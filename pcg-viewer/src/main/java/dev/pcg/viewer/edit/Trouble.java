package dev.pcg.viewer.edit;

import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import dev.pcg.level.dungeon.Dungeon;
import dev.pcg.level.layout.LayoutException;
import dev.pcg.level.plan.PlanException;
import dev.pcg.level.plan.PlanRoom;
import dev.pcg.level.plan.PlanSketch;
import dev.pcg.param.ParamException;
import dev.pcg.viewer.graph.Selection;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3i;
import org.joml.Vector3ic;
import org.jspecify.annotations.Nullable;

/**
 * Why a draft gives no level, and the part to blame as far as that is known.
 *
 * @param room the id of a plan's room, or empty
 * @param link the number of a plan's link, or {@link Selection#NO_LINK}
 * @param tile x, y and floor
 */
public record Trouble(
        String message, String room, int link, @Nullable Vector3ic tile, boolean isOfPaint) {
    /** Looks through a fault's causes for one that says where it lies, and else for a room that it names. */
    static Trouble of(BadInputException fault, @Nullable PlanSketch plan) {
        List<String> ids = plan == null
                ? List.of()
                : plan.rooms().stream().map(PlanRoom::id).toList();
        String message = String.valueOf(fault.getMessage());
        boolean isOfPaint = false;
        for (Throwable cause = fault; cause != null; cause = cause.getCause()) {
            if (cause instanceof ParamException own) {
                message = own.problem();
                isOfPaint = own.param().equals(Dungeon.PAINT.name());
            } else if (cause instanceof LayoutException at) {
                return new Trouble(
                        sentence(at.problem()),
                        "",
                        Selection.NO_LINK,
                        new Vector3i(at.x(), at.y(), at.floor()),
                        isOfPaint);
            } else if (cause instanceof PlanException at) {
                return new Trouble(
                        sentence(String.valueOf(at.getMessage())),
                        at.part() == PlanException.Part.ROOMS && at.index() < ids.size() ? ids.get(at.index()) : "",
                        at.part() == PlanException.Part.LINKS ? at.index() : Selection.NO_LINK,
                        null,
                        false);
            }
        }
        String text = message;
        String named = ids.stream()
                .filter(id -> text.contains(Names.quote(id)))
                .min(Comparator.comparingInt(id -> text.indexOf(Names.quote(id))))
                .orElse("");
        return new Trouble(sentence(text), named, Selection.NO_LINK, null, isOfPaint);
    }

    /** The library's messages are written to follow a file's name. */
    public static String sentence(String message) {
        return message.isEmpty()
                ? message
                : Character.toUpperCase(message.charAt(0)) + message.substring(1) + (message.endsWith("?") ? "" : ".");
    }
}
