package dev.pcg.level.plan;

import dev.pcg.data.Names;
import dev.pcg.level.CustomProperties;
import dev.pcg.level.DesignerNames;
import dev.pcg.level.LinkKind;
import org.jspecify.annotations.Nullable;

/**
 * A way between two rooms of a plan, named by their ids.
 *
 * @param key the name of the key that it needs, or null
 */
public record Link(String from, String to, @Nullable String key, LinkKind kind, CustomProperties properties) {
    public Link {
        from = DesignerNames.check("room", from);
        to = DesignerNames.check("room", to);
        key = key == null ? null : DesignerNames.check("key", key);
    }

    /** An ordinary door with no lock. */
    public static Link of(String from, String to) {
        return new Link(from, to, null, LinkKind.DOOR, CustomProperties.NONE);
    }

    public Link withKey(@Nullable String other) {
        return new Link(from, to, other, kind, properties);
    }

    public Link withKind(LinkKind other) {
        return new Link(from, to, key, other, properties);
    }

    public Link withProperties(CustomProperties others) {
        return new Link(from, to, key, kind, others);
    }

    /** The same kind of way between two other rooms. */
    public Link between(String otherFrom, String otherTo) {
        return new Link(otherFrom, otherTo, key, kind, properties);
    }

    /** Its rooms, for messages. */
    String describe() {
        return "from " + Names.quote(from) + " to " + Names.quote(to);
    }
}
