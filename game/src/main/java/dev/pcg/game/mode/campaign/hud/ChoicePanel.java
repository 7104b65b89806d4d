package dev.pcg.game.mode.campaign.hud;

import dev.pcg.game.engine.render.Overlay;
import dev.pcg.game.engine.sim.CoreGauge;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.engine.ui.Style;
import dev.pcg.game.mode.campaign.rules.CampaignGauge;
import dev.pcg.game.mode.campaign.rules.Choice;
import dev.pcg.game.mode.campaign.rules.Refusal;
import dev.pcg.game.mode.campaign.rules.SnapshotChart;
import dev.pcg.game.mode.campaign.rules.Story;
import dev.pcg.gl.Box;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** An event that waits for an answer, with a card for each that says what it gives and takes. */
final class ChoicePanel {
    private static final float CARD_WIDTH = 262;
    private static final float GAP = 12;
    private static final float PADDING = 22;
    private static final float LINE = 22;
    private static final float CARD_HEAD = 46;

    /** One thing that an answer does. */
    record Effect(String text, boolean isGood) {}

    private ChoicePanel() {}

    static void draw(HudState hudState, Snapshot view) {
        Story event = SnapshotChart.choice(view, CampaignGauge.OMEN, Story.ALL);
        List<Choice> choices = event.choices();
        Overlay overlay = hudState.overlay;
        float width = 2 * PADDING + choices.size() * (CARD_WIDTH + GAP) - GAP;
        float head = 66 + overlay.paragraphHeight(event.text, width - 2 * PADDING);
        int lines = choices.stream()
                .mapToInt(choice -> effects(choice, view).size())
                .max()
                .orElse(0);
        float cardHeight = CARD_HEAD + LINE * (lines + 1) + 8;
        float height = head + cardHeight + 44;
        Box place = new Box((overlay.width() - width) / 2, overlay.height() - height - 36, width, height);
        hudState.pane("choices", place, event, 1, (canvas, box) -> {
            Box heading = new Box(PADDING, 14, width - 2 * PADDING, 30);
            canvas.text(event.title, heading, 0, 22, Style.WARNING);
            canvas.text("Time stands still until you choose", heading, 1, 12.5f, Style.FAINT);
            canvas.paragraph(event.text, new Box(PADDING, 52, width - 2 * PADDING, head), Style.TEXT);
            canvas.text(
                    "Click one, or use left, right and Enter",
                    new Box(PADDING, height - 34, width - 2 * PADDING, 22),
                    0.5f,
                    12.5f,
                    Style.FAINT);
        });
        for (int i = 0; i < choices.size(); i++) {
            card(
                    hudState,
                    view,
                    choices.get(i),
                    i,
                    new Box(place.x() + PADDING + i * (CARD_WIDTH + GAP), place.y() + head, CARD_WIDTH, cardHeight));
        }
    }

    /** In words, from the data itself, so that a card cannot promise what the rules do not do. */
    static List<Effect> effects(Choice choice, Snapshot view) {
        List<Effect> effects = new ArrayList<>();
        addStores(effects, choice.gain(), true);
        String span = choice.forGood() ? ", for good" : ", for 40 s";
        Choice.Rates percent = choice.percent();
        addRate(effects, "Research", percent.research(), span, true);
        addRate(effects, "Energy collectors", percent.light(), span, true);
        addRate(effects, "Sensor range", percent.sensors(), span, true);
        addRate(effects, "Damage taken", percent.damage(), span, false);
        addStores(effects, choice.cost(), false);
        if (choice.damage() > 0) {
            effects.add(new Effect("−" + damage(choice, view) + " hull", false));
        }
        if (choice.drainsEnergy()) {
            effects.add(new Effect("All stored energy is lost", false));
        }
        Story event = SnapshotChart.choice(view, CampaignGauge.OMEN, Story.ALL);
        if (choice.brings() != Choice.Threat.NONE) {
            effects.add(new Effect(
                    choice.brings() == Choice.Threat.METEORS ? "Ten rocks fly at the base" : "They attack for 40 s",
                    false));
        } else if (event.choices().stream().anyMatch(other -> other.brings() != Choice.Threat.NONE)) {
            effects.add(new Effect("Nothing attacks the base", true));
        } else if (effects.stream().noneMatch(Effect::isGood)) {
            boolean isSafe = choice.damage() == 0;
            effects.add(new Effect(isSafe ? "The base takes no harm" : "It costs no mass", true));
        }
        effects.sort(Comparator.comparing(effect -> !effect.isGood));
        return effects;
    }

    private static void card(HudState hudState, Snapshot view, Choice choice, int position, Box place) {
        String name = "choice " + position;
        boolean isLit = hudState.offer(name, place, Intent.CHOOSE, position) || hudState.choice == position;
        Refusal refusal = choice.refusal(view);
        String warning = refusal != Refusal.NONE
                ? refusal.text
                : damage(choice, view) >= view.get(CoreGauge.HEALTH) ? "This would destroy the base" : "";
        List<Effect> effects = effects(choice, view);
        hudState.overlay
                .part(name, place.width(), place.height(), List.of(choice, effects, warning, isLit), (canvas, box) -> {
                    double opacity = refusal == Refusal.NONE ? 1 : 0.5;
                    int colour = Style.faded(isLit ? Style.ACCENT : Style.TEXT, opacity);
                    canvas.fill(box, 5, Style.faded(colour, isLit ? 0.16 : 0.06));
                    canvas.stroke(box, 5, Style.faded(colour, isLit ? 1 : 0.35));
                    canvas.text(choice.label(), new Box(14, 10, CARD_WIDTH - 28, 26), 0, 16, colour);
                    for (int line = 0; line < effects.size(); line++) {
                        Effect effect = effects.get(line);
                        canvas.text(
                                effect.text,
                                new Box(14, CARD_HEAD + LINE * line, CARD_WIDTH - 28, LINE),
                                0,
                                14,
                                Style.faded(effect.isGood ? Style.ACCENT : Style.DANGER, opacity));
                    }
                    canvas.text(
                            warning, new Box(14, box.height() - LINE - 6, CARD_WIDTH - 28, LINE), 0, 13, Style.WARNING);
                })
                .at(place.x(), place.y(), 1);
    }

    private static long damage(Choice choice, Snapshot view) {
        return (long) Math.ceil(choice.damage() * (double) view.get(CampaignGauge.DAMAGE_TAKEN) / 100);
    }

    private static void addStores(List<Effect> effects, Choice.Stores stores, boolean isGain) {
        List<String> names = List.of("mass", "energy", "research", "hull", "scrap for the ship");
        int[] amounts = {stores.mass(), stores.energy(), stores.research(), stores.hull(), stores.scrap()};
        for (int i = 0; i < amounts.length; i++) {
            if (amounts[i] != 0) {
                effects.add(new Effect((isGain ? "+" : "−") + amounts[i] + " " + names.get(i), isGain));
            }
        }
    }

    private static void addRate(List<Effect> effects, String name, int percent, String span, boolean moreIsGood) {
        if (percent != 0) {
            effects.add(new Effect(
                    name + (percent > 0 ? " +" : " −") + Math.abs(percent) + "%" + span, percent > 0 == moreIsGood));
        }
    }
}
