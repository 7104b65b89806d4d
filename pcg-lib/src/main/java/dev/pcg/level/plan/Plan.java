package dev.pcg.level.plan;

import java.util.List;

/** A graph of rooms. */
public final class Plan {
    private final List<PlanRoom> rooms;
    private final List<Link> links;
    private final List<Template> templates;

    public Plan(List<PlanRoom> rooms, List<Link> links, List<Template> templates) {
        this.rooms = List.copyOf(rooms);
        this.links = List.copyOf(links);
        this.templates = List.copyOf(templates);
    }

    public List<PlanRoom> rooms() {
        return rooms;
    }

    public List<Link> links() {
        return links;
    }

    public List<Template> templates() {
        return templates;
    }
}
