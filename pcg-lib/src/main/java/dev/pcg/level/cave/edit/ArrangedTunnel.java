package dev.pcg.level.cave.edit;

/**
 * One tunnel of a {@link CaveArrangement}. It is searched for again, and takes the same way unless something is now in it.
 *
 * @param nth which of the links from the one room to the other it is, counted from 0
 * @param seed what its search draws from
 */
public record ArrangedTunnel(String from, String to, int nth, long seed) {}
