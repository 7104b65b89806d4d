package dev.pcg.level.plan;

import dev.pcg.data.BadInputException;
import dev.pcg.data.Names;
import java.util.List;

/** A fault in a plan, with the part to blame, so that a reader can name its line or an editor can mark it. */
public final class PlanException extends BadInputException {
    /** One of a plan's lists. */
    public enum Part {
        ROOMS,
        LINKS,
        TEMPLATES
    }

    private final Part part;
    private final int index;

    public PlanException(Part part, int index, String problem) {
        super(problem);
        this.part = part;
        this.index = index;
    }

    public static PlanException ofRoom(List<PlanRoom> rooms, int room, String problem) {
        return new PlanException(
                Part.ROOMS, room, "the room " + Names.quote(rooms.get(room).id()) + " " + problem);
    }

    public static PlanException ofLink(List<Link> links, int link, String problem) {
        return new PlanException(Part.LINKS, link, "the link " + links.get(link).describe() + " " + problem);
    }

    public Part part() {
        return part;
    }

    /** Its place in that list, from 0. */
    public int index() {
        return index;
    }
}
