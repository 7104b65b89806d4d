package dev.pcg.game.engine.sim;

/** What kind of thing a figure is, to those who draw it. */
public interface Look extends Symbol {}
