package dev.pcg.game.mode.campaign.hud;

import dev.pcg.game.engine.render.scene.Camera;
import dev.pcg.game.engine.sim.Figure;
import dev.pcg.game.engine.sim.Snapshot;
import dev.pcg.game.mode.campaign.render.BaseView;
import dev.pcg.game.mode.campaign.rules.SnapshotChart;

/** The whole of a campaign's interface. */
public final class CampaignHud {
    private final HudState hudState;
    private final Briefing briefing = new Briefing();

    public CampaignHud(HudState hudState) {
        this.hudState = hudState;
    }

    public void advance(Snapshot view, double frameSeconds) {
        briefing.advance(view, frameSeconds);
    }

    /** Close to the base it has the slots and what to build, and otherwise the orbits and the planner. */
    public void draw(Snapshot view, Figure base, Camera camera, BaseView slots, boolean isClose) {
        if (!SnapshotChart.openChoices(view).isEmpty()) {
            StoreGauges.drawStores(hudState, view, base);
            ChoicePanel.draw(hudState, view);
            return;
        }
        Markers markers = new Markers(hudState, camera, view);
        if (isClose) {
            markers.drawSlots(slots);
            BuildPanel.draw(hudState, view);
        } else {
            markers.drawOrbit(base);
            PlannerPanel.draw(hudState, view, base);
        }
        StoreGauges.draw(hudState, view, base, isClose);
        briefing.draw(hudState, view);
    }
}
