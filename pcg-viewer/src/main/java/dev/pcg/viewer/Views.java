package dev.pcg.viewer;

import dev.pcg.viewer.gallery.Gallery;
import dev.pcg.viewer.open.FileBrowser;
import dev.pcg.viewer.space.SpaceView;
import dev.pcg.viewer.steps.StepPlayer;
import dev.pcg.viewer.tool.Tools;

/** The things besides the plain scene that the window may show, each of which knows whether it is open. */
record Views(Tools tools, Gallery gallery, SpaceView space, StepPlayer steps, FileBrowser browser, SidePanels sides) {}
