package dev.pcg.game.engine.sim;

import dev.pcg.Seed;
import dev.pcg.data.DataNode;
import dev.pcg.data.Names;
import java.util.List;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** A way to play. Each is a service, and the order in which they are listed is that of the menu. */
public abstract class Mode {
    /** Raised whenever the same commands would play out differently. Older replays are then shown from their tracks. */
    public static final int RULES_REVISION = 2;

    private static final class Listed {
        static final List<Mode> ALL = ServiceLoader.load(Mode.class, Mode.class.getClassLoader()).stream()
                .map(ServiceLoader.Provider::get)
                .toList();
    }

    private final String id;
    private final String summary;
    private final Protocol protocol;

    protected Mode(String id, String summary, Protocol protocol) {
        this.id = id;
        this.summary = summary;
        this.protocol = protocol;
    }

    public static List<Mode> all() {
        return Listed.ALL;
    }

    public static Mode named(String id) {
        return Names.find("mode", id, all(), Mode::id);
    }

    public final String id() {
        return id;
    }

    public final String summary() {
        return summary;
    }

    /** It takes in its guest's. */
    public final Protocol protocol() {
        return protocol;
    }

    public abstract Rules rules(World world, Setup setup);

    /** A bot for the stages that this mode is in charge of. */
    public abstract Pilot bot(Simulation simulation, Skill skill);

    /** Reads what {@link Rules#save} gave. */
    public abstract Saved read(DataNode state, Seed seed);

    /** Whether its rules start in the {@link Setup#level() level} that a player chose. */
    public boolean takesAnyLevel() {
        return false;
    }

    /** Puts a frame that was recorded under an older revision of the rules into today's terms. */
    public void upgrade(Snapshot frame, long revision) {}

    /** Whether the difficulty setting changes it. */
    public boolean hasDifficulty() {
        return true;
    }

    /** The mode that this one enters for its levels, if there is one. */
    public @Nullable Mode guest() {
        return null;
    }

    public final Mode inChargeOf(Stage stage) {
        Mode guest = guest();
        return guest != null && stage.isLevel() ? guest : this;
    }

    @Override
    public final String toString() {
        return id;
    }
}
