package dev.pcg.game.engine.client;

import java.util.List;

/**
 * How a run went.
 *
 * @param rows each a name and a value
 */
public record Report(String title, String heading, List<List<String>> rows) {}
