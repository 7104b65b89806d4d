package dev.pcg.game.client.hud.campaign;

import dev.pcg.game.client.render.BaseView;
import dev.pcg.game.client.render.Camera;
import dev.pcg.game.sim.Figure;
import dev.pcg.game.sim.Snapshot;

/** The whole of a campaign's interface. */
public final class CampaignHud {
    private final Desk desk;
    private final Briefing briefing = new Briefing();

    public CampaignHud(Desk desk) {
        this.desk = desk;
    }

    public void advance(Snapshot view, double frameSeconds) {
        briefing.advance(view, frameSeconds);
    }

    /** Close to the base it has the slots and what to build, and otherwise the orbits and the planner. */
    public void draw(Snapshot view, Figure base, Camera camera, BaseView slots, boolean isClose) {
        Markers markers = new Markers(desk, camera, view);
        if (isClose) {
            markers.drawSlots(slots);
            BuildPanel.draw(desk, view);
        } else {
            markers.drawOrbit(base);
            PlannerPanel.draw(desk, view, base);
        }
        StoreGauges.draw(desk, view, base, isClose);
        briefing.draw(desk, view);
    }
}
