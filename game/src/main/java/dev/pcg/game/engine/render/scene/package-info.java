/** What is submitted for a frame: camera, models, lights and particles. */
@NullMarked
package dev.pcg.game.engine.render.scene;

import org.jspecify.annotations.NullMarked;
