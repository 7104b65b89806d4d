package dev.pcg.game.engine.ecs;

/** Transforms that ride on others. A child goes where its parent goes, and is deleted with it. */
public final class Hierarchy {
    private static final class Link implements Component {
        final Transform offset = new Transform();
        int parent;

        @Override
        public void addTo(StateHash hash) {
            offset.addTo(hash.add(parent));
        }
    }

    private final Entities entities;
    private final Store<Transform> transforms;
    private final Store<Link> links;

    public Hierarchy(Entities entities, Store<Transform> transforms) {
        this.entities = entities;
        this.transforms = transforms;
        links = entities.store(Link::new);
    }

    /** Takes the child's transform as it is now to be in the parent's coordinates. */
    public void attach(int child, int parent) {
        for (int above = parent; above != Entities.NONE; above = parentOf(above)) {
            if (above == child) {
                throw new IllegalArgumentException("an entity cannot ride on itself");
            }
        }
        Link link = links.add(child);
        link.parent = parent;
        link.offset.set(transforms.get(child));
        settle(child);
    }

    public int parentOf(int id) {
        return links.has(id) ? links.get(id).parent : Entities.NONE;
    }

    public void update() {
        for (int place = 0; place < links.size(); place++) {
            settle(links.id(place));
        }
    }

    private void settle(int id) {
        if (!links.has(id)) {
            return;
        }
        Link link = links.get(id);
        settle(link.parent);
        if (entities.isAlive(link.parent)) {
            Transform parent = transforms.get(link.parent);
            Transform own = transforms.get(id).set(link.offset);
            parent.toWorld(own.position);
            own.rotation.premul(parent.rotation);
        } else {
            entities.delete(id);
        }
    }
}
