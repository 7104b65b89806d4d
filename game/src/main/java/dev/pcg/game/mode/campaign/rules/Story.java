package dev.pcg.game.mode.campaign.rules;

import dev.pcg.data.DataNode;
import dev.pcg.game.engine.data.DataRecords;
import dev.pcg.game.engine.data.GameData;
import dev.pcg.game.engine.data.SaveFields;
import java.util.List;

/** What the player is told, one card at a time, as {@code campaign/stories.json} has it. Replays store them by position. */
public enum Story {
    CRASH,
    COLLAPSE,
    PART_FOUND,
    BEACON,
    SPOILS,
    WRECKED,
    ENTRY_COMPUTED,
    STORM,
    RAIDERS,
    FLARE,
    TIDE,
    PILGRIMS,
    SIGNAL,
    QUAKE,
    SCHOLARS,
    FEAST,
    CALM;

    public static final List<Story> ALL = List.of(values());

    /** How long its effect lasts. All but milestones come at random. */
    public enum Span {
        MILESTONE,
        INSTANT,
        TIMED,
        PERMANENT
    }

    public final String title;
    public final String text;
    public final Span span;

    /** Whatever is chosen. */
    final int gravityPercent;

    @SuppressWarnings("ImmutableEnumChecker") // Neither the list nor its records can change.
    private final List<Choice> choices;

    Story() {
        DataNode entry = GameData.entry("campaign/stories", this, "title", "text", "span", "gravityPercent", "choices");
        title = entry.required("title").text();
        text = entry.required("text").text();
        span = SaveFields.choice(entry, "span", Span.class);
        gravityPercent = entry.optional("gravityPercent")
                .map(DataNode::integer)
                .orElse(0L)
                .intValue();
        choices = entry.optional("choices")
                .map(list -> DataRecords.readAll(list, Choice.class))
                .orElse(List.of());
    }

    /** A milestone has none. An event's first costs nothing, so there is always one that can be taken. */
    public List<Choice> choices() {
        return choices;
    }
}
