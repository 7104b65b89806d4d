package dev.pcg.viewer.steps;

/**
 * One phase of a generation, as it was recorded.
 *
 * @param meaning a line on what it does; empty if the viewer does not know it, as with a plugin's
 * @param firstStep how many steps came before it
 * @param millis how long it took, with the recording of its steps
 */
public record Phase(String name, String meaning, int firstStep, int steps, double millis) {}
