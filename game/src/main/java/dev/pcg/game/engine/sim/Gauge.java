package dev.pcg.game.engine.sim;

/** A number for the display. */
public interface Gauge extends Symbol {}
