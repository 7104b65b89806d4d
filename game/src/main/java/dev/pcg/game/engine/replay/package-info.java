/** Recording a run, and playing it back. */
@NullMarked
package dev.pcg.game.engine.replay;

import org.jspecify.annotations.NullMarked;
