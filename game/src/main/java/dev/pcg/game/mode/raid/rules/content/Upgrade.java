package dev.pcg.game.mode.raid.rules.content;

/** What scrap buys at the dock. Each adds to a stat of the ship. */
public record Upgrade(String id, String stat, double amount, String help) {}
