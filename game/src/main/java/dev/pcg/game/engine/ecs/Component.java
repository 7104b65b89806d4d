package dev.pcg.game.engine.ecs;

/** Plain data about one entity. Instances are recycled, so whoever adds one sets all of it. */
public interface Component {
    void addTo(StateHash hash);
}
