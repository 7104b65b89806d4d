package dev.pcg.level.cave.edit;

/**
 * One tunnel of a {@link CaveArrangement}. It is searched for again, and takes the same way unless something is now in it.
 *
 * @param seed what its search draws from
 */
public record ArrangedTunnel(String from, String to, long seed) {}
